//! What is said of a pasted list or table.

use super::count;
use super::form::{quoted, some_of};
use super::lesson::{named, turns};
use super::numbers::{decimal, grouped};
use crate::odds::trial::Trial;
use crate::paste::scores::MOST_TURNS;
use crate::paste::{Layout, MOST_CELLS, MOST_CHARS, MOST_ROWS, TooLarge};
use crate::rules::SEAT_COUNTS;
use crate::text::shortened;

pub const TITLE: &str = "Pasted table";
pub const CELLS: &str = "Cells";
pub const USE: &str = "Use these";
pub const EACH_ROW: &str = "Each row is";
pub const HOW_MANY: &str = "How many, for a tally";
pub const HOW_MANY_TAG: &str = "how many";
pub const NO_TALLY: &str = "No tally";
pub const TICK_NAMES: &str = "Tick the columns and rows that hold the names.";
pub const TICK_SCORES: &str = "Tick the columns and rows that hold the scores.";
pub const IS_OPEN: &str = "Use or cancel the pasted table first.";

/// As much of a row or a cell as is worth hearing.
const MOST_CHARS_IN_LABEL: usize = 80;

pub fn cut(text: &str) -> String {
    shortened(text, MOST_CHARS_IN_LABEL)
}

pub fn column(place: usize, text: &str) -> String {
    format!("Column {}: {}", place + 1, cut(text))
}

pub fn row(place: usize, text: &str) -> String {
    format!("Row {}: {}", place + 1, cut(text))
}

pub fn layout(layout: Layout) -> &'static str {
    match layout {
        Layout::OneName => "One name",
        Layout::SurnameFirst => "One name, surname first",
        Layout::NameInEachCell => "A name in each cell",
    }
}

pub fn too_large(limit: TooLarge) -> String {
    let [chars, rows, cells] = [MOST_CHARS, MOST_ROWS, MOST_CELLS].map(|most| grouped(most as u64));
    match limit {
        TooLarge::Chars => {
            format!("That is too long: the most is {chars} characters. Nothing has changed.")
        }
        TooLarge::Rows => {
            format!("That is too long: the most is {rows} rows. Nothing has changed.")
        }
        TooLarge::Cells => {
            format!("That table is too large: the most is {cells} cells. Nothing has changed.")
        }
    }
}

pub fn seats(names: usize) -> String {
    count(names, "seat")
}

pub fn seated(names: usize) -> String {
    format!("{} seated.", count(names, "name"))
}

pub fn left_over(names: &[String]) -> String {
    format!(
        "A table has up to {} seats, so there is none for {}. Untick {}.",
        SEAT_COUNTS.end(),
        some_of(names.iter().map(|name| quoted(name))),
        count(names.len(), "name"),
    )
}

pub fn plotted(trial: &Trial) -> String {
    format!("{}, mean {}", turns(trial.turns()), decimal(trial.mean().unwrap_or(0.0), 2))
}

pub fn added_to(there: usize) -> String {
    format!("They join the {} already in the box.", turns(there as u64))
}

pub fn left_out(refused: &[String]) -> String {
    format!("These rules cannot make {}.", named(refused, " or "))
}

pub fn too_many_turns() -> String {
    format!("That tally is too large: the most is {}.", turns(MOST_TURNS as u64))
}
