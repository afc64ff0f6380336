//! Everything that throws dice, or takes a throw back.

use super::pacing::turns_a_step;
use super::staging::Phase;
use super::{Effect, Session, Sitting, Step};
use crate::options::state_message;
use crate::rules::{Face, Throw, dice};

/// Throws in one go when skipping ahead, after which the page gets a breath.
const MOST_THROWS_A_STEP: usize = 20_000;
/// Past this many throws, a step of many throws is reported once: each report holds them all.
const MOST_THROWS_REPORTED_SINGLY: usize = 2_000;

impl Session {
    /// The match as storage now has it, with this page taking over its computers.
    fn claim(&mut self) -> Option<&mut Sitting> {
        self.follow();
        let sitting = self.sitting.as_mut()?;
        sitting.home_mut().claim(self.tab);
        Some(sitting)
    }

    pub(super) fn roll(&mut self) {
        self.follow();
        if !self.can_roll() {
            return;
        }
        self.dice_failed = false;
        let Some(sitting) = self.claim() else { return };
        if sitting.is_rewound() {
            return self.step(Step::Forward);
        }
        sitting.set_paused(false);
        if sitting.computer_is_due() {
            return self.throw_for_computers(0);
        }
        let before = self.before_throw();
        if self.throw_once() {
            self.report();
            self.show_throw(before, false);
        }
    }

    pub(super) fn tick(&mut self, ticket: u32) {
        self.follow();
        if !self.staging.is_current(ticket) {
            return;
        }
        if !matches!(self.staging.phase(), Phase::AtRest) {
            return self.staging.advance(self.hold());
        }
        if self.computers_run()
            && let Some(sitting) = self.claim()
        {
            let turns = turns_a_step(sitting);
            self.throw_for_computers(if self.is_rushing() { usize::MAX } else { turns });
        }
    }

    pub(super) fn pause(&mut self) {
        if let Some(sitting) = self.claim().filter(|sitting| sitting.computer_is_due()) {
            sitting.set_paused(!sitting.is_paused());
            sitting.mark_changed(true);
        }
    }

    /// Plays on to the next person's throw, or to the end.
    pub(super) fn skip(&mut self) {
        self.dice_failed = false;
        if let Some(sitting) = self.claim().filter(|sitting| sitting.computer_is_due()) {
            sitting.set_paused(false);
            self.skipping = true;
            self.throw_for_computers(usize::MAX);
        }
    }

    /// Plays `turns` turns, or one throw if that is zero, but never a person's. Unless it is
    /// rushing, it stops at a verdict, so that each is seen.
    pub(super) fn throw_for_computers(&mut self, turns: usize) {
        let before = self.before_throw();
        let (mut left, mut has_thrown, mut unreported) = (turns, false, false);
        for _ in 0..MOST_THROWS_A_STEP {
            if !self.sitting().is_some_and(Sitting::computer_is_due) || !self.throw_once() {
                break;
            }
            has_thrown = true;
            let Some(sitting) = self.sitting() else { break };
            let (game, hands) = (sitting.game(), sitting.hands());
            let turn_ended = game.last_played().is_some_and(|last| last.turn.is_over());
            let shows_verdict = hands.verdict.is_some() && before.is_some();
            unreported = game.throw_count() > MOST_THROWS_REPORTED_SINGLY;
            if !unreported {
                self.report();
            }
            left = left.saturating_sub(turn_ended.into());
            if left == 0 || shows_verdict {
                break;
            }
        }
        if unreported {
            self.report();
        }
        self.skipping &= self.computers_run();
        if has_thrown {
            self.show_throw(before, turns > 0);
        }
    }

    /// Every seat's dice come from here.
    fn throw_once(&mut self) -> bool {
        let Some(sitting) = &mut self.sitting else { return false };
        let faces = sitting.due().and_then(|due| dice::draw(&*self.device, due.turn.dice_due()));
        self.dice_failed = faces.is_none();
        faces.map(|faces| sitting.receive(Throw::of(&faces))).is_some()
    }

    /// Tells an embedding page how the match stands. A throw in question is not yet part of it.
    pub(super) fn report(&mut self) {
        if let Some(sitting) = &self.sitting
            && self.is_embedded()
            && sitting.quiz().asking.is_none()
        {
            self.effects.push(Effect::Report(state_message(sitting.game())));
        }
    }

    pub(super) fn step(&mut self, step: Step) {
        let before = (step == Step::Forward).then(|| self.before_throw());
        if self.sitting.as_mut().is_some_and(|sitting| sitting.step(step)) {
            self.report();
            match before {
                Some(before) => self.show_throw(before, false),
                None => self.staging.settle(),
            }
        }
    }

    pub(super) fn enter(&mut self, face: Face) {
        let Some(sitting) = self.claim().filter(|sitting| sitting.wants_real_dice()) else {
            return;
        };
        if sitting.enter(face) {
            self.after_typed_throw();
            self.show_landed();
        } else {
            self.staging.settle();
        }
    }

    /// A computer waits for a press after real dice: once it has thrown, a slip cannot be taken back.
    fn after_typed_throw(&mut self) {
        if let Some(sitting) = &mut self.sitting {
            sitting.set_paused(sitting.computer_is_due());
        }
        self.report();
    }

    pub(super) fn take_back(&mut self) {
        let Some(sitting) = self.claim().filter(|sitting| sitting.can_take_back()) else { return };
        if sitting.take_back_face() {
            return;
        }
        let (id, was_counted) = (sitting.id(), sitting.home().is_counted());
        sitting.take_back_throw();
        if was_counted {
            self.archive.take_back(&self.store, id);
            self.read_tally();
        }
        self.after_typed_throw();
        self.staging.settle();
    }

    pub(super) fn type_answer(&mut self, text: &str) {
        if let Some(sitting) = &mut self.sitting {
            sitting.type_answer(text);
        }
    }

    pub(super) fn answer(&mut self, pick: Option<usize>) {
        let Some(sitting) = self.claim() else { return };
        if !sitting.answer(pick) {
            return;
        }
        match sitting.game().setup().real_dice {
            true => self.after_typed_throw(),
            false => self.report(),
        }
        self.show_landed();
    }
}
