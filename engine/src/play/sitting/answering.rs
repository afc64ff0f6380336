//! What a person puts in: the faces of real dice, and answers in practice.

use super::Sitting;
use crate::game::{Due, Event, Game, Played};
use crate::play::quiz::is_question;
use crate::rules::{Face, Throw};
use crate::say;
use crate::words::match_play;

impl Sitting {
    /// Takes one face of a real die. Answers whether that has made a whole throw.
    pub fn enter(&mut self, face: Face) -> bool {
        let entered = self.entered.and(face);
        let is_whole = entered.len() >= self.dice_due();
        if is_whole {
            self.receive(entered);
        } else {
            self.show_entered(entered);
        }
        is_whole
    }

    fn dice_due(&self) -> usize {
        self.due().map_or(0, |due| due.turn.dice_due())
    }

    pub(super) fn show_entered(&mut self, entered: Throw) {
        self.entered = entered;
        self.message.set(match_play::entering(&entered, self.dice_due()));
        // A learner is about to be asked which is highest, and is shown no numerals.
        if self.due().is_some_and(|due| self.game.setup().is_learner(due.seat)) {
            self.message.add_shown(say!(practice_next_face));
        }
    }

    /// Only a face that a person typed can be taken back: never one that the app threw or a link gave.
    pub fn can_take_back(&self) -> bool {
        let setup = self.game.setup();
        let last_was_typed = self.game.throw_count() > self.home.throws_given()
            && self.game.last_played().is_some_and(|last| !setup.seats[last.seat].computer);
        setup.real_dice
            && !self.is_rewound()
            && (last_was_typed || !self.entered.is_empty() || self.quiz.asking.is_some())
    }

    /// Takes back the last face of a throw that is half entered, if there is one.
    pub fn take_back_face(&mut self) -> bool {
        let [earlier @ .., _] = &*self.entered else { return false };
        self.show_entered(Throw::of(earlier));
        true
    }

    pub fn take_back_throw(&mut self) {
        let throws = self.game.throw_count() - usize::from(self.quiz.asking.is_none());
        self.home.set_counted(false);
        if self.show(&self.game.faces(), throws).is_ok() {
            self.message.set(say!(taken_back));
            self.message.lines.extend(match_play::whose_turn(&self.game));
            self.has_changed = true;
        }
    }

    pub fn type_answer(&mut self, text: &str) {
        if self.quiz.wants_score() {
            self.quiz.set_typed(text);
        }
    }

    /// Marks the picked die, or else the typed score. Answers whether that has let the throw through.
    pub fn answer(&mut self, pick: Option<usize>) -> bool {
        let Some(played) = self.quiz.asking else { return false };
        let passed = self.questions_passed(played.seat);
        let Some(is_right) = self.quiz.mark(pick, passed) else { return false };
        self.has_changed = true;
        if is_right {
            self.news.add(say!(practice_right));
            self.apply(played.throw);
        } else {
            self.recall_message();
        }
        is_right
    }

    pub(super) fn ask(&mut self, played: Played, misses: u64) {
        (self.quiz.asking, self.quiz.misses) = (Some(played), misses);
        self.recall_message();
    }

    /// How many of the seat's throws in the match were questions. Those that a link gave were not.
    fn questions_passed(&self, seat: usize) -> u64 {
        let (setup, mut throws, mut passed) = (self.game.setup(), 0, 0);
        let _ = Game::replay(setup.clone(), &self.game.faces(), usize::MAX, &mut |event| {
            if let Event::Threw(played) = event {
                throws += 1;
                let is_own = played.seat == seat && throws > self.home.throws_given();
                passed += u64::from(is_own && is_question(setup, &played));
            }
        });
        passed
    }
}

/// What `faces` would do as the next throw, if that is for the player to work out.
pub(super) fn question(game: &Game, faces: &[Face]) -> Option<Played> {
    let Due { seat, stage, turn } = game.due().filter(|due| due.turn.dice_due() == faces.len())?;
    let (round, throw) = (game.round(), Throw::of(faces));
    Some(Played { seat, stage, round, throw, turn: turn.after(faces) })
        .filter(|played| is_question(game.setup(), played))
}
