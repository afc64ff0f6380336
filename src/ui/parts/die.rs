//! A die, flat or solid. Both take their size from the style sheet's `--side`.

use yew::prelude::*;

use crate::look::pip_path;
use crate::rules::Face;

/// By the face on top: those in front of it and to its right, on a die whose 1, 2 and 3 run anticlockwise.
const BESIDE: [[usize; 2]; 6] = [[2, 3], [3, 1], [1, 2], [6, 2], [4, 1], [5, 3]];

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
    let name = format!("{}{}", face.pips(), if is_kept { ", kept" } else { "" });
    html! { <span class="die" role="img" aria-label={name}>{ pips(face) }</span> }
}

/// A picture only: whatever holds it gives it a name.
pub fn cube(top: Face) -> Html {
    let [front, right] = BESIDE[top.index()].map(|pips| Face::ALL[pips - 1]);
    let sides = [top, top.opposite(), front, front.opposite(), right, right.opposite()];
    let side = |&face: &Face| html! { <><i>{ pips(face) }</i><b /></> };
    html! { <span class="cube">{ for sides.iter().map(side) }</span> }
}

#[cfg(test)]
mod tests {
    /// Where a face points when 1 is up, 2 in front and 3 to the right.
    fn axis(pips: usize) -> [i32; 3] {
        let mut axis = [0; 3];
        axis[pips.min(7 - pips) - 1] = if pips <= 3 { 1 } else { -1 };
        axis
    }

    #[test]
    fn every_face_on_top_is_the_same_die_turned() {
        for (index, beside) in super::BESIDE.into_iter().enumerate() {
            let (top, [front, right]) = (axis(index + 1), beside.map(axis));
            let cross = [0, 1, 2].map(|i| {
                top[(i + 1) % 3] * front[(i + 2) % 3] - top[(i + 2) % 3] * front[(i + 1) % 3]
            });
            assert_eq!(cross, right);
        }
    }
}
