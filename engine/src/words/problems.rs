//! What is wrong with a link, and what would put it right.

use super::{one_of, shortened};
use crate::game::Misthrow;
use crate::options::{GAMES, MAX_LINK_FACES, Name, OptionError, OptionErrorKind};
use crate::rules::{MAX_NAME_CHARS, RuleConflict, SEAT_COUNTS};
use crate::say;

/// Enough of a wrong value to recognise it by.
pub(super) const QUOTED_CHARS: usize = 30;

pub fn option(error: &OptionError) -> String {
    let (option, given) = (error.name, shortened(&error.given, QUOTED_CHARS));
    let has_value = !given.is_empty();
    match error.kind {
        OptionErrorKind::Choice => {
            let choices = match option {
                Name::Game => one_of(GAMES.iter().map(|game| game.name.into())),
                _ => one_of(option.choices().iter().map(|&choice| choice.into())),
            };
            say!(wrong_choice, option, choices, has_value, given)
        }
        OptionErrorKind::Number(ref range) => {
            let (least, most) = (*range.start(), *range.end());
            say!(wrong_number, option, least, most, has_value, given)
        }
        OptionErrorKind::SeatCount => {
            let (least, most) = SEAT_COUNTS.into_inner();
            say!(wrong_seat_count, least, most, has_value, given)
        }
        OptionErrorKind::LongName => say!(wrong_long_name, most = MAX_NAME_CHARS, given),
        OptionErrorKind::SeatNumber { seats } => say!(wrong_seat_number, option, seats, given),
        OptionErrorKind::ComputerLearner => say!(wrong_learner, given),
        OptionErrorKind::Refused(RuleConflict::LowRace) => say!(wrong_low_race),
        OptionErrorKind::Refused(RuleConflict::Bonuses) => say!(wrong_bonuses),
        OptionErrorKind::NotAFace => say!(wrong_face, given),
        OptionErrorKind::TooManyFaces => say!(wrong_too_many_faces, most = MAX_LINK_FACES),
        OptionErrorKind::Misthrown(Misthrow::MatchOver { after_faces }) => {
            say!(wrong_past_the_end, faces = after_faces)
        }
        OptionErrorKind::Misthrown(Misthrow::WrongCount { due, given }) => {
            say!(wrong_part_of_throw, due, given)
        }
        OptionErrorKind::NotOneTurn { due, given } => say!(wrong_not_one_turn, due, given),
        OptionErrorKind::NotAFigure => say!(wrong_not_a_figure),
        OptionErrorKind::Colour => say!(wrong_colour, option, given),
        OptionErrorKind::Mark => say!(wrong_mark, given),
    }
}
