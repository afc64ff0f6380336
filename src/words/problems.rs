//! What went wrong, and what would put it right.

use super::list;
use super::numbers::grouped;
use crate::game::Misthrow;
use crate::options::{GAMES, MAX_LINK_FACES, Name, OptionError, OptionErrorKind, Spelled};
use crate::rules::{MAX_NAME_CHARS, RuleConflict, SEAT_COUNTS};

pub const NO_DICE: &str = "This browser’s random number generator (Web Crypto) failed, so no dice were thrown. \
    The match is as it was: try again.";

pub fn option(OptionError(error): &OptionError) -> String {
    let takes = match &error.kind {
        OptionErrorKind::Choice => {
            let choices: Vec<String> = match error.name {
                Name::Game => GAMES.iter().map(|game| game.name.into()).collect(),
                name => name.choices().iter().map(|&choice| choice.into()).collect(),
            };
            list(&choices, " or ")
        }
        OptionErrorKind::Number(range) => format!("a whole number from {} to {}", range.start(), range.end()),
        OptionErrorKind::SeatCount => {
            format!("{} to {} seats, as a count or as names between commas", SEAT_COUNTS.start(), SEAT_COUNTS.end())
        }
        OptionErrorKind::LongName => format!("names of up to {MAX_NAME_CHARS} characters"),
        OptionErrorKind::SeatNumber { seats } => format!("seat numbers from 1 to {seats} between commas"),
        OptionErrorKind::Refused(RuleConflict::LowRace) => {
            "only high in a race (goal=race): with low, the worst player would reach the target first".into()
        }
        OptionErrorKind::Refused(RuleConflict::Bonuses) => {
            "on only in a race with three dice, addition and ace=1, which the bonus scores are made for".into()
        }
        OptionErrorKind::NotAFace => "faces from 1 to 6".into(),
        OptionErrorKind::TooManyFaces => format!("up to {} faces", grouped(MAX_LINK_FACES as u64)),
        OptionErrorKind::Misthrown(Misthrow::MatchOver { after_faces }) => {
            format!("the faces of one match, and this one is over after the first {after_faces}")
        }
        OptionErrorKind::Misthrown(Misthrow::WrongCount { due, given }) => {
            format!("whole throws, and the last has only {given} of its {due} faces")
        }
        OptionErrorKind::NotOneTurn { due, given } => {
            format!("one whole turn for view=turn, with no roll-off: here that is {due} faces, not {given}")
        }
        OptionErrorKind::Colour => "a colour of three or six hex digits, such as #1d6b4f".into(),
        OptionErrorKind::Mark => "a score up to 255, or a range such as 15-18".into(),
    };
    let given =
        if error.given.is_empty() { String::new() } else { format!(", not “{}”", error.given) };
    format!("The option “{}” takes {takes}{given}.", error.name.text())
}
