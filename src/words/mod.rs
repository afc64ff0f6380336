//! Every sentence that play produces. Long prose is static HTML.

pub mod calls;
pub mod chances;
pub mod figures;
pub mod form;
pub mod games;
pub mod keeping;
pub mod lesson;
pub mod match_play;
pub mod numbers;
pub mod pasting;
pub mod practice;
pub mod problems;
pub mod results;
pub mod rules;
pub mod storage;
pub mod table;
pub mod verdicts;

use crate::rules::{SeatSet, Setup};
use crate::text::joined;

pub const CANCEL: &str = "Cancel";

/// More names than this in one sentence are counted instead.
const MOST_NAMED: usize = 4;

/// A name for use in a sentence. A right-to-left one is isolated, or it would reorder the numbers.
pub fn who(setup: &Setup, seat: usize) -> String {
    let name = setup.name(seat);
    let right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if name.chars().any(right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// "Ada wins", or "You win".
fn does(setup: &Setup, seat: usize, verb: &str) -> String {
    format!("{} {verb}{}", who(setup, seat), if setup.seats[seat].is_you() { "" } else { "s" })
}

/// "Ada’s", or "Your".
pub fn whose(setup: &Setup, seat: usize) -> String {
    if setup.seats[seat].is_you() { "Your".into() } else { who(setup, seat) + "’s" }
}

pub fn names(setup: &Setup, seats: SeatSet) -> String {
    if seats.count() > MOST_NAMED {
        return format!("{} players", seats.count());
    }
    list(&seats.iter().map(|seat| who(setup, seat)).collect::<Vec<_>>(), " and ")
}

/// "a, b and c", with `last_joint` for the " and ".
pub fn list(items: &[String], last_joint: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => joined(first, ", ") + last_joint + last,
        _ => joined(items, ""),
    }
}

/// "1 round", "5 rounds".
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", numbers::grouped(number as u64))
}

pub fn count_of_dice(dice: usize) -> String {
    if dice == 1 { "1 die".into() } else { format!("{dice} dice") }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
