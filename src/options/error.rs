//! What can be wrong with an option.

use std::ops::RangeInclusive;

use super::Name;
use crate::game::Misthrow;
use crate::rules::Refusal;

/// Enough of a wrong value to recognise it by.
const QUOTED_CHARS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Choice,
    Number(RangeInclusive<usize>),
    SeatCount,
    LongName,
    SeatNumber { seats: usize },
    Refused(Refusal),
    NotAFace,
    TooManyFaces,
    Misthrown(Misthrow),
    NotOneTurn { due: usize, given: usize },
    Colour,
    Mark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wrong {
    pub name: Name,
    pub problem: Problem,
    pub given: String,
}

/// Boxed, because every reader of an option passes it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError(pub Box<Wrong>);

impl OptionError {
    pub fn new(name: Name, problem: Problem, value: &str) -> OptionError {
        let mut given: String = value.chars().take(QUOTED_CHARS).collect();
        if given.len() < value.len() {
            given.push('…');
        }
        OptionError(Box::new(Wrong { name, problem, given }))
    }
}

impl From<Misthrow> for OptionError {
    fn from(misthrow: Misthrow) -> OptionError {
        OptionError::new(Name::Throws, Problem::Misthrown(misthrow), "")
    }
}

impl From<Refusal> for OptionError {
    fn from(refusal: Refusal) -> OptionError {
        let name = match refusal {
            Refusal::LowRace => Name::Keep,
            Refusal::Bonuses => Name::Bonuses,
        };
        OptionError::new(name, Problem::Refused(refusal), "")
    }
}
