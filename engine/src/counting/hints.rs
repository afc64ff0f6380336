//! What each wrong answer changes in the picture. No hint gets as far as the answer.

use super::Count;
use crate::rules::{Score, Throw, TurnRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Only the pips are lit.
    Look,
    /// Some are counted, and so many more are to be.
    CountOn {
        more: Option<Score>,
    },
    FirstRow,
    AllButLastRow,
    /// Every counter is there, with no numerals for those that are left.
    LaidOut,
}

impl Count {
    /// The hint after so many wrong answers, with its picture. Past the last, the last two take turns.
    pub fn hinted(&self, misses: u64) -> Option<(Hint, Count)> {
        let mut ladder = self.ladder();
        let (step, last) = (misses.checked_sub(1)?, ladder.len() as u64 - 1);
        let step = if step > last { last - (step - last) % 2 } else { step };
        Some(ladder.swap_remove(step as usize))
    }

    fn ladder(&self) -> Vec<(Hint, Count)> {
        let (total, all) = (self.turn.total(), self.pips().count());
        let (first, last) = (self.terms[0].pips.len(), self.terms[self.terms.len() - 1].pips.len());
        let count_on = |pips: usize, is_last_step: bool| {
            let count = self.up_to(pips);
            (Hint::CountOn { more: is_last_step.then(|| total - count.so_far()) }, count)
        };
        let has_rows = self.multiplier().is_some() && last > 1;
        let mut ladder = match (self.multiplier(), self.terms.len()) {
            _ if has_rows => vec![
                (Hint::FirstRow, self.up_to(all - last + 1)),
                (Hint::AllButLastRow, self.up_to(all - 1)),
            ],
            (Some(_), _) => vec![count_on(first, false)],
            (None, 1) => vec![count_on(1, false), count_on(all - 1, true)],
            (None, terms) => vec![count_on(first, terms == 2), count_on(all - last, true)],
        };
        ladder.dedup_by_key(|(_, count)| count.so_far());
        ladder.retain(|(_, count)| count.so_far() < total);
        if ladder.is_empty() {
            ladder.push((Hint::Look, self.up_to(0)));
        }
        let laid_out =
            Count { is_laid_out: true, ..self.up_to(if has_rows { all - 1 } else { 0 }) };
        ladder.push((Hint::LaidOut, laid_out));
        ladder
    }
}

/// A die's pips as a pile of counters, to be set beside the others of its throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tower {
    pub height: Score,
    /// So many of them, which every tower has, are crossed off.
    pub crossed: Score,
}

impl Tower {
    /// After so many wrong picks. Every second one crosses off.
    pub fn hinted(rules: TurnRules, throw: Throw, misses: u64) -> Vec<Tower> {
        let heights = || throw.iter().map(|&face| rules.value(face)).filter(|_| misses > 0);
        let crossed = heights().min().filter(|_| misses.is_multiple_of(2)).unwrap_or(0);
        heights().map(|height| Tower { height, crossed }).collect()
    }
}
