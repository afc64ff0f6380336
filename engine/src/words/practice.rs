//! Questions and hints for practice. None of them gives its answer away.

use super::numbers::{faces, sum};
use super::sentences;
use crate::game::Played;
use crate::rules::{Bonus, Scoring, Setup, Turn};
use crate::say;

pub fn question(setup: &Setup, played: &Played) -> String {
    let sum = sum(&played.turn);
    let asked = match played.turn.bonus() {
        Some(Bonus::ThreeAlike) => say!(practice_three_alike),
        Some(Bonus::Pair) => say!(practice_pair, sum),
        None if played.turn.is_over() => say!(practice_sum, sum),
        None => say!(practice_which_die),
    };
    let threw = say!(practice_threw, who = setup.name(played.seat), faces = faces(&played.throw));
    sentences([Some(threw), Some(asked)])
}

/// Whether counting pips leads to the answer.
pub fn pips_help(played: &Played) -> bool {
    let turn = &played.turn;
    !turn.is_over() || (turn.rules.scoring == Scoring::Addition && turn.bonus().is_none())
}

/// The hint after `misses` wrong answers. Each differs from the last, so that it is read out.
pub fn hint(played: &Played, misses: u64) -> String {
    let turn = &played.turn;
    let opening = if misses % 2 == 1 { say!(practice_not_quite) } else { say!(practice_again) };
    let ace = turn.rules.ace_seven.then(|| say!(rule_ace));
    let (help, ace) = match (turn.bonus(), turn.is_over()) {
        (Some(Bonus::ThreeAlike), _) => (say!(practice_three_tens), None),
        (_, false) => (say!(practice_count_each, keep = turn.rules.keep), ace),
        _ if misses == 1 && pips_help(played) => (say!(practice_count_kept, sum = sum(turn)), ace),
        _ => (steps(turn), None),
    };
    sentences([Some(opening), Some(help), ace])
}

/// The sum worked up to its last step, which is left to the player.
fn steps(turn: &Turn) -> String {
    let mut terms: Vec<u8> = turn.values().chain(turn.bonus().map(Bonus::worth)).collect();
    let (last, mut so_far) = (terms.pop().unwrap_or(0), terms.first().copied().unwrap_or(0));
    let mut steps = Vec::new();
    for &term in terms.iter().skip(1) {
        steps.push(say!(practice_step, so_far, term, total = so_far + term));
        so_far += term;
    }
    steps.push(say!(practice_last_step, scoring = turn.rules.scoring, last, so_far));
    steps.join(" ")
}
