//! A replay, and moving to and fro through it.

use std::rc::Rc;

use super::Sitting;
use crate::game::{Game, Misthrow};
use crate::play::home::Home;
use crate::rules::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
}

impl Sitting {
    /// Makes this a replay of `faces`, shown after `step` throws or else at its end.
    pub fn replay(&mut self, faces: &[Face], step: Option<usize>) -> Result<(), Misthrow> {
        (self.home, self.paused) = (Home::Link { given: 0, plays_on: false, whole: None }, true);
        self.show(faces, usize::MAX)?;
        self.home = Home::Link { given: self.game.throw_count(), plays_on: false, whole: None };
        self.recall_message();
        self.wind_to(step.unwrap_or(usize::MAX));
        Ok(())
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.home, Home::Link { .. })
    }

    pub fn is_rewound(&self) -> bool {
        matches!(self.home, Home::Link { whole: Some(_), .. })
    }

    /// Whether it stands at the last throw of an unfinished replay, where the next would be a new one.
    pub fn awaits_play_on(&self) -> bool {
        matches!(self.home, Home::Link { plays_on: false, whole: None, .. }) && !self.game.is_over()
    }

    pub fn play_on(&mut self) {
        if self.awaits_play_on()
            && let Home::Link { plays_on, .. } = &mut self.home
        {
            (*plays_on, self.paused, self.has_changed) = (true, false, true);
            self.recall_message();
        }
    }

    /// With the throws that stepping back has hidden.
    pub fn whole_game(&self) -> &Game {
        match &self.home {
            Home::Link { whole: Some(whole), .. } => whole,
            _ => &self.game,
        }
    }

    /// Answers whether there was anywhere to go.
    pub fn step(&mut self, step: Step) -> bool {
        let at = self.game.throw_count();
        let has_moved = self.wind_to(match step {
            Step::First => 0,
            Step::Back => at.saturating_sub(1),
            Step::Forward => at + 1,
            Step::Last => usize::MAX,
        });
        self.has_changed |= has_moved;
        has_moved
    }

    fn wind_to(&mut self, throws: usize) -> bool {
        let end = self.whole_game().throw_count();
        let Home::Link { whole, .. } = &mut self.home else { return false };
        if throws.min(end) == self.game.throw_count() || self.quiz.asking.is_some() {
            return false;
        }
        let game = whole.take().unwrap_or_else(|| Rc::new(self.game.clone()));
        *whole = (throws < end).then(|| game.clone());
        self.paused = true;
        self.show(&game.faces(), throws).is_ok()
    }
}
