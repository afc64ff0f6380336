//! Where a count's counters lie: in ten-frames, or for a product in an array.

use std::iter::repeat_n;

use super::Count;
use crate::rules::{Bonus, Score};

const FRAME: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Frames(Vec<Group>),
    Array(Vec<Group>),
}

/// A ten-frame, or a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// For each place, the term whose counter is in it.
    pub places: Vec<Option<usize>>,
    /// The count at its end.
    pub label: Option<Score>,
}

impl Count {
    pub fn layout(&self) -> Layout {
        let laid_out = self.uncounted().filter(|_| self.is_laid_out);
        let pips =
            self.counted.iter().copied().chain(laid_out).filter(|&pip| !self.multiplies(pip));
        let mut places: Vec<Option<usize>> = pips
            .flat_map(|pip| repeat_n(Some(pip.term), self.terms[pip.term].each.into()))
            .collect();
        match self.multiplier() {
            Some(multiplier) => {
                places.resize(self.row().into(), None);
                let row = |number: Score| {
                    let is_counted = number <= self.rows_counted();
                    let is_there = number == 1 || is_counted || self.is_laid_out;
                    Group {
                        places: places.iter().map(|place| place.filter(|_| is_there)).collect(),
                        label: is_counted.then(|| number * self.row()),
                    }
                };
                Layout::Array((1..=self.terms[multiplier].value()).map(row).collect())
            }
            None => {
                places.resize(self.frames() * FRAME, None);
                let frame = |(number, places): (usize, &[Option<usize>])| {
                    let end = (number * FRAME) as Score;
                    let label = (self.is_laid_out && end < self.turn.total()).then_some(end);
                    Group { places: places.to_vec(), label }
                };
                Layout::Frames((1..).zip(places.chunks(FRAME)).map(frame).collect())
            }
        }
    }

    /// Enough for any score of its kind, so that their number tells nothing.
    fn frames(&self) -> usize {
        let most = match self.turn.bonus() {
            Some(_) => Bonus::ThreeAlike.worth().into(),
            None => self.turn.rules.highest_sum(),
        };
        most.div_ceil(FRAME)
    }
}
