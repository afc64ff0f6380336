//! A sitting as a save, and back.

use super::Sitting;
use super::narration::LOG_LENGTH;
use super::sitting::is_question;
use crate::options::read_faces;
use crate::rules::Throw;
use crate::store::{PlayState, SavedMatch};

impl Sitting {
    /// Takes up a save of the same set-up. None, and no change, if it is impossible.
    pub(super) fn restore(&mut self, saved: &SavedMatch) -> Option<()> {
        let game = saved.game().filter(|game| game.setup() == self.game.setup())?;
        let play = saved.play.as_ref()?;
        let (setup, asking) = (game.setup(), read_faces(&play.asking).ok()?);
        let question = game
            .due()
            .filter(|&due| is_question(setup, due) && due.turn.dice_due() == asking.len());
        let sound = (asking.is_empty() || question.is_some())
            && (game.is_over() || !play.counted)
            && play.log.len() <= LOG_LENGTH + 1
            && [play.right.len(), play.asked.len()] == [setup.seats.len(); 2];
        sound.then_some(())?;

        self.show(&game.faces(), usize::MAX).ok()?;
        (self.id, self.paused) = (saved.id, play.paused);
        self.home.claim(play.tab);
        self.home.set_counted(play.counted);
        self.earlier_log = play.log.clone();
        (self.quiz.right, self.quiz.asked) = (play.right.clone(), play.asked.clone());
        if let Some(due) = question {
            self.quiz.ask(due, game.round(), Throw::of(&asking));
            self.quiz.misses = play.misses;
            self.recall_message();
        }
        Some(())
    }

    pub(super) fn to_save(&self, tab: u64, at: u64) -> SavedMatch {
        let play = PlayState {
            tab,
            paused: self.paused,
            counted: self.home.is_counted(),
            log: self.earlier_log.clone(),
            asking: self.quiz.asking.map(|played| played.throw.digits()).unwrap_or_default(),
            misses: self.quiz.misses,
            right: self.quiz.right.clone(),
            asked: self.quiz.asked.clone(),
        };
        SavedMatch { play: Some(play), ..SavedMatch::of(self.id, at, &self.game) }
    }
}
