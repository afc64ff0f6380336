//! What a live chance is a chance of.

use super::numbers::percent;
use super::{who, whose};
use crate::game::{Game, Stage};
use crate::rules::{Score, Setup};

pub const TO_WIN: &str = "to win";

/// To follow a percentage.
pub fn round_aim(game: &Game) -> &'static str {
    match (game.setup().rules.goal().lives(), game.contest().stage) {
        (Some(_), _) => "safe",
        (None, Stage::ExtraRound) => "to win",
        (None, _) => "this round",
    }
}

/// Whose chance it is, unless there is only one person that it could be for.
pub fn owner(setup: &Setup, seat: usize) -> String {
    if setup.people().sole() == Some(seat) {
        String::new()
    } else {
        format!("for {}", who(setup, seat))
    }
}

pub fn of_round(game: &Game, seat: usize, chance: f64) -> String {
    let aim = match (game.setup().rules.goal().lives(), game.contest().stage) {
        (Some(_), _) => "to stay safe",
        (None, Stage::ExtraRound) => "in the extra round",
        (None, _) => "to take this round",
    };
    format!("{} chance {aim}: {}", whose(game.setup(), seat), percent(chance, 0))
}

pub fn of_match(chance: f64) -> String {
    format!("To win the match: {}", percent(chance, 0))
}

pub fn of_turn(setup: &Setup, seat: usize, score: Score, share: f64) -> String {
    format!("{} {score} beats {} of turns", whose(setup, seat), percent(share, 0))
}
