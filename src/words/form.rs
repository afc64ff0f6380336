//! The set-up form's own words: it never speaks in a link's.

use super::list;
use crate::options::{
    Ace, Dice, GoalKind, Name, NamedGame, OptionError, OptionErrorKind, Options, Seating, Spelled,
};
use crate::rules::{Finish, First, Keep, Level, MAX_NAME_CHARS, RuleConflict, Scoring, Ties};
use crate::text::shortened;

/// More than this in one message are counted instead.
const MOST_QUOTED: usize = 5;

pub fn about(game: &NamedGame) -> &'static str {
    match game.name {
        "classic" => "Counts for your record",
        "running-total" => "Scores add up",
        "race" => "Add up to get there",
        "lives" => "Worst loses a counter",
        "low" => "Keep the lowest die",
        "ace-seven" => "A one is the best die",
        "carry-over" => "Ties build a pot",
        _ => "Best takes each round",
    }
}

pub fn label(name: Name) -> &'static str {
    match name {
        Name::Goal => "Played for",
        Name::Rounds => "Rounds",
        Name::Target => "Target",
        Name::Lives => "Counters each",
        Name::Finish => "When the target is reached",
        Name::Dice => "Dice",
        Name::Scoring => "Scoring",
        Name::Keep => "Keep",
        Name::Ace => "A one counts",
        Name::Ties => "A tied round",
        Name::Level => "A level match",
        Name::First => "Who starts",
        Name::Bonuses => "Bonuses for three alike and a pair",
        Name::Rotate => "The start passes left each round",
        other => other.text(),
    }
}

/// Each choice's spelling with its name in the form, and the spelling of the one that is chosen.
pub type Menu = (Vec<(&'static str, &'static str)>, &'static str);

/// None for a rule that is a number or a switch.
pub fn choices(name: Name, options: &Options) -> Option<Menu> {
    fn menu<T: Spelled>(name: Name, options: &Options, words: fn(T) -> &'static str) -> Menu {
        let choices = T::VALUES.iter().map(|&value| (value.text(), words(value))).collect();
        (choices, options.choice_or(name, T::VALUES[0]).text())
    }
    Some(match name {
        Name::Goal => menu(name, options, |goal| match goal {
            GoalKind::Rounds => "Most points",
            GoalKind::FirstTo => "First to a number of points",
            GoalKind::Total => "Best grand total",
            GoalKind::Race => "A race to a total",
            GoalKind::Lives => "Lives",
        }),
        Name::Finish => menu(name, options, |finish| match finish {
            Finish::Round => "The round is finished",
            Finish::AtOnce => "The race ends at once",
        }),
        Name::Dice => menu(name, options, |dice| match dice {
            Dice::Two => "Two",
            Dice::Three => "Three",
            Dice::Four => "Four",
        }),
        Name::Scoring => menu(name, options, |scoring| match scoring {
            Scoring::Addition => "Addition",
            Scoring::Multiplication => "Multiplication",
        }),
        Name::Keep => menu(name, options, |keep| match keep {
            Keep::High => "The highest die",
            Keep::Low => "The lowest die",
        }),
        Name::Ace => menu(name, options, |ace| match ace {
            Ace::One => "One",
            Ace::Seven => "Seven",
        }),
        Name::Ties => menu(name, options, |ties| match ties {
            Ties::Nobody => "Scores nobody",
            Ties::Again => "Goes to a tie-break",
            Ties::Split => "Is shared",
            Ties::Carry => "Goes into a pot",
        }),
        Name::Level => menu(name, options, |level| match level {
            Level::Total => "Goes to the grand total",
            Level::Round => "Goes to an extra round",
        }),
        Name::First => menu(name, options, |first| match first {
            First::Seat => "The first seat",
            First::RollOff => "The winner of a roll-off",
        }),
        _ => return None,
    })
}

pub fn refusal(error: &OptionError) -> String {
    match &error.0.kind {
        OptionErrorKind::Refused(RuleConflict::LowRace) => {
            "The lowest die cannot be kept in a race: the worst player would get there first. Keep the highest, or choose another game.".into()
        }
        OptionErrorKind::Refused(RuleConflict::Bonuses) => {
            "Bonuses are made for three dice, addition, and a one that counts one. Choose those, or turn bonuses off.".into()
        }
        OptionErrorKind::Number(range) => {
            format!("“{}” needs a whole number from {} to {}.", label(error.0.name), range.start(), range.end())
        }
        // A form's menus can give no other.
        _ => super::problems::option(error),
    }
}

/// A few of them in full, and a count of the rest.
pub(super) fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let others = items.len().saturating_sub(MOST_QUOTED);
    let more = (others > 0).then(|| format!("{others} more"));
    list(&items.take(MOST_QUOTED).chain(more).collect::<Vec<_>>(), " and ")
}

pub(super) fn quoted(name: &str) -> String {
    format!("“{}”", shortened(name, 2 * MAX_NAME_CHARS))
}

pub fn long_names(seating: &Seating) -> Option<String> {
    let places = Some(seating.too_long()).filter(|places| !places.is_empty())?;
    let name =
        |place: usize| format!("{} in seat {}", quoted(&seating.seats()[place].name), place + 1);
    Some(format!(
        "A name can have up to {MAX_NAME_CHARS} characters. Shorten {}.",
        some_of(places.into_iter().map(name))
    ))
}
