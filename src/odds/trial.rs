//! Turns really thrown, to set beside the exact counts.

use crate::rules::dice::{ByteSource, draw};
use crate::rules::{Score, Turn};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// Indexed by score.
    counts: Vec<u64>,
}

impl Trial {
    /// Throws `turns` more turns like `fresh`. None if the source fails.
    pub fn throw(&mut self, source: &dyn ByteSource, fresh: Turn, turns: u64) -> Option<()> {
        self.counts.resize(usize::from(Score::MAX) + 1, 0);
        // One draw for them all: a call to the browser for each throw would take far longer.
        let most_faces = (1..=fresh.rules.dice).sum::<usize>();
        for faces in draw(source, most_faces * turns as usize)?.chunks(most_faces) {
            let (mut turn, mut faces) = (fresh, faces);
            while !turn.is_over() {
                let (throw, rest) = faces.split_at(turn.dice_due());
                (turn, faces) = (turn.after(throw), rest);
            }
            self.counts[usize::from(turn.total())] += 1;
        }
        Some(())
    }

    pub fn count(&self, score: Score) -> u64 {
        self.counts.get(usize::from(score)).copied().unwrap_or(0)
    }

    pub fn turns(&self) -> u64 {
        self.counts.iter().sum()
    }
}
