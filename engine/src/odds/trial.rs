//! Turns really thrown, to set beside the exact counts.

use crate::rules::dice::{ByteSource, draw};
use crate::rules::{Face, Score, Turn};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// Indexed by score.
    counts: Vec<u64>,
}

impl Trial {
    pub fn of(scores: impl IntoIterator<Item = Score>) -> Trial {
        let mut trial = Trial::default();
        scores.into_iter().for_each(|score| trial.add(score, 1));
        trial
    }

    /// So many turns like `fresh`, and the faces of the last. None if the source fails.
    pub fn throw(source: &dyn ByteSource, fresh: Turn, turns: u64) -> Option<(Trial, Vec<Face>)> {
        let dice = fresh.rules.dice;
        let most_faces = if fresh.one_die { dice } else { (1..=dice).sum() };
        // One draw for them all: a call to the browser for each throw would take far longer.
        let drawn = draw(source, most_faces * turns as usize)?;
        let (mut trial, mut last) = (Trial::default(), &drawn[..0]);
        for faces in drawn.chunks(most_faces) {
            let (mut turn, mut used) = (fresh, 0);
            while !turn.is_over() {
                let throw = &faces[used..used + turn.dice_due()];
                (turn, used) = (turn.after(throw), used + throw.len());
            }
            trial.add(turn.total(), 1);
            last = &faces[..used];
        }
        Some((trial, last.to_vec()))
    }

    pub fn add(&mut self, score: Score, times: u64) {
        let score = usize::from(score);
        self.counts.resize(self.counts.len().max(score + 1), 0);
        self.counts[score] += times;
    }

    /// Each score up to the highest that was made, with how often.
    pub fn iter(&self) -> impl Iterator<Item = (Score, u64)> {
        (0..=Score::MAX).zip(self.counts.iter().copied())
    }

    pub fn count(&self, score: Score) -> u64 {
        self.counts.get(usize::from(score)).copied().unwrap_or(0)
    }

    pub fn turns(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn mean(&self) -> Option<f64> {
        let sum: u64 = self.iter().map(|(score, times)| u64::from(score) * times).sum();
        (self.turns() > 0).then(|| sum as f64 / self.turns() as f64)
    }
}
