//! The record's faces and scores, yours and the computer's, beside those of fair dice.

use std::ops::RangeInclusive;

use crate::odds::Ways;
use crate::odds::fairness::{Count, score_bands};
use crate::odds::trial::Trial;
use crate::rules::{Face, Score, Scoring, Setup, Throw, Turn};
use crate::store::MatchResult;

const KEPT_SETS: usize = 216;
/// In fewer, a seat has thrown under 300 dice, and a loaded one could pass for fair.
const FEWEST_MATCHES: u64 = 10;

/// One line of the check: what was counted, and the count for each of the two seats.
pub struct Row {
    pub values: RangeInclusive<Score>,
    pub seats: [Count; 2],
}

pub struct ModeRecord {
    pub scoring: Scoring,
    /// Wins, losses and draws.
    pub verdicts: [u64; 3],
    /// Each seat's turn scores.
    turns: [Trial; 2],
}

pub struct DiceCheck {
    /// Empty until a match has been finished.
    pub faces: Vec<Row>,
    pub modes: [ModeRecord; 2],
    /// For each mode, and empty for one that has not been played.
    pub scores: [Vec<Row>; 2],
}

impl DiceCheck {
    pub fn of(results: &[MatchResult]) -> DiceCheck {
        let mut faces: [Trial; 2] = Default::default();
        let mut modes = Scoring::ALL.map(|scoring| ModeRecord {
            scoring,
            verdicts: [0; 3],
            turns: Default::default(),
        });
        // A record has thousands of matches, and there are only 216 sets of kept dice. So those are counted, and each is scored once.
        let (mut thrown, mut kept) = ([[0; 6]; 2], [[[0; KEPT_SETS]; 2]; 2]);
        for result in results {
            modes[result.scoring as usize].verdicts[result.verdict as usize] += 1;
            let faces = result.faces().map(Face::index);
            // The classic match has no roll-off and no tie-break, so the seats simply take turns.
            for (place, &[a, b, c, d, e, last]) in faces.as_chunks().0.iter().enumerate() {
                for face in [a, b, c, d, e, last] {
                    thrown[place % 2][face] += 1;
                }
                kept[result.scoring as usize][place % 2]
                    [a.max(b).max(c) + 6 * d.max(e) + 36 * last] += 1;
            }
        }
        for seat in 0..2 {
            (1..).zip(thrown[seat]).for_each(|(pips, times)| faces[seat].add(pips, times));
            for (mode, kept) in modes.iter_mut().zip(&kept) {
                let fresh = Turn::new(Setup::classic(mode.scoring).rules.turn(), true);
                for (dice, times) in Throw::all(3).zip(kept[seat]).filter(|(_, times)| *times > 0) {
                    let turn = dice.iter().fold(fresh, |turn, &face| turn.after(&[face]));
                    mode.turns[seat].add(turn.total(), times);
                }
            }
        }
        DiceCheck {
            faces: compare(&faces, (1..=6).map(|pips| (pips..=pips, 1.0 / 6.0)).collect()),
            scores: modes.each_ref().map(|mode| compare(&mode.turns, score_bands(&mode.ways()))),
            modes,
        }
    }

    /// How many more matches it takes for the counts to say anything.
    pub fn matches_short(&self) -> u64 {
        FEWEST_MATCHES.saturating_sub(self.modes.iter().flat_map(|mode| mode.verdicts).sum())
    }

    /// Whether every count of this seat's is one that fair dice would give.
    pub fn looks_fair(&self, seat: usize) -> bool {
        self.faces.iter().chain(self.scores.iter().flatten()).all(|row| row.seats[seat].is_normal())
    }
}

impl ModeRecord {
    fn ways(&self) -> Ways {
        Ways::of(Setup::classic(self.scoring).new_turn(0))
    }

    pub fn best_turn(&self) -> Option<Score> {
        self.turns[0].iter().map(|(score, _)| score).last()
    }

    pub fn mean(&self, seat: usize) -> f64 {
        self.turns[seat].mean().unwrap_or(0.0)
    }

    pub fn exact_mean(&self) -> f64 {
        self.ways().mean()
    }
}

fn compare(seen: &[Trial; 2], bands: Vec<(RangeInclusive<Score>, f64)>) -> Vec<Row> {
    let row = |(values, chance): (RangeInclusive<Score>, f64)| {
        let count = |seen: &Trial| {
            Count::new(values.clone().map(|value| seen.count(value)).sum(), seen.turns(), chance)
        };
        Row { seats: seen.each_ref().map(count), values }
    };
    if seen[0].turns() == 0 { Vec::new() } else { bands.into_iter().map(row).collect() }
}
