//! What a throw can bring about.

use super::Stage;
use crate::rules::{SeatSet, Throw, Turn};

/// A throw, and the turn as it left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seat: usize,
    pub stage: Stage,
    pub round: usize,
    pub throw: Throw,
    pub turn: Turn,
}

/// How a round was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The seat takes the round's point, and `pot` more.
    Won {
        seat: usize,
        pot: usize,
    },
    Nobody,
    Split(SeatSet),
    /// The point joins the pot, which now holds `pot`.
    Carried {
        pot: usize,
    },
    /// The scores went on to the grand totals, which these seats lead.
    Added {
        leaders: SeatSet,
        total: u64,
    },
    LostCounter {
        seat: usize,
        left: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// The goal's own measure: points, grand total or counters.
    Goal,
    GrandTotal,
    ExtraRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// More than one is a draw.
    pub winners: SeatSet,
    /// The seats that the goal's own measure put at the top.
    pub level: SeatSet,
    pub decider: Decider,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Threw(Played),
    Starts(usize),
    /// These seats tied in a contest of stage `after`, and go again.
    Tied {
        seats: SeatSet,
        after: Stage,
    },
    RoundOver {
        round: usize,
        ruling: Ruling,
    },
    /// These seats ended level, and play an extra round.
    Level(SeatSet),
    Over(Outcome),
}
