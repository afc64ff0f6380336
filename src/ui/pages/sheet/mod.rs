//! Score sheets for the present rules: the table's, blank or filled in, and a pupil's. A lesson has its own.

mod pupil;
mod table;
mod worksheet;

use std::rc::Rc;

use engine::game::Game;
use engine::options::{Name, Plan};
use engine::play::Dialog;
use engine::reports::sheet::on_paper;
use engine::rules::{Scoring, Setup};

use self::pupil::PupilSheet;
use self::table::TableSheet;
use self::worksheet::Worksheet;
use super::Visit;
use super::VisitProps;
use super::print_button::PrintButton;
use super::widgets::{button, checkbox, scroller, tile, tiles, titled};
use crate::browser::dom;
use crate::ui::prelude::*;

/// The way here from a page. An embed has none, since it would be the article that printed.
pub fn offer(visit: &Visit) -> Html {
    html! {
        <div>
            if !visit.is_embedded {
                { button("quiet", say!(print_sheet), Some(visit.open(Dialog::Sheet))) }
            }
        </div>
    }
}

/// While it is open, it is the sheet that prints, and not the page under it.
#[hook]
fn use_printer() {
    use_effect_with((), |()| {
        dom::mark_page("data-prints", Some("sheet"));
        || dom::mark_page("data-prints", None)
    });
}

fn print_button() -> Html {
    html! { <PrintButton label={say!(print)} /> }
}

fn preview(sheet: Html) -> Html {
    scroller(say!(sheet_scroller), html! { <div class="sheet">{ sheet }</div> })
}

/// That of the lesson on the teachers' page.
#[component]
pub fn Handout(VisitProps { visit }: &VisitProps) -> Html {
    use_printer();
    let sheet = match visit.address.choice_or(Name::Plan, Plan::Sums) {
        Plan::Sums => html! { <PupilSheet setup={Rc::new(Setup::classic(Scoring::Addition))} /> },
        Plan::Odds => html! { <Worksheet /> },
    };
    html! { <><div class="sheet-choices unprinted">{ print_button() }</div>{ preview(sheet) }</> }
}

#[component]
pub fn Sheet(VisitProps { visit }: &VisitProps) -> Html {
    use_printer();
    let games = use_memo((), |()| {
        let setup = visit.setup_on_screen()?;
        let played = visit.begun_game().filter(|game| *game.setup() == setup);
        Some((Rc::new(Game::new(Rc::new(on_paper(&setup)))), played))
    });
    let (is_for_pupil, is_filled) = (use_state(|| false), use_state(|| false));
    let Some((blank, played)) = &*games else { return Html::default() };

    let kinds = [
        (false, say!(sheet_for_table), say!(sheet_for_table_about)),
        (true, say!(sheet_for_pupil), say!(sheet_for_pupil_about)),
    ];
    let kind = |(for_pupil, title, line): (bool, String, String)| {
        let chosen = is_for_pupil.setter();
        let pick = Callback::from(move |_| chosen.set(for_pupil));
        tile("sheet", *is_for_pupil == for_pupil, pick, titled(title, line))
    };
    let sheet = match *is_for_pupil {
        true => html! { <PupilSheet setup={blank.setup()} /> },
        false => {
            html! { <TableSheet game={played.as_ref().filter(|_| *is_filled).unwrap_or(blank)} /> }
        }
    };
    let fill = {
        let is_filled = is_filled.clone();
        Callback::from(move |_| is_filled.set(!*is_filled))
    };
    html! {
        <>
            <div class="sheet-choices unprinted">
                { tiles("sheets", say!(which_sheet), kinds.map(kind)) }
                { print_button() }
            </div>
            <div class="unprinted">
                if played.is_some() && !*is_for_pupil {
                    { checkbox(say!(sheet_fill), *is_filled, fill) }
                }
            </div>
            { preview(sheet) }
        </>
    }
}

/// The title, the rules, and lines to write on.
fn heading(title: String, rules: String, blanks: &[(String, String)]) -> Html {
    html! {
        <div class="sheet-head">
            <h3>{ title }</h3>
            <p>{ rules }</p>
            <p class="blanks">
                for (label, written) in blanks {
                    <span><b>{ label }</b><span class="blank">{ written }</span></span>
                }
            </p>
        </div>
    }
}
