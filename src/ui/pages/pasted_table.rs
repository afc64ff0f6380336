//! A pasted table, for its owner to tick before any of it is used.

use std::rc::Rc;

use engine::paste::{Layout, Table, Ticks};
use engine::words::pasting as words;

use super::widgets::{button, scroller, select};
use crate::browser::dom;
use crate::ui::parts::flag;
use crate::ui::prelude::*;

const LAYOUTS: [Layout; 3] = [Layout::OneName, Layout::SurnameFirst, Layout::NameInEachCell];

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Names,
    Scores,
}

/// What the ticks would give.
#[derive(Default, PartialEq)]
pub struct Outcome {
    /// None if there is nothing to use.
    pub headline: Option<String>,
    pub names: Vec<String>,
    pub notes: Vec<String>,
    /// What stands in the way.
    pub refusal: Option<String>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub purpose: Purpose,
    pub table: Rc<Table>,
    pub first_ticks: Ticks,
    pub judge: Callback<Ticks, Outcome>,
    pub on_use: Callback<Ticks>,
    /// None for text that is being typed, which stays in its box and keeps the focus.
    pub on_cancel: Option<Callback<()>>,
}

/// Another table must start with its own ticks.
pub fn key(table: &Rc<Table>) -> usize {
    Rc::as_ptr(table).addr()
}

enum Change {
    Column(usize),
    Row(usize),
    HowMany(Option<usize>),
    Layout(Layout),
}

#[derive(PartialEq)]
struct Ticked(Ticks);

impl Reducible for Ticked {
    type Action = Change;

    fn reduce(self: Rc<Ticked>, change: Change) -> Rc<Ticked> {
        let mut ticks = self.0.clone();
        match change {
            Change::Column(column) => ticks.columns[column] ^= true,
            Change::Row(row) => ticks.rows[row] ^= true,
            Change::Layout(layout) => ticks.layout = layout,
            Change::HowMany(column) => {
                ticks.how_many = column;
                column.inspect(|&column| ticks.columns[column] = true);
            }
        }
        ticks.how_many = ticks.how_many.filter(|&column| ticks.columns[column]);
        Ticked(ticks).into()
    }
}

#[component]
pub fn PastedTable(props: &Props) -> Html {
    let Props { purpose, table, .. } = props;
    let ticked = use_reducer(|| Ticked(props.first_ticks.clone()));
    let change = use_callback(ticked.dispatcher(), |change, ticked| ticked.dispatch(change));
    use_effect_with(props.on_cancel.is_some(), |&was_pasted| {
        if was_pasted {
            dom::show_from_top(".pasted");
        }
        dom::scroll_across_to(".pasted .scroller", "[data-used]");
    });
    let ticks = &ticked.0;
    let Outcome { headline, names, notes, refusal } = props.judge.emit(ticks.clone());
    let on_use = (headline.is_some() && refusal.is_none()).then(|| {
        let ticks = ticks.clone();
        props.on_use.reform(move |_| ticks.clone())
    });
    let advice =
        if *purpose == Purpose::Names { say!(pasted_tick_names) } else { say!(pasted_tick_scores) };
    let on_cancel = props.on_cancel.clone();
    let onkeydown = move |press: KeyboardEvent| {
        // Otherwise it would close the dialog as well.
        if let Some(cancel) = on_cancel.as_ref().filter(|_| press.key() == "Escape") {
            press.prevent_default();
            cancel.emit(());
        }
    };
    let columns: Rc<[bool]> = ticks.columns.as_slice().into();
    let row = |(place, &is_ticked): (usize, &bool)| {
        html! { <Row key={place} {table} {place} {is_ticked} columns={&columns} change={&change} /> }
    };
    let cells = html! {
        <table data-ticks="true">
            <thead><tr><td />{ for (0..table.width()).map(|column| column_head(table, ticks, column, &change)) }</tr></thead>
            <tbody>{ for ticks.rows.iter().enumerate().map(row) }</tbody>
        </table>
    };
    html! {
        <div class="pasted" role="group" aria-labelledby="pasted-title" tabindex="-1" {onkeydown}>
            <div class="pasted-head">
                <h3 id="pasted-title">{ say!(pasted_title) }</h3>
                <p class="small">{ advice }</p>
            </div>
            <div class="pasted-outcome">
                <div aria-live="polite">
                    <p class="headline">{ headline.unwrap_or_default() }</p>
                    <p class="small">{ notes.join(" ") }</p>
                </div>
                <p class="alert" role="alert">{ refusal.unwrap_or_default() }</p>
                <div>
                    if !names.is_empty() {
                        <ol tabindex="0" aria-label={say!(pasted_seats, count = names.len())} translate="no">
                            for name in names {
                                <li><bdi>{ words::cut(&name) }</bdi></li>
                            }
                        </ol>
                    }
                </div>
                <div>{ reading(*purpose, table, ticks, &change) }</div>
                <div class="row even">
                    { button("primary", say!(pasted_use), on_use) }
                    if let Some(cancel) = &props.on_cancel {
                        { button("quiet", say!(cancel), Some(cancel.reform(|_| ()))) }
                    }
                </div>
            </div>
            { scroller(say!(pasted_cells), cells) }
        </div>
    }
}

