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
        if sitting.computer_is_due() || sitting.roll_off_is_due() {
            return self.throw_for_computers(0);
        }
        let before = self.before_throw();
        if self.throw_once(Sitting::receive) {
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
            let has_verdict_to_hold = self.sitting().is_some_and(|sitting| {
                sitting.hands().verdict.is_some() && sitting.changes_hands()
            });
            return self.staging.advance(self.hold(), has_verdict_to_hold);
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

    /// Throws every die that is left of a clinched match, for people too.
    pub(super) fn skip_to_result(&mut self) {
        if self.claim().is_some_and(|sitting| sitting.can_skip_to_result()) {
            self.throw_on(Sitting::apply, |_| true);
            self.sitting.iter_mut().for_each(Sitting::recall_message);
            self.show_throw(None, false);
        }
    }

    pub(super) fn play_on(&mut self) {
        self.sitting.iter_mut().for_each(Sitting::play_on);
    }

    /// Plays `turns` turns, or one throw if that is zero, but never a person's turn. A pass of the
    /// roll-off is thrown whole. Unless it is rushing, it stops at a verdict, so that each is seen.
    pub(super) fn throw_for_computers(&mut self, turns: usize) {
        let before = self.before_throw();
        let mut left = turns;
        let has_thrown = self.throw_on(Sitting::receive, |sitting| {
            let turn_ended = sitting.game().last_played().is_some_and(|last| last.turn.is_over());
            left = left.saturating_sub(turn_ended.into());
            let shows_verdict = sitting.hands().verdict.is_some() && before.is_some();
            sitting.computer_is_due() && !shows_verdict && (left > 0 || sitting.roll_off_is_due())
        });
        self.skipping &= self.computers_run();
        if has_thrown {
            self.show_throw(before, turns > 0);
        }
    }

    /// Throws once, and again for as long as `goes_on` says. Answers whether any die was thrown.
    fn throw_on(
        &mut self,
        take: fn(&mut Sitting, Throw),
        mut goes_on: impl FnMut(&Sitting) -> bool,
    ) -> bool {
        let (mut has_thrown, mut unreported) = (false, false);
        for _ in 0..MOST_THROWS_A_STEP {
            let is_due = self.sitting().is_some_and(|sitting| sitting.due().is_some());
            if !is_due || !self.throw_once(take) {
                break;
            }
            has_thrown = true;
            let throws = self.sitting().map_or(0, |sitting| sitting.game().throw_count());
            unreported = throws > MOST_THROWS_REPORTED_SINGLY;
            if !unreported {
                self.report();
            }
            if !self.sitting().is_some_and(&mut goes_on) {
                break;
            }
        }
        if unreported {
            self.report();
        }
        has_thrown
    }

    /// Every seat's dice come from here.
    fn throw_once(&mut self, take: fn(&mut Sitting, Throw)) -> bool {
        let Some(sitting) = &mut self.sitting else { return false };
        let faces = sitting.due().and_then(|due| dice::draw(&*self.device, due.turn.dice_due()));
        self.dice_failed = faces.is_none();
        faces.map(|faces| take(sitting, Throw::of(&faces))).is_some()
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
