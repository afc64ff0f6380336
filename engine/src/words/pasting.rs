//! What is said of a pasted list or table.

use super::form::{quoted, some_of};
use super::shortened;
use crate::paste::{Layout, MOST_CELLS, MOST_CHARS, MOST_ROWS, TooLarge};
use crate::rules::SEAT_COUNTS;
use crate::say;

/// As much of a row or a cell as is worth hearing.
const MOST_CHARS_IN_LABEL: usize = 80;

pub fn cut(text: &str) -> String {
    shortened(text, MOST_CHARS_IN_LABEL)
}

pub fn layout(layout: Layout) -> String {
    match layout {
        Layout::OneName => say!(pasted_one_name),
        Layout::SurnameFirst => say!(pasted_surname_first),
        Layout::NameInEachCell => say!(pasted_name_in_each_cell),
    }
}

pub fn too_large(limit: TooLarge) -> String {
    match limit {
        TooLarge::Chars => say!(pasted_too_many_chars, most = MOST_CHARS),
        TooLarge::Rows => say!(pasted_too_many_rows, most = MOST_ROWS),
        TooLarge::Cells => say!(pasted_too_many_cells, most = MOST_CELLS),
    }
}

pub fn left_over(names: &[String]) -> String {
    let (count, names) = (names.len(), some_of(names.iter().map(|name| quoted(name))));
    say!(pasted_left_over, most = *SEAT_COUNTS.end(), names, count)
}
