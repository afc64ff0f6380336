//! The record's faces and scores, yours and the computer's, beside those of fair dice.

use std::ops::RangeInclusive;

use crate::game::{Event, Game};
use crate::odds::Ways;
use crate::odds::fairness::{Count, score_bands};
use crate::rules::{Score, Scoring, Setup};
use crate::store::MatchResult;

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
    turns: [Vec<Score>; 2],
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
        let mut faces: [Vec<Score>; 2] = Default::default();
        let mut modes = Scoring::ALL.map(|scoring| ModeRecord {
            scoring,
            verdicts: [0; 3],
            turns: Default::default(),
        });
        for result in results {
            let mode = &mut modes[result.scoring as usize];
            mode.verdicts[result.verdict as usize] += 1;
            // Any sixty faces are a classic match.
            let _ = Game::replay(result.setup(), &result.faces(), usize::MAX, &mut |event| {
                if let Event::Threw(played) = event {
                    faces[played.seat].extend(played.throw.iter().map(|face| face.pips()));
                    mode.turns[played.seat]
                        .extend(played.turn.is_over().then(|| played.turn.total()));
                }
            });
        }
        DiceCheck {
            faces: compare(&faces, (1..=6).map(|pips| (pips..=pips, 1.0 / 6.0)).collect()),
            scores: modes.each_ref().map(|mode| compare(&mode.turns, score_bands(&mode.ways()))),
            modes,
        }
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
        self.turns[0].iter().copied().max()
    }

    pub fn mean(&self, seat: usize) -> f64 {
        self.turns[seat].iter().map(|&score| f64::from(score)).sum::<f64>()
            / self.turns[seat].len().max(1) as f64
    }

    pub fn exact_mean(&self) -> f64 {
        self.ways().mean()
    }
}

fn compare(seen: &[Vec<Score>; 2], bands: Vec<(RangeInclusive<Score>, f64)>) -> Vec<Row> {
    let row = |(values, chance): (RangeInclusive<Score>, f64)| {
        let count = |seen: &Vec<Score>| {
            Count::new(
                seen.iter().filter(|value| values.contains(value)).count() as u64,
                seen.len() as u64,
                chance,
            )
        };
        Row { seats: seen.each_ref().map(count), values }
    };
    if seen[0].is_empty() { Vec::new() } else { bands.into_iter().map(row).collect() }
}
