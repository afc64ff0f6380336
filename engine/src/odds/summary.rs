//! The figures of the odds page.

use super::Ways;
use crate::rules::{Keep, Score, Setup};

#[derive(PartialEq)]
pub struct ScoreOdds {
    pub score: Score,
    pub ways: u64,
    pub chance: f64,
    pub or_better: f64,
    /// Against all the other seats at once.
    pub wins: f64,
    pub ties: f64,
    pub loses: f64,
}

#[derive(PartialEq)]
pub struct Summary {
    pub outcomes: u64,
    /// From the lowest score to the highest.
    pub scores: Vec<ScoreOdds>,
    pub mean: f64,
    pub median: f64,
    pub modes: Vec<Score>,
    pub deviation: f64,
    pub best: Score,
    pub worst: Score,
}

impl Summary {
    pub fn of(setup: &Setup, seat: usize) -> Summary {
        let keep = setup.rules.turn().keep;
        let table: Vec<Ways> =
            (0..setup.seats.len()).map(|seat| Ways::of(setup.new_turn(seat))).collect();
        let mine = &table[seat];
        let row = |(score, ways)| {
            let wins = against(&table, seat, |other| other.chance_below(score, keep));
            let unbeaten = against(&table, seat, |other| {
                other.chance_below(score, keep) + other.chance(score)
            });
            ScoreOdds {
                score,
                ways,
                chance: mine.share(ways),
                or_better: 1.0 - mine.chance_below(score, keep),
                wins,
                ties: unbeaten - wins,
                loses: (1.0 - unbeaten).max(0.0),
            }
        };
        let scores: Vec<ScoreOdds> = mine.iter().map(row).collect();
        let (lowest, highest) = (nth_score(mine, 0), nth_score(mine, mine.outcomes() - 1));
        let (best, worst) = if keep == Keep::High { (highest, lowest) } else { (lowest, highest) };
        let middle = |place| f64::from(nth_score(mine, place));
        Summary {
            outcomes: mine.outcomes(),
            scores,
            mean: mine.mean(),
            median: (middle((mine.outcomes() - 1) / 2) + middle(mine.outcomes() / 2)) / 2.0,
            modes: mine.modes(),
            deviation: mine.deviation(),
            best,
            worst,
        }
    }
}

fn against(table: &[Ways], seat: usize, chance: impl Fn(&Ways) -> f64) -> f64 {
    table
        .iter()
        .enumerate()
        .filter(|(other, _)| *other != seat)
        .map(|(_, ways)| chance(ways))
        .product()
}

/// The score at `place` when all outcomes are lined up from the lowest.
fn nth_score(ways: &Ways, place: u64) -> Score {
    let mut passed = 0;
    let found = ways.iter().find(|(_, count)| {
        passed += count;
        passed > place
    });
    found.map_or(0, |(score, _)| score)
}
