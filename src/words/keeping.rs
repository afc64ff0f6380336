//! What is said of the matches that a device keeps: carrying them on, starting afresh and removing them.

use super::count;
use super::form::{quoted, some_of};
use super::games;
use super::numbers::grouped;
use crate::game::Game;

pub const WAITING: &str = "Waiting for you";
pub const RESUME: &str = "Resume";
pub const AFRESH: &str = "Start afresh";
pub const REMOVE: &str = "Remove";
pub const YES_AFRESH: &str = "Yes, start afresh";
pub const YES_REMOVE: &str = "Yes, remove";
pub const KEEP: &str = "Keep it";
pub const REMOVED: &str = "The match has been removed.";
pub const SHOW_FEWER: &str = "Show fewer";

pub const ROOM: &str = "Remove matches";
pub const ROOM_ADVICE: &str = "Export first, and Import can bring back whatever you remove.";
pub const ROOM_LIST: &str = "Matches, largest first";
pub const NOTHING_TO_REMOVE: &str = "No table game or waiting match is stored. Classic results take very little room, and Reset record removes them.";

/// "Lives: Ada and Ben, round 2".
pub fn called(game: &Game) -> String {
    format!("{}: {}", games::title(game.setup()), games::progress(game))
}

/// For a button that stands beside many like it.
pub fn action_on(action: &str, game: &Game) -> String {
    format!("{action}: {}", called(game))
}

pub fn ask_afresh(game: &Game) -> String {
    format!("Start afresh? This match will be thrown away, and will not count ({}).", called(game))
}

pub fn ask_remove(game: &Game) -> String {
    format!("Remove this match? It will be thrown away, and will not count ({}).", called(game))
}

pub fn carries_on(round: usize) -> String {
    format!("This carries on your match, in round {round}.")
}

/// Each pair is a name as it was, and as it is now.
pub fn same_players(renamed: &[(String, String)]) -> String {
    let change =
        |(before, now): &(String, String)| format!("{} for {}", quoted(now), quoted(before));
    format!("Same players, with {}", some_of(renamed.iter().map(change)))
}

pub fn show_more(more: usize, shown: usize, all: usize) -> String {
    match shown + more == all {
        true => format!("Show all {}", grouped(all as u64)),
        false => format!("Show {more} more of {}", grouped(all as u64)),
    }
}

pub fn waiting_since(day: &str) -> String {
    format!("Waiting · {day}")
}

pub fn finished_on(day: &str) -> String {
    format!("Finished · {day}")
}

pub fn tick_all(shown: usize) -> String {
    format!("Tick all {} shown", grouped(shown as u64))
}

pub fn remove_ticked(ticked: usize) -> String {
    if ticked == 0 { REMOVE.into() } else { format!("Remove {}", count(ticked, "match")) }
}

pub fn ask_remove_ticked(ticked: usize) -> String {
    format!(
        "Remove {} for good? Any that were won will leave their tallies.",
        count(ticked, "match")
    )
}

pub fn removed(number: usize) -> String {
    format!("Removed {}.", count(number, "match"))
}
