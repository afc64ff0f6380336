//! A die, flat or solid. Both take their size from the style sheet's `--side`.

use engine::look::pip_path;
use engine::rules::Face;

use crate::ui::prelude::*;

fn pips(face: Face) -> Html {
    html! { <svg viewBox="0 0 12 12" aria-hidden="true"><path d={pip_path(face)} /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct DieProps {
    pub face: Face,
    #[prop_or_default]
    pub is_kept: bool,
}

#[component]
pub fn Die(&DieProps { face, is_kept }: &DieProps) -> Html {
    let name = if is_kept { say!(die_kept, pips = face.pips()) } else { face.pips().to_string() };
    html! { <span class="die" role="img" aria-label={name}>{ pips(face) }</span> }
}

#[derive(PartialEq, Properties)]
pub struct CubeProps {
    pub top: Face,
}

/// A picture only: whatever holds it gives it a name.
#[component]
pub fn Cube(&CubeProps { top }: &CubeProps) -> Html {
    let [front, right] = top.front_and_right();
    html! {
        <span class="cube">
            for face in [top, top.opposite(), front, front.opposite(), right, right.opposite()] {
                <><i>{ pips(face) }</i><b /></>
            }
        </span>
    }
}
