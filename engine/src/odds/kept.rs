//! In how many ways a throw leaves each die to be kept.

use crate::rules::{Face, Score, Throw, Turn, TurnRules};

pub struct KeptDie {
    pub dice: usize,
    pub outcomes: u64,
    /// The throws that score a bonus, and so keep no die.
    pub bonuses: u64,
    /// Indexed by the kept die's value.
    counts: [u64; 8],
}

impl KeptDie {
    pub fn of(rules: TurnRules, dice: usize) -> KeptDie {
        let mut kept = KeptDie { dice, outcomes: 0, bonuses: 0, counts: [0; 8] };
        for throw in Throw::all(dice) {
            kept.outcomes += 1;
            match Turn::new(rules, false).after(&throw).values().next() {
                Some(value) => kept.counts[usize::from(value)] += 1,
                None => kept.bonuses += 1,
            }
        }
        kept
    }

    pub fn of_each_throw(mut turn: Turn) -> Vec<KeptDie> {
        let mut throws = Vec::new();
        while !turn.is_over() {
            throws.push(KeptDie::of(turn.rules, turn.dice_due()));
            turn = turn.after(&Face::ALL[..turn.dice_due()]);
        }
        throws
    }

    pub fn ways(&self, value: Score) -> u64 {
        self.counts[usize::from(value)]
    }

    pub fn chance(&self, ways: u64) -> f64 {
        ways as f64 / self.outcomes as f64
    }

    /// Each value that can be kept, from the lowest, with its chance.
    pub fn chances(&self) -> impl Iterator<Item = (Score, f64)> {
        let possible = (0..).zip(self.counts).filter(|(_, ways)| *ways > 0);
        possible.map(|(value, ways)| (value, self.chance(ways)))
    }

    /// As a numerator and a denominator, over the throws that keep a die.
    pub fn mean(&self) -> (u64, u64) {
        (
            (0..).zip(self.counts).map(|(value, ways)| value * ways).sum(),
            self.outcomes - self.bonuses,
        )
    }
}
