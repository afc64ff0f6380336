//! When the computers throw, and how long a throw takes to land.

use super::{Session, Sitting};
use crate::game::{Due, Played};
use crate::options::{Pace, View};

/// In milliseconds, at the brisk pace. Landing outlasts a double click.
const LANDING: u32 = 520;
const HANDOVER: u32 = 850;
const ENDING: u32 = 1100;
const COMPUTER_THROW: u32 = 650;
const COMPUTER_TURN: u32 = 900;
/// After this long, the other tab that was throwing for the computers is taken to have closed.
const TAKEOVER: u32 = 5000;

/// Up to this many computers show every throw. More show whole turns, several at a time if need be.
const UNHURRIED_COMPUTERS: usize = 2;
const STEPS_A_ROUND: usize = 5;

/// The page is to send [`super::Input::Tick`] with this ticket after this long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub ticket: u32,
    pub millis: u32,
}

impl Session {
    pub(super) fn is_instant(&self) -> bool {
        self.preferences().pace == Pace::Instant
    }

    /// Whether the computers throw without a wait.
    pub(super) fn is_rushing(&self) -> bool {
        self.skipping || self.is_instant()
    }

    /// Whether a computer is due, and nothing holds it up.
    pub(super) fn computers_run(&self) -> bool {
        let is_free = !self.covered && !self.dice_failed && self.view == View::Play;
        is_free
            && self.sitting().is_some_and(|sitting| sitting.computer_is_due() && !sitting.paused)
    }

    /// None while waiting for a person: an idle page has no timers.
    pub fn wait(&self) -> Option<Wait> {
        let sitting = self.sitting()?;
        let turn_ended = sitting.game.last_played().is_none_or(|last| last.turn.is_over());
        let due_seat = sitting.game.due().map(|due| due.seat);
        let after_person = sitting
            .game
            .last_played()
            .is_some_and(|last| !sitting.game.setup().seats[last.seat].computer);
        let brisk = match (self.computers_run(), self.settling) {
            (true, _) if sitting.tab != self.tab => {
                return Some(Wait { ticket: self.ticket, millis: TAKEOVER });
            }
            (true, _) if self.skipping => 0,
            (true, _) if turn_ended => COMPUTER_TURN,
            (true, _) => COMPUTER_THROW,
            (false, true) if due_seat.is_none() => ENDING,
            (false, true) if turn_ended && after_person && !sitting.from_link => HANDOVER,
            (false, true) => LANDING,
            (false, false) => return None,
        };
        let millis = match self.preferences().pace {
            Pace::Relaxed => brisk * 7 / 4,
            Pace::Brisk => brisk,
            Pace::Instant => 0,
        };
        Some(Wait { ticket: self.ticket, millis })
    }

    /// The turn to show as being played: the one whose dice are still landing, or else the one due.
    pub fn turn_in_view(&self) -> Option<Due> {
        let sitting = self.sitting()?;
        match sitting.game.last_played().filter(|_| self.settling && sitting.quiz.asking.is_none())
        {
            Some(Played { seat, stage, turn, .. }) => Some(Due { seat, stage, turn }),
            None => sitting.game.due(),
        }
    }

    /// Whether a press of the main button would throw.
    pub fn can_roll(&self) -> bool {
        let Some(sitting) = self.sitting() else { return false };
        let waits_for_press = match sitting.computer_is_due() {
            true => sitting.paused || self.dice_failed,
            false => sitting.due().is_some() && !sitting.wants_real_dice(),
        };
        !self.settling && self.view == View::Play && (waits_for_press || sitting.is_rewound())
    }
}

/// How many whole turns the computers play in one step. With none, they make one throw.
pub(super) fn turns_a_step(sitting: &Sitting) -> usize {
    let (seats, still_in) = (&sitting.game.setup().seats, sitting.game.standings().still_in);
    match still_in.iter().filter(|&seat| seats[seat].computer).count() {
        ..=UNHURRIED_COMPUTERS => 0,
        computers if computers == still_in.count() => computers,
        computers => computers.div_ceil(STEPS_A_ROUND),
    }
}
