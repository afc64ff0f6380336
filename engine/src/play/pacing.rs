//! When the computers throw, and how the match in hand moves through the phases of a throw.

use super::staging::{Cue, Flight, Hold, Tempo, Toss};
use super::{Effect, Screen, Session, Sitting, Suspense, Wait};
use crate::game::Stage;
use crate::options::Pace;
use crate::rules::Throw;

/// Up to this many computers show every throw. More show whole turns, several at a time if need be.
const UNHURRIED_COMPUTERS: usize = 2;
const STEPS_A_ROUND: usize = 4;

impl Session {
    pub(super) fn is_instant(&self) -> bool {
        self.preferences().pace == Pace::Instant
    }

    /// Whether throws are made without a wait, and shown without a flight.
    pub(super) fn is_rushing(&self) -> bool {
        self.skipping || self.is_instant()
    }

    /// Whether a computer is due, and nothing holds it up.
    pub(super) fn computers_run(&self) -> bool {
        let is_free =
            self.dialog().is_none() && !self.dice_failed && *self.screen() == Screen::Table;
        is_free
            && self
                .sitting()
                .is_some_and(|sitting| sitting.computer_is_due() && !sitting.is_paused())
    }

    pub fn wait(&self) -> Option<Wait> {
        let sitting = self.sitting()?;
        let cue = self.computers_run().then(|| match sitting.game().due() {
            _ if sitting.home().is_anothers(self.tab) => Cue::Takeover,
            _ if self.skipping => Cue::Now,
            _ if sitting.hands().verdict.is_some() || !sitting.has_begun() => Cue::Verdict,
            _ if sitting.suspense() == Suspense::Match => Cue::DecidingCall,
            Some(due) if due.turn.kept().is_empty() || due.turn.is_at_last_die() => Cue::Call,
            _ => Cue::Now,
        });
        self.staging.wait(self.preferences().pace, cue)
    }

    /// Whether a press of the main button would throw.
    pub fn can_roll(&self) -> bool {
        let Some(sitting) = self.sitting() else { return false };
        let waits_for_press = match sitting.computer_is_due() {
            true => sitting.is_paused() || self.dice_failed,
            false => sitting.due().is_some() && !sitting.wants_real_dice(),
        };
        !self.staging.is_busy()
            && *self.screen() == Screen::Table
            && (waits_for_press || sitting.is_rewound())
    }

    /// The match as it stands, to be shown while the next throw is in the air.
    pub(super) fn before_throw(&self) -> Option<Sitting> {
        self.sitting().filter(|_| !self.is_rushing()).cloned()
    }

    /// Shows the throw just made: in flight over the match `before` it, or with none already landed.
    pub(super) fn show_throw(&mut self, before: Option<Sitting>, as_whole_turn: bool) {
        let Some(played) = self.sitting().and_then(Sitting::latest_throw) else { return };
        let is_whole_turn =
            as_whole_turn && played.stage != Stage::RollOff && played.turn.bonus().is_none();
        let dice = if is_whole_turn { Throw::of(played.turn.kept()) } else { played.throw };
        let suspense = before.as_ref().filter(|_| !is_whole_turn).map(Sitting::suspense);
        let (suspense, preferences) = (suspense.unwrap_or_default(), self.preferences());
        if preferences.sound {
            // With no flight to keep time with, the rattle is the usual one.
            let pace = if before.is_some() { preferences.pace } else { Pace::Brisk };
            let millis = Tempo::with(suspense, pace).flight;
            self.effects.push(Effect::Rattle { dice: dice.len(), millis });
        }
        match before {
            Some(sitting) => {
                let toss = Toss { seat: played.seat, dice, is_whole_turn, suspense };
                self.staging.launch(Flight { sitting, record: self.record, toss });
            }
            None => self.show_landed(),
        }
    }

    /// Shows dice that had no flight.
    pub(super) fn show_landed(&mut self) {
        match self.hold() {
            hold if hold == Hold::Ending || !self.is_rushing() => self.staging.land(hold, None),
            _ => self.staging.settle(),
        }
    }

    pub(super) fn hold(&self) -> Hold {
        let Some(sitting) = self.sitting().filter(|sitting| sitting.quiz().asking.is_none()) else {
            return Hold::Keeping;
        };
        match sitting.game().last_played().filter(|last| last.turn.is_over()) {
            _ if sitting.game().is_over() => Hold::Ending,
            Some(_) if sitting.quiz().praise.is_some() => Hold::Praise,
            Some(_) if sitting.perfect_turn().is_some() => Hold::Praise,
            // Nobody else's finger is on the button after a computer, or in a replay.
            Some(last)
                if !sitting.game().setup().seats[last.seat].computer && !sitting.is_rewound() =>
            {
                Hold::Handover
            }
            _ => Hold::Keeping,
        }
    }
}

/// How many whole turns the computers play in one step. With none, they make one throw.
pub(super) fn turns_a_step(sitting: &Sitting) -> usize {
    let (seats, still_in) = (&sitting.game().setup().seats, sitting.game().standings().still_in);
    match still_in.iter().filter(|&seat| seats[seat].computer).count() {
        _ if sitting.due().is_some_and(|due| !due.turn.kept().is_empty()) => 0,
        ..=UNHURRIED_COMPUTERS => 0,
        computers => computers.div_ceil(STEPS_A_ROUND),
    }
}
