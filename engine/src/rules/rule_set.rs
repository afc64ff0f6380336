//! A whole set of rules, and the mixes that are refused.

use super::{Keep, Scoring, TurnRules};

/// What a tie for the best score in a round means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Nobody,
    Again,
    Split,
    Carry,
}

/// What settles a match that ends with several seats level at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Total,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Seat,
    RollOff,
}

/// When a race ends, once a seat has reached the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Round,
    AtOnce,
}

/// Each goal holds only the rulings that it can call on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Rounds { rounds: usize, ties: Ties, level: Level },
    FirstTo { target: usize, ties: Ties, level: Level },
    Total { rounds: usize, level: Level },
    Race { target: usize, finish: Finish, level: Level },
    Lives { lives: usize },
}

impl Goal {
    pub fn rounds(self) -> Option<usize> {
        match self {
            Goal::Rounds { rounds, .. } | Goal::Total { rounds, .. } => Some(rounds),
            _ => None,
        }
    }

    pub fn target(self) -> Option<usize> {
        match self {
            Goal::FirstTo { target, .. } | Goal::Race { target, .. } => Some(target),
            _ => None,
        }
    }

    pub fn lives(self) -> Option<usize> {
        match self {
            Goal::Lives { lives } => Some(lives),
            _ => None,
        }
    }

    /// The tie ruling, which every goal that gives points has.
    pub fn ties(self) -> Option<Ties> {
        match self {
            Goal::Rounds { ties, .. } | Goal::FirstTo { ties, .. } => Some(ties),
            _ => None,
        }
    }

    /// The target of a race that ends with the turn that reaches it.
    pub fn ends_at_once(self) -> Option<u64> {
        match self {
            Goal::Race { target, finish: Finish::AtOnce, .. } => Some(target as u64),
            _ => None,
        }
    }

    /// The ruling on a level match, where a match can end level.
    pub fn level(self) -> Option<Level> {
        match self {
            Goal::Lives { .. } | Goal::Race { finish: Finish::AtOnce, .. } => None,
            Goal::Rounds { level, .. }
            | Goal::FirstTo { level, .. }
            | Goal::Total { level, .. }
            | Goal::Race { level, .. } => Some(level),
        }
    }

    /// Whether the grand total is what counts, so that no round is taken or lost.
    pub fn adds_up(self) -> bool {
        matches!(self, Goal::Total { .. } | Goal::Race { .. })
    }

    pub fn is_race(self) -> bool {
        matches!(self, Goal::Race { .. })
    }

    /// Whether a tie in round number `round` is thrown again.
    pub fn breaks_tie_in(self, round: usize) -> bool {
        match self.ties() {
            Some(Ties::Again) => true,
            // The pot must not be left on the table.
            Some(Ties::Carry) => self.rounds() == Some(round),
            Some(_) => false,
            None => self.lives().is_some(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleConflict {
    LowRace,
    Bonuses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    turn: TurnRules,
    goal: Goal,
    first: First,
    rotate: bool,
}

impl Rules {
    pub fn new(
        mut turn: TurnRules,
        goal: Goal,
        first: First,
        rotate: bool,
    ) -> Result<Rules, RuleConflict> {
        turn.bonuses &= goal.is_race();
        if goal.is_race() && turn.keep == Keep::Low {
            return Err(RuleConflict::LowRace);
        }
        if turn.bonuses && turn != (TurnRules { bonuses: true, ..TurnRules::STANDARD }) {
            return Err(RuleConflict::Bonuses);
        }
        Ok(Rules { turn, goal, first, rotate })
    }

    pub fn classic(scoring: Scoring) -> Rules {
        Rules {
            turn: TurnRules { scoring, ..TurnRules::STANDARD },
            goal: Goal::Rounds { rounds: 5, ties: Ties::Nobody, level: Level::Total },
            first: First::Seat,
            rotate: false,
        }
    }

    pub fn turn(&self) -> TurnRules {
        self.turn
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Which end of the scores a round picks: the winner's, or in a game of lives the loser's.
    pub fn round_seeks(&self) -> Keep {
        if self.goal.lives().is_some() { self.turn.keep.opposite() } else { self.turn.keep }
    }

    pub fn first(&self) -> First {
        self.first
    }

    pub fn rotate(&self) -> bool {
        self.rotate
    }
}
