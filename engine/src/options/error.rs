//! What can be wrong with an option.

use std::ops::RangeInclusive;

use super::Name;
use crate::game::Misthrow;
use crate::rules::RuleConflict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionErrorKind {
    Choice,
    Number(RangeInclusive<usize>),
    SeatCount,
    LongName,
    SeatNumber { seats: usize },
    ComputerLearner,
    Refused(RuleConflict),
    NotAFace,
    TooManyFaces,
    Misthrown(Misthrow),
    NotOneTurn { due: usize, given: usize },
    NotAFigure,
    Colour,
    Mark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError {
    pub name: Name,
    pub kind: OptionErrorKind,
    pub given: String,
}

impl OptionError {
    pub fn new(name: Name, kind: OptionErrorKind, given: &str) -> OptionError {
        OptionError { name, kind, given: given.into() }
    }
}

impl From<Misthrow> for OptionError {
    fn from(misthrow: Misthrow) -> OptionError {
        OptionError::new(Name::Throws, OptionErrorKind::Misthrown(misthrow), "")
    }
}

impl From<RuleConflict> for OptionError {
    fn from(refusal: RuleConflict) -> OptionError {
        let name = match refusal {
            RuleConflict::LowRace => Name::Keep,
            RuleConflict::Bonuses => Name::Bonuses,
        };
        OptionError::new(name, OptionErrorKind::Refused(refusal), "")
    }
}
