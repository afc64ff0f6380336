//! What can be wrong with an option.

use std::ops::RangeInclusive;

use super::Name;
use crate::game::Misthrow;
use crate::rules::RuleConflict;
use crate::text::shortened;

/// Enough of a wrong value to recognise it by.
const QUOTED_CHARS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionErrorKind {
    Choice,
    Number(RangeInclusive<usize>),
    SeatCount,
    LongName,
    SeatNumber { seats: usize },
    Refused(RuleConflict),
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
    pub kind: OptionErrorKind,
    pub given: String,
}

/// Boxed, because every reader of an option passes it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError(pub Box<Wrong>);

impl OptionError {
    pub fn new(name: Name, kind: OptionErrorKind, value: &str) -> OptionError {
        OptionError(Box::new(Wrong { name, kind, given: shortened(value, QUOTED_CHARS) }))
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
