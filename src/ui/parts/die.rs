//! A die, flat or solid. Both take their size from the style sheet's `--side`.

use std::cell::OnceCell;

use engine::look::pip_path;
use engine::look::solid::{self, CELL, PEN, POSES};
use engine::rules::Face;

use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DieProps {
    pub face: Face,
    #[prop_or_default]
    pub is_kept: bool,
}

#[component]
pub fn Die(&DieProps { face, is_kept }: &DieProps) -> Html {
    let name = if is_kept { say!(die_kept, pips = face.pips()) } else { face.pips().to_string() };
    html! {
        <span class="die" role="img" aria-label={name}>
            <svg viewBox="0 0 12 12" aria-hidden="true"><path d={pip_path(face)} /></svg>
        </span>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    AtRest,
    FromNear,
    FromFar,
}

#[derive(PartialEq, Properties)]
pub struct CubeProps {
    pub top: Face,
    pub pose: Pose,
}

/// A picture only: whatever holds it gives it a name.
#[component]
pub fn Cube(&CubeProps { top, pose }: &CubeProps) -> Html {
    // There are only eighteen, and a tumble takes too long to draw at every press.
    thread_local!(static DRAWN: [[OnceCell<Html>; 6]; 3] = Default::default());
    DRAWN.with(|drawn| drawn[pose as usize][top.index()].get_or_init(|| cube(top, pose)).clone())
}

fn cube(top: Face, pose: Pose) -> Html {
    let (cells, solid) = match pose {
        Pose::AtRest => (1, solid::Solid::at_rest(top)),
        _ => (POSES, solid::Solid::tumbling(top, pose == Pose::FromFar)),
    };
    html! {
        <span class="cube" aria-hidden="true">
            <svg class={(cells > 1).then_some("reel")} viewBox={format!("0 0 {} {CELL}", cells * CELL)} width={format!("{cells}00%")}>
                <path class="body" stroke-width={PEN.to_string()} d={solid.body} />
                <path class="lit" d={solid.lit_sides} />
                <path class="shaded" d={solid.shaded_sides} />
                <path class="pips side" d={solid.side_pips} />
                <path class="top" d={solid.top} />
                <path class="pips" d={solid.top_pips} />
            </svg>
        </span>
    }
}
