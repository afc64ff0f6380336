//! How turns fare against each other, and how often they tie.

use super::Ways;
use crate::rules::{Goal, Keep, Setup};

/// For a race or a game of lives, which has no length of its own.
const SOME_ROUNDS: usize = 5;
/// A tie is never certain, but in a long match a float cannot tell.
const ALL_BUT_CERTAIN: f64 = 1.0 - 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeadToHead {
    pub rival: usize,
    pub win: f64,
    pub tie: f64,
    pub lose: f64,
}

impl HeadToHead {
    /// The rival throws differently, if any seat does.
    pub fn of(setup: &Setup, seat: usize) -> HeadToHead {
        let turn = setup.new_turn(seat);
        let unlike = (0..setup.seats.len()).find(|&other| setup.new_turn(other) != turn);
        let rival = unlike.unwrap_or(usize::from(seat == 0));
        let pair = [seat, rival].map(|seat| Ways::of(setup.new_turn(seat)));
        let [win, lose] = [0, 1].map(|side| outright(&pair, side, turn.rules.keep));
        HeadToHead { rival, win, tie: 1.0 - win - lose, lose }
    }
}

/// Ties for whatever a round picks: the best score, or in a game of lives the worst.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TiedRounds {
    pub each: f64,
    /// Of at least one in a match, or else in `among` rounds with every seat playing.
    pub somewhere: f64,
    pub among: Option<usize>,
}

impl TiedRounds {
    pub fn of(setup: &Setup) -> TiedRounds {
        let seats = 0..setup.seats.len();
        let table: Vec<Ways> = seats.clone().map(|seat| Ways::of(setup.new_turn(seat))).collect();
        let wins: Vec<f64> =
            seats.map(|seat| outright(&table, seat, setup.rules.round_seeks())).collect();
        let each = 1.0 - wins.iter().sum::<f64>();
        let within = |rounds: usize| 1.0 - (1.0 - each).powi(rounds as i32);
        let (somewhere, among) = match setup.rules.goal() {
            Goal::Rounds { rounds, .. } | Goal::Total { rounds, .. } => (within(rounds), None),
            Goal::FirstTo { target, .. } => (each * untied_rounds_begun(&wins, target), None),
            Goal::Race { .. } | Goal::Lives { .. } => (within(SOME_ROUNDS), Some(SOME_ROUNDS)),
        };
        TiedRounds { each, somewhere: somewhere.min(ALL_BUT_CERTAIN), among }
    }
}

/// The chance that `seat` alone has the score that is sought.
fn outright(table: &[Ways], seat: usize, seeks: Keep) -> f64 {
    let rivals = || table.iter().enumerate().filter(|(other, _)| *other != seat);
    let mine = &table[seat];
    let with_score = |(score, ways)| {
        let beats_all: f64 = rivals().map(|(_, rival)| rival.chance_below(score, seeks)).product();
        mine.share(ways) * beats_all
    };
    mine.iter().map(with_score).sum()
}

/// How many rounds begin, on average, with no tie so far and no seat on `target` points.
/// Each of those is a chance of the first tie.
fn untied_rounds_begun(wins: &[f64], target: usize) -> f64 {
    // By number of rounds: the chance that the seats so far took them all, each short of the target.
    let mut taken = vec![1.0];
    for win in wins {
        let mut with_seat = vec![0.0; taken.len() + target - 1];
        for (others, mut chance) in taken.into_iter().enumerate() {
            for own in 0..target {
                with_seat[others + own] += chance;
                // One more round of its own, in any place among the rest.
                chance *= win * (others + own + 1) as f64 / (own + 1) as f64;
            }
        }
        taken = with_seat;
    }
    taken.iter().sum()
}
