//! What to embed, by its picture.

use engine::options::{Spelled, View};

use super::Editor;
use crate::ui::pages::games::picture::{framed, hand};
use crate::ui::pages::widgets::{tile, tiles};
use crate::ui::parts::Hand;
use crate::ui::prelude::*;

const PARTS: [View; 5] = [View::Play, View::Turn, View::Chart, View::Scores, View::KeptDice];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
}

#[component]
pub fn Parts(Props { editor }: &Props) -> Html {
    // A whole page is offered only to whoever came from it.
    let first = *use_state(|| editor.plan.view);
    let page = Some(first).filter(|view| !PARTS.contains(view));
    let part = |view: View| {
        let content = html! { <>{ framed(view.text(), picture(view)) }<b>{ say!(builder_view, view) }</b></> };
        tile(
            "part",
            editor.plan.view == view,
            editor.edit(move |plan, _| plan.view = view),
            content,
        )
    };
    tiles("pictured", say!(builder_what), PARTS.into_iter().chain(page).map(part))
}

fn picture(view: View) -> Html {
    let (plain, picked_out) = match view {
        View::Play => return html! { <Hand hand={hand(&[5, 6])} /> },
        View::Turn => return html! { <Hand hand={hand(&[6, 5, 3])} has_signs=true /> },
        View::Chart => {
            ("M4 36v-2m9 2v-4m9 4v-9m9 9v-17m9 17v-27m9 27v-34m9 34v-29", "M67 36v-17m9 17v-7")
        }
        View::Scores => ("M6 4h10m6 0h14M6 14h10m6 0h30M6 34h10m6 0h24", "M6 24h10m6 0h52"),
        View::KeptDice => (
            "M9 6h7m6 0h12m6 0h12m6 0h12M9 18h7m6 0h12m6 0h12m6 0h12",
            "M9 30h7m6 0h12m6 0h12m6 0h12",
        ),
        _ => ("M12 16h56M12 25h56M12 34h38", "M12 5h30"),
    };
    html! { <svg viewBox="0 0 80 38"><path d={plain} /><path d={picked_out} /></svg> }
}
