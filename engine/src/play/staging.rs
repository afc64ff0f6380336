//! What is shown runs behind what is saved. This holds its phase, and every duration.

use super::{Record, Sitting, Suspense};
use crate::options::Pace;
use crate::rules::Throw;

// In milliseconds, at the brisk pace.

/// From the press to the last die at rest. It outlasts a double click.
const FLIGHT: u32 = 480;
/// The same for a die that decides a round, and one that decides the match.
const ROUND_FLIGHT: u32 = 1000;
const MATCH_FLIGHT: u32 = 1800;
/// The kept die is picked out, and slides to its slot.
const KEEPING: u32 = 300;
const HANDOVER: u32 = 600;
const PRAISE: u32 = 1300;
/// A call or a verdict is read before a computer throws.
const CALL: u32 = 220;
const DECIDING_CALL: u32 = 900;
const VERDICT: u32 = 1200;

// At any pace.

/// An ending takes no press until there has been none for this long.
const QUIET: u32 = 1500;
/// After this long, the other tab that was throwing for the computers is taken to have closed.
const TAKEOVER: u32 = 5000;

/// The page is to send [`super::Input::Tick`] with this ticket after this long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub ticket: u32,
    pub millis: u32,
}

/// The durations that the style sheet and the sound keep time with, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo {
    pub flight: u32,
    pub slide: u32,
}

impl Tempo {
    pub fn at(pace: Pace) -> Tempo {
        Tempo::with(Suspense::None, pace)
    }

    pub fn with(suspense: Suspense, pace: Pace) -> Tempo {
        let flight = match suspense {
            Suspense::None => FLIGHT,
            Suspense::Round => ROUND_FLIGHT,
            Suspense::Match => MATCH_FLIGHT,
        };
        Tempo { flight: paced(flight, pace), slide: paced(KEEPING, pace) }
    }

    /// How long a worked turn rests on each throw, for it to be read.
    pub fn reading(self) -> u32 {
        self.slide * 3
    }
}

fn paced(brisk: u32, pace: Pace) -> u32 {
    match pace {
        Pace::Relaxed => brisk * 7 / 4,
        Pace::Brisk => brisk,
        Pace::Instant => 0,
    }
}

/// Dice on their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toss {
    pub seat: usize,
    pub dice: Throw,
    /// Where many computers play, one toss of its kept dice stands for a whole turn.
    pub is_whole_turn: bool,
    pub suspense: Suspense,
}

pub struct Flight {
    /// The match and the record as they stood before the throw.
    pub sitting: Sitting,
    pub record: Record,
    pub toss: Toss,
}

/// Why the table lingers on dice that have landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// These two do not hold up a press.
    Keeping,
    /// A verdict has the felt for a while, before the next player does.
    Verdict,
    Handover,
    /// For a right answer, or a perfect turn.
    Praise,
    Ending,
}

#[derive(Default)]
pub enum Phase {
    #[default]
    AtRest,
    InFlight(Box<Flight>),
    /// With no toss, the dice were picked or tapped in where they lay.
    Landed {
        hold: Hold,
        toss: Option<Toss>,
    },
}

/// What a computer that is due waits for, once the table is at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Now,
    Call,
    DecidingCall,
    Verdict,
    Takeover,
}

#[derive(Default)]
pub struct Staging {
    phase: Phase,
    /// Raised by every change of phase, so that a timer set before it does nothing.
    ticket: u32,
}

impl Staging {
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn flight(&self) -> Option<&Flight> {
        match &self.phase {
            Phase::InFlight(flight) => Some(flight),
            _ => None,
        }
    }

    /// Whether a press is to be ignored.
    pub fn is_busy(&self) -> bool {
        !matches!(
            self.phase,
            Phase::AtRest | Phase::Landed { hold: Hold::Keeping | Hold::Verdict, .. }
        )
    }

    pub fn is_current(&self, ticket: u32) -> bool {
        ticket == self.ticket
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.ticket += 1;
    }

    /// Shows the saved match as it is, at once.
    pub fn settle(&mut self) {
        self.enter(Phase::AtRest);
    }

    pub fn launch(&mut self, flight: Flight) {
        self.enter(Phase::InFlight(Box::new(flight)));
    }

    pub fn land(&mut self, hold: Hold, toss: Option<Toss>) {
        self.enter(Phase::Landed { hold, toss });
    }

    /// An ending's wait begins again.
    pub fn note_ignored_press(&mut self) {
        if let Phase::Landed { hold: Hold::Ending, toss } = self.phase {
            self.land(Hold::Ending, toss);
        }
    }

    /// Moves on, when the phase's time is up. Dice in flight land into `hold`.
    pub fn advance(&mut self, hold: Hold, has_verdict_to_hold: bool) {
        match self.phase {
            Phase::InFlight(ref flight) => self.land(hold, Some(flight.toss)),
            Phase::Landed { hold, toss } if has_verdict_to_hold && hold != Hold::Verdict => {
                self.land(Hold::Verdict, toss)
            }
            _ => self.settle(),
        }
    }

    /// None at rest with no computer to cue: an idle page has no timers.
    pub fn wait(&self, pace: Pace, cue: Option<Cue>) -> Option<Wait> {
        let millis = match &self.phase {
            Phase::InFlight(flight) => Tempo::with(flight.toss.suspense, pace).flight,
            Phase::Landed { hold, .. } => match hold {
                Hold::Keeping => paced(KEEPING, pace),
                Hold::Verdict => paced(VERDICT, pace),
                Hold::Handover => paced(HANDOVER, pace),
                Hold::Praise => paced(PRAISE, pace),
                Hold::Ending => QUIET,
            },
            Phase::AtRest => match cue? {
                Cue::Now => 0,
                Cue::Call => paced(CALL, pace),
                Cue::DecidingCall => paced(DECIDING_CALL, pace),
                Cue::Verdict => paced(VERDICT, pace),
                Cue::Takeover => TAKEOVER,
            },
        };
        Some(Wait { ticket: self.ticket, millis })
    }
}
