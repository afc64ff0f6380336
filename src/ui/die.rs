//! A die's pips.

use yew::prelude::*;

use super::widgets::{Element, empty, group};
use crate::rules::Face;

/// Each pip is a stroke of no length with round ends, on a square of side 12.
const PIPS: [&str; 6] = [
    "M6 6h0",
    "M9 3h0M3 9h0",
    "M9 3h0M6 6h0M3 9h0",
    "M3 3h0M9 3h0M3 9h0M9 9h0",
    "M3 3h0M9 3h0M6 6h0M3 9h0M9 9h0",
    "M3 3h0M9 3h0M3 6h0M9 6h0M3 9h0M9 9h0",
];

/// The picture alone. A `tumbling` one also has two other faces, which flash past as it rolls.
pub fn face(face: Face, tumbling: bool) -> Html {
    let shown = if tumbling { &[0, 2, 5][..] } else { &[0] };
    let pips =
        shown.iter().map(|turn| empty("path", "").with("d", PIPS[(face.index() + turn) % 6]));
    group("svg", "face", pips.collect()).with("viewBox", "0 0 12 12").with("aria-hidden", "true")
}
