//! A die's face, for the screen and for picture files.

use crate::rules::Face;

/// Across and down from the middle, in steps of a quarter of the side.
pub fn pip_spots(face: Face) -> &'static [(i8, i8)] {
    match face.pips() {
        1 => &[(0, 0)],
        2 => &[(1, -1), (-1, 1)],
        3 => &[(1, -1), (0, 0), (-1, 1)],
        4 => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        5 => &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
        _ => &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
    }
}

/// Each pip is a stroke of no length with round ends, on a square of side 12.
pub fn pip_path(face: Face) -> String {
    pip_spots(face).iter().map(|(x, y)| format!("M{} {}h0", 6 + 3 * x, 6 + 3 * y)).collect()
}
