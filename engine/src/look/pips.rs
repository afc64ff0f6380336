//! A die's face, for the screen and for picture files.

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

pub fn pip_path(face: Face) -> &'static str {
    PIPS[face.index()]
}
