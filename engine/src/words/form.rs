//! The forms' own words: they never speak in a link's.

use super::{all_of, names, problems, shortened};
use crate::figures::{WorkedThrow, WorkedTurn};
use crate::options::{Name, OptionError, OptionErrorKind, Seating};
use crate::rules::{MAX_NAME_CHARS, RuleConflict, Seat, SeatSet, Setup, TurnRules};
use crate::say;

/// More than this in one message are counted instead.
const MOST_QUOTED: usize = 5;

/// What the form calls one of [`Name::choices`].
pub fn choice(name: Name, choice: &str) -> String {
    match name {
        Name::Goal => say!(choice_of_goal, choice),
        Name::Finish => say!(choice_of_finish, choice),
        Name::Dice => say!(choice_of_dice, choice),
        Name::Scoring => say!(scoring_name, scoring = choice),
        Name::Keep => say!(choice_of_keep, choice),
        Name::Ace => say!(choice_of_ace, choice),
        Name::Ties => say!(choice_of_ties, choice),
        Name::Level => say!(choice_of_level, choice),
        Name::First => say!(choice_of_first, choice),
        Name::Theme => say!(theme_name, theme = choice),
        Name::Pace => say!(pace_name, pace = choice),
        Name::Font => say!(builder_font_name, font = choice),
        _ => choice.into(),
    }
}

pub fn refusal(error: &OptionError) -> String {
    let typed = || say!(builder_label, option = error.name);
    let given = shortened(&error.given, problems::QUOTED_CHARS);
    match &error.kind {
        OptionErrorKind::Refused(RuleConflict::LowRace) => say!(form_low_race),
        OptionErrorKind::Refused(RuleConflict::Bonuses) => say!(form_bonuses),
        OptionErrorKind::Number(range) => {
            let label = say!(rule_label, option = error.name);
            say!(form_number, label, least = *range.start(), most = *range.end())
        }
        // These are typed in the builder.
        OptionErrorKind::NotAFace => say!(form_face, label = typed(), given),
        &OptionErrorKind::NotOneTurn { due, given } => {
            say!(form_not_one_turn, label = typed(), due, given)
        }
        OptionErrorKind::SeatCount | OptionErrorKind::LongName => {
            say!(form_one_name, label = typed(), most = MAX_NAME_CHARS)
        }
        OptionErrorKind::Mark => say!(form_mark, label = typed(), given),
        OptionErrorKind::Colour => say!(form_colour, label = typed(), given),
        // A form's menus can give no other.
        _ => problems::option(error),
    }
}

/// "4 6 2, 5 1, 3", which is how they may be typed.
pub fn throws(turn: &WorkedTurn) -> String {
    let faces = |throw: &WorkedThrow| {
        throw.dice.iter().map(|face| face.pips().to_string()).collect::<Vec<_>>().join(" ")
    };
    turn.throws.iter().map(faces).collect::<Vec<_>>().join(", ")
}

pub fn turn_in_brief(TurnRules { dice, keep, scoring, .. }: TurnRules) -> String {
    say!(turn_in_brief, dice, keep, scoring)
}

/// A few of them in full, and a count of the rest.
pub(super) fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let count = items.len().saturating_sub(MOST_QUOTED);
    all_of(items.take(MOST_QUOTED).chain((count > 0).then(|| say!(list_more, count))))
}

pub(super) fn quoted(name: &str) -> String {
    say!(quoted, text = shortened(name, 2 * MAX_NAME_CHARS))
}

pub fn long_names(seating: &Seating) -> Option<String> {
    let places = Some(seating.too_long()).filter(|places| !places.is_empty())?;
    let name = |place: usize| {
        say!(name_in_seat, name = quoted(&seating.seats()[place].name), seat = place + 1)
    };
    Some(say!(
        form_long_names,
        most = MAX_NAME_CHARS,
        names = some_of(places.into_iter().map(name))
    ))
}

/// Who practises, in a few words.
pub fn learners(setup: &Setup) -> String {
    match SeatSet::of(&setup.seats, Seat::is_willing) {
        learners if learners == setup.people() => say!(everyone_practises),
        learners => names(setup, learners),
    }
}

/// Each pair is a name as it was, and as it is now.
pub fn same_players(renamed: &[(String, String)]) -> String {
    let change = |(before, now): &(String, String)| {
        say!(name_for_name, now = quoted(now), before = quoted(before))
    };
    say!(same_players, changes = some_of(renamed.iter().map(change)))
}
