//! Everything that throws dice, or takes a throw back.

use super::pacing::turns_a_step;
use super::staging::Phase;
use super::{Effect, Session, Sitting, Step};
use crate::options::state_message;
use crate::rules::{Face, Throw, dice};
use crate::words::{match_play, practice};

/// Throws in one go when skipping ahead, after which the page gets a breath.
const MOST_THROWS_A_STEP: usize = 20_000;
/// Past this many throws, a step of many throws is reported once: each report holds them all.
const MOST_THROWS_REPORTED_SINGLY: usize = 2_000;

impl Session {
    /// The match as storage now has it, with this page taking over its computers.
    fn claim(&mut self) -> Option<&mut Sitting> {
        self.follow();
        let sitting = self.sitting.as_mut()?;
        sitting.home.claim(self.tab);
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
        sitting.paused = false;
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
            (sitting.paused, sitting.has_changed) = (!sitting.paused, true);
        }
    }

    /// Plays on to the next person's throw, or to the end.
    pub(super) fn skip(&mut self) {
        self.dice_failed = false;
        if let Some(sitting) = self.claim().filter(|sitting| sitting.computer_is_due()) {
            sitting.paused = false;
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
            let Some(Sitting { game, hands, .. }) = self.sitting() else { break };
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
            && self.embedded
            && sitting.quiz.asking.is_none()
        {
            self.effects.push(Effect::Report(state_message(&sitting.game)));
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
        let (entered, due) =
            (sitting.entered.and(face), sitting.due().map_or(0, |due| due.turn.dice_due()));
        if entered.len() < due {
            sitting.entered = entered;
            sitting.message = vec![match_play::entering(&entered, due)];
            self.staging.settle();
        } else {
            sitting.receive(entered);
            self.after_typed_throw();
            self.show_landed();
        }
    }

    /// A computer waits for a press after real dice: once it has thrown, a slip cannot be taken back.
    fn after_typed_throw(&mut self) {
        if let Some(sitting) = &mut self.sitting {
            sitting.paused = sitting.computer_is_due();
        }
        self.report();
    }

    pub(super) fn take_back(&mut self) {
        let Some(sitting) = self.claim().filter(|sitting| sitting.can_take_back()) else { return };
        if let [earlier @ .., _] = &*sitting.entered {
            sitting.entered = Throw::of(earlier);
            let due = sitting.due().map_or(0, |due| due.turn.dice_due());
            sitting.message = vec![match_play::entering(&sitting.entered, due)];
            return;
        }
        let throws = sitting.game.throw_count() - usize::from(sitting.quiz.asking.is_none());
        let (id, was_counted) = (sitting.id, sitting.home.is_counted());
        sitting.home.set_counted(false);
        if sitting.show(&sitting.game.faces(), throws).is_ok() {
            sitting.message = vec![match_play::taken_back(&sitting.game)];
            sitting.has_changed = true;
        }
        if was_counted {
            self.store.remove_from_history(id);
            self.read_tally();
        }
        self.after_typed_throw();
        self.staging.settle();
    }

    pub(super) fn type_answer(&mut self, text: &str) {
        if let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.quiz.wants_score()) {
            sitting.quiz.set_typed(text);
        }
    }

    /// Marks the picked die, or else the typed score. Only a right answer lets the throw through.
    pub(super) fn answer(&mut self, pick: Option<usize>) {
        let Some(sitting) = self.claim() else { return };
        let Some(played) = sitting.quiz.asking else { return };
        let passed = sitting.questions_passed(played.seat);
        let Some(right) = sitting.quiz.mark(pick, passed) else { return };
        sitting.has_changed = true;
        if !right {
            return sitting.recall_message();
        }
        sitting.tell(practice::RIGHT.into());
        sitting.apply(played.throw);
        match sitting.game.setup().real_dice {
            true => self.after_typed_throw(),
            false => self.report(),
        }
        self.show_landed();
    }
}
