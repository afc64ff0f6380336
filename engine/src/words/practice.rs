//! The questions of practice. None of them gives its answer away.

use super::numbers::{faces, sum};
use crate::game::Played;
use crate::rules::{Bonus, Setup};
use crate::say;

/// What has just happened, and then the question. Each try differs from the last, so that it is read out.
pub fn question(setup: &Setup, played: &Played, misses: u64) -> [String; 2] {
    let sum = sum(&played.turn);
    let news = match misses {
        0 => say!(practice_threw, who = setup.name(played.seat), faces = faces(&played.throw)),
        _ if misses % 2 == 1 => say!(practice_not_quite),
        _ => say!(practice_again),
    };
    let asked = match played.turn.bonus() {
        Some(Bonus::ThreeAlike) => say!(practice_three_alike),
        Some(Bonus::Pair) => say!(practice_pair, sum),
        None if played.turn.is_over() => say!(practice_sum, sum),
        None => say!(practice_which_die),
    };
    [news, asked]
}