/// Its heading, or else the first thing in it.
fn column_label(table: &Table, ticks: &Ticks, column: usize) -> String {
    let mut texts =
        table.rows[ticks.heading.unwrap_or(0)..].iter().map(|row| row[column].text.as_str());
    say!(
        pasted_column,
        number = column + 1,
        text = words::cut(texts.find(|text| !text.is_empty()).unwrap_or_default())
    )
}

fn column_head(table: &Table, ticks: &Ticks, column: usize, change: &Callback<Change>) -> Html {
    html! {
        <th key={column} scope="col">
            <label class="check">
                <input type="checkbox" aria-label={column_label(table, ticks, column)} checked={ticks.columns[column]} onchange={change.reform(move |_| Change::Column(column))} />
                <small>{ if ticks.how_many == Some(column) { say!(pasted_how_many_tag) } else { String::new() } }</small>
            </label>
        </th>
    }
}

/// The one choice that ticks cannot make.
fn reading(purpose: Purpose, table: &Table, ticks: &Ticks, change: &Callback<Change>) -> Html {
    match purpose {
        Purpose::Names if ticks.columns.iter().filter(|&&is_ticked| is_ticked).count() > 1 => {
            let choices = LAYOUTS.map(|layout| (words::layout(layout), words::layout(layout)));
            let pick = change.reform(|chosen: String| {
                Change::Layout(
                    LAYOUTS
                        .into_iter()
                        .find(|&layout| words::layout(layout) == chosen)
                        .unwrap_or_default(),
                )
            });
            select(
                "pasted-layout",
                say!(pasted_each_row),
                &choices,
                &words::layout(ticks.layout),
                pick,
            )
        }
        Purpose::Scores if table.width() > 1 => {
            let columns = (0..table.width())
                .map(|column| (column.to_string(), column_label(table, ticks, column)));
            let choices: Vec<_> =
                [(String::new(), say!(pasted_no_tally))].into_iter().chain(columns).collect();
            let chosen = ticks.how_many.map(|column| column.to_string()).unwrap_or_default();
            let pick = change.reform(|column: String| Change::HowMany(column.parse().ok()));
            select("pasted-tally", say!(pasted_how_many), &choices, &chosen, pick)
        }
        _ => Html::default(),
    }
}

#[derive(Properties)]
struct RowProps {
    table: Rc<Table>,
    place: usize,
    is_ticked: bool,
    columns: Rc<[bool]>,
    change: Callback<Change>,
}

/// The table is the same for the life of a row, and would take long to compare.
impl PartialEq for RowProps {
    fn eq(&self, other: &RowProps) -> bool {
        (self.is_ticked, &self.columns) == (other.is_ticked, &other.columns)
    }
}

#[component]
fn Row(&RowProps { ref table, place, is_ticked, ref columns, ref change }: &RowProps) -> Html {
    let cells = &table.rows[place];
    let texts: Vec<&str> =
        cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty()).collect();
    html! {
        <tr>
            <th scope="row">
                <label class="check">
                    <input type="checkbox" aria-label={say!(pasted_row, number = place + 1, text = words::cut(&texts.join(", ")))} checked={is_ticked} onchange={change.reform(move |_| Change::Row(place))} />
                </label>
            </th>
            for (cell, is_in_column) in cells.iter().zip(columns.iter()) {
                <td dir="auto" translate="no" data-used={flag(is_ticked && *is_in_column)}>{ words::cut(&cell.text) }</td>
            }
        </tr>
    }
}
