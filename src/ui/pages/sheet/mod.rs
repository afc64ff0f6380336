//! Score sheets for the present rules: the table's, blank or filled in, and a pupil's.

mod pupil;
mod table;

use std::rc::Rc;

use yew::prelude::*;

use self::pupil::PupilSheet;
use self::table::TableSheet;
use super::DialogProps;
use super::bridge::Bridge;
use super::widgets::{button, checkbox, scroller, tile, tiles, titled};
use crate::bridge::Dialog;
use crate::browser::{dom, files};
use crate::game::Game;
use crate::options::Spelled;
use crate::rules::Setup;
use crate::ui::translator_proof;
use crate::words;

/// The way here from a page. An embed has none, since it would be the article that printed.
pub fn offer(bridge: &Bridge) -> Html {
    html! {
        <div>
            if !bridge.is_embedded() {
                <button type="button" class="quiet" data-open={Dialog::Sheet.text()}>{ "Print a score sheet" }</button>
            }
        </div>
    }
}

#[component]
pub fn Sheet(props: &DialogProps) -> Html {
    use_effect_with((), |()| {
        dom::mark_page("data-prints", "sheet");
        || dom::mark_page("data-prints", "page")
    });
    let games = use_memo((), |()| {
        let blank = Game::new(props.bridge.setup_on_screen()?);
        let played = props.bridge.game();
        let played = played.filter(|game| game.throw_count() > 0 && game.setup() == blank.setup());
        Some((Rc::new(blank), played.map(Rc::new)))
    });
    let (is_for_pupil, is_filled) = (use_state(|| false), use_state(|| false));
    let Some((blank, played)) = &*games else { return Html::default() };

    let kinds = [
        (false, "For the table", "Everyone’s scores"),
        (true, "For a pupil", "A sum for each turn"),
    ];
    let kind = |(for_pupil, title, line): (bool, &str, &str)| {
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
    translator_proof(html! {
        <>
            <div class="sheet-choices unprinted">
                { tiles("sheets", "Which sheet?", kinds.map(kind)) }
                { button("primary", "Print", Some(Callback::from(|_| files::print()))) }
            </div>
            <div class="unprinted">
                if played.is_some() && !*is_for_pupil {
                    { checkbox("Fill in this match", *is_filled, fill) }
                }
            </div>
            { scroller("The sheet", html! { <div class="sheet">{ sheet }</div> }) }
        </>
    })
}

/// The title, the rules, and lines to write on.
fn heading(setup: &Setup, blanks: &[(&'static str, String)]) -> Html {
    html! {
        <div class="sheet-head">
            <h3>{ format!("Going to Boston: {}", words::games::title(setup)) }</h3>
            <p>{ words::rules::sentence(setup) }</p>
            <p class="blanks">
                for (label, written) in blanks {
                    <span><b>{ *label }</b><span class="blank">{ written }</span></span>
                }
            </p>
        </div>
    }
}
