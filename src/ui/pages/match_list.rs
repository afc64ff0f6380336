//! A list of matches, each a button that opens it.

use yew::prelude::*;

use super::widgets::button;
use crate::browser::device::local_day;
use crate::ui::translator_proof;

#[derive(PartialEq)]
pub struct Row {
    pub heading: String,
    pub detail: String,
    /// Goes before the day.
    pub about: Option<String>,
    pub at: u64,
    pub open: Callback<MouseEvent>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub action: &'static str,
    /// How many are listed until the rest are asked for.
    #[prop_or(usize::MAX)]
    pub first_few: usize,
    pub rows: Vec<Row>,
}

#[component]
pub fn MatchList(&Props { title, action, first_few, ref rows }: &Props) -> Html {
    let shows_all = use_state(|| false);
    // A button for one more row would take as much room as the row.
    let is_long = rows.len().saturating_sub(first_few) > 1;
    let shown = if is_long && !*shows_all { first_few } else { rows.len() };
    let label = if *shows_all { "Show fewer".into() } else { format!("Show all {}", rows.len()) };
    let toggle = Callback::from(move |_| shows_all.set(!*shows_all));
    let row = |row: &Row| {
        let about: String = row.about.iter().map(|about| format!("{about} · ")).collect();
        html! {
            <li>
                <button type="button" onclick={&row.open}>
                    <span class="action-word">{ format!("{action} ") }</span>
                    <b>{ format!("{} ", row.heading) }</b>
                    <span>{ format!("{} ", row.detail) }</span>
                    <small>{ about + &local_day(row.at) }</small>
                </button>
            </li>
        }
    };
    translator_proof(html! {
        <section>
            <h3>{ title }</h3>
            <ol class="matches" aria-label={title}>{ for rows[..shown].iter().map(row) }</ol>
            if is_long {
                { button("quiet", &label, Some(toggle)) }
            }
        </section>
    })
}
