//! How many rounds a match may need, for a sheet that is printed before it is played.

use super::Ways;
use super::ties::TiedRounds;
use crate::rules::{Goal, Setup, Ties};

/// Where no number is always enough, this share of matches may run over.
const OVERRUN: f64 = 0.001;

pub fn rounds_enough(setup: &Setup) -> usize {
    let seats = setup.seats.len();
    match setup.rules.goal() {
        Goal::Rounds { rounds, .. } | Goal::Total { rounds, .. } => rounds,
        Goal::Lives { lives } => seats * lives - 1,
        Goal::Race { target, .. } => rounds_to_reach(setup, target),
        Goal::FirstTo { target, ties, .. } => {
            let (won, tie) = (seats * (target - 1) + 1, TiedRounds::of(setup).each);
            match ties {
                Ties::Again => won,
                Ties::Split => seats * target,
                // Any tie but those at the very end only puts its point off.
                Ties::Carry => won - 1 + rounds_to_win(1, tie),
                Ties::Nobody => rounds_to_win(won, tie),
            }
        }
    }
}

/// For `won` of them not to be tied.
fn rounds_to_win(won: usize, tie: f64) -> usize {
    rounds_to_total(&[(0, tie), (1, 1.0 - tie)], won, 1)
}

/// The seats that throw all their dice are the quicker, so any others are not counted on.
fn rounds_to_reach(setup: &Setup, target: usize) -> usize {
    let quickest = setup.seats.iter().position(|seat| !seat.one_die).unwrap_or(0);
    let turn = setup.new_turn(quickest);
    let alike = (0..setup.seats.len()).filter(|&seat| setup.new_turn(seat) == turn).count();
    let ways = Ways::of(turn);
    let gains: Vec<_> =
        ways.iter().map(|(score, count)| (score.into(), ways.share(count))).collect();
    rounds_to_total(&gains, target, alike)
}

/// Until one of so many `runners`, each gaining by these chances, has all but surely reached `target`.
fn rounds_to_total(gains: &[(usize, f64)], target: usize, runners: usize) -> usize {
    // By total, for a runner who is still short.
    let (mut short, mut rounds) = (vec![0.0; target], 0);
    short[0] = 1.0;
    while short.iter().sum::<f64>().powi(runners as i32) > OVERRUN {
        let from = |total: usize, (gain, chance): &(usize, f64)| {
            total.checked_sub(*gain).map_or(0.0, |before| short[before] * chance)
        };
        short = (0..target).map(|total| gains.iter().map(|gain| from(total, gain)).sum()).collect();
        rounds += 1;
    }
    rounds
}
