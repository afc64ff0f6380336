//! In how many ways a turn can make each score.

use std::ops::RangeInclusive;

use crate::rules::{Face, Keep, Score, Throw, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ways {
    /// Indexed by score.
    counts: Vec<u64>,
    outcomes: u64,
}

impl Ways {
    /// Counts every way of playing out `turn`, which may be part played or over.
    pub fn of(turn: Turn) -> Ways {
        let mut ways = Ways { counts: Vec::new(), outcomes: outcomes_left(turn) };
        ways.count(turn, ways.outcomes);
        ways
    }

    pub fn certain(score: Score) -> Ways {
        let mut ways = Ways { counts: Vec::new(), outcomes: 1 };
        ways.add(score, 1);
        ways
    }

    /// Shares `outcomes` among the ways that `turn` can go. A turn that a bonus ends early keeps its
    /// whole share, as if the other dice had been thrown.
    fn count(&mut self, turn: Turn, outcomes: u64) {
        if turn.is_over() {
            return self.add(turn.total(), outcomes);
        }
        let each = outcomes / 6u64.pow(turn.dice_due() as u32);
        // Throws that leave the same turn are followed once: 60 million outcomes take 5,000 steps.
        let mut next: Vec<(Turn, u64)> = Vec::new();
        for throw in Throw::all(turn.dice_due()) {
            let after = turn.after(&throw);
            match next.iter_mut().find(|seen| seen.0 == after) {
                Some(seen) => seen.1 += each,
                None => next.push((after, each)),
            }
        }
        for (after, share) in next {
            self.count(after, share);
        }
    }

    fn add(&mut self, score: Score, ways: u64) {
        let score = usize::from(score);
        self.counts.resize(self.counts.len().max(score + 1), 0);
        self.counts[score] += ways;
    }

    pub fn outcomes(&self) -> u64 {
        self.outcomes
    }

    /// Each possible score, from the lowest, with its ways.
    pub fn iter(&self) -> impl Iterator<Item = (Score, u64)> {
        let all = self.counts.iter().enumerate();
        all.filter(|(_, ways)| **ways > 0).map(|(score, &ways)| (score as Score, ways))
    }

    /// The highest score that can be made, or the lowest.
    pub fn extreme(&self, end: Keep) -> Score {
        let found = if end == Keep::High { self.iter().last() } else { self.iter().next() };
        found.map_or(0, |(score, _)| score)
    }

    pub fn share(&self, ways: u64) -> f64 {
        ways as f64 / self.outcomes as f64
    }

    pub fn chance(&self, score: Score) -> f64 {
        self.share(self.counts.get(usize::from(score)).copied().unwrap_or(0))
    }

    /// The ways of making any of these scores.
    pub fn within(&self, scores: RangeInclusive<Score>) -> u64 {
        self.iter().filter(|(score, _)| scores.contains(score)).map(|(_, ways)| ways).sum()
    }

    pub fn mean(&self) -> f64 {
        self.share(self.sum())
    }

    /// The commonest scores, from the lowest.
    pub fn modes(&self) -> Vec<Score> {
        let most = self.iter().map(|(_, ways)| ways).max();
        self.iter().filter(|&(_, ways)| Some(ways) == most).map(|(score, _)| score).collect()
    }

    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        let squares =
            self.iter().map(|(score, ways)| (f64::from(score) - mean).powi(2) * self.share(ways));
        squares.sum::<f64>().sqrt()
    }

    /// The scores of all the outcomes, added up.
    pub fn sum(&self) -> u64 {
        self.iter().map(|(score, ways)| u64::from(score) * ways).sum()
    }

    /// The chance of a score that `score` beats.
    pub fn chance_below(&self, score: Score, keep: Keep) -> f64 {
        let beaten = self.iter().filter(|&(other, _)| keep.prefers(score.into(), other.into()));
        self.share(beaten.map(|(_, ways)| ways).sum())
    }
}

/// Six to the power of the dice still to be thrown, if no bonus comes.
fn outcomes_left(mut turn: Turn) -> u64 {
    let mut outcomes = 1;
    while !turn.is_over() {
        outcomes *= 6u64.pow(turn.dice_due() as u32);
        turn = turn.after(&Face::ALL[..turn.dice_due()]);
    }
    outcomes
}
