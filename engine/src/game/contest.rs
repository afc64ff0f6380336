//! A roll-off, a round and a tie-break are one thing: some seats go once each, and one is picked.

use crate::rules::{Keep, Score, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    RollOff,
    Round,
    TieBreak,
    ExtraRound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub stage: Stage,
    pub order: Vec<usize>,
    /// The scores so far, in `order`.
    pub scores: Vec<Score>,
    /// Which end of the scores is picked.
    pub seeks: Keep,
}

impl Contest {
    pub fn new(stage: Stage, order: Vec<usize>, seeks: Keep) -> Contest {
        Contest { stage, order, scores: Vec::new(), seeks }
    }

    pub fn next_seat(&self) -> Option<usize> {
        self.order.get(self.scores.len()).copied()
    }

    pub fn results(&self) -> impl Iterator<Item = (usize, Score)> {
        self.order.iter().copied().zip(self.scores.iter().copied())
    }

    /// The seats that would be picked if the contest stopped now, and their score.
    pub fn picked(&self) -> (SeatSet, u64) {
        pick(self.seeks, self.results().map(|(seat, score)| (seat, score.into())))
    }
}

/// The seats with the value that `seeks` prefers, and that value.
pub fn pick(seeks: Keep, values: impl Iterator<Item = (usize, u64)>) -> (SeatSet, u64) {
    let (mut seats, mut top) = (SeatSet::default(), 0);
    for (seat, value) in values {
        if seats.count() == 0 || seeks.prefers(value, top) {
            (seats, top) = (SeatSet::only(seat), value);
        } else if value == top {
            seats = seats.with(seat);
        }
    }
    (seats, top)
}
