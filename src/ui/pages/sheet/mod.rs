//! Score sheets for the present rules: the table's, blank or filled in, and a pupil's.

mod pupil;
mod table;

use std::rc::Rc;

use engine::game::Game;
use engine::play::Dialog;
use engine::rules::Setup;
use engine::words;

use self::pupil::PupilSheet;
use self::table::TableSheet;
use super::Visit;
use super::VisitProps;
use super::widgets::{button, checkbox, scroller, tile, tiles, titled};
use crate::browser::{dom, files};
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

#[component]
pub fn Sheet(VisitProps { visit }: &VisitProps) -> Html {
    use_effect_with((), |()| {
        dom::mark_page("data-prints", Some("sheet"));
        || dom::mark_page("data-prints", None)
    });
    let games = use_memo((), |()| {
        let blank = Game::new(visit.setup_on_screen()?);
        let played = visit.begun_game().filter(|game| game.setup() == blank.setup());
        Some((Rc::new(blank), played))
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
                { button("primary", say!(print), Some(Callback::from(|_| files::print()))) }
            </div>
            <div class="unprinted">
                if played.is_some() && !*is_for_pupil {
                    { checkbox(say!(sheet_fill), *is_filled, fill) }
                }
            </div>
            { scroller(say!(sheet_scroller), html! { <div class="sheet">{ sheet }</div> }) }
        </>
    }
}

/// The title, the rules, and lines to write on.
fn heading(setup: &Setup, blanks: &[(String, String)]) -> Html {
    html! {
        <div class="sheet-head">
            <h3>{ say!(sheet_title, title = words::games::title(setup)) }</h3>
            <p>{ words::rules::sentence(setup) }</p>
            <p class="blanks">
                for (label, written) in blanks {
                    <span><b>{ label }</b><span class="blank">{ written }</span></span>
                }
            </p>
        </div>
    }
}
