//! Which message to say, and with what. The words themselves are in `engine/messages`.

pub mod calls;
#[cfg(not(target_family = "wasm"))]
pub mod catalogues;
pub mod chances;
pub mod direction;
pub mod figures;
pub mod form;
pub mod frames;
pub mod games;
pub mod hints;
pub mod language;
pub mod lesson;
pub mod match_play;
pub mod messages;
pub mod numbers;
pub mod pasting;
pub mod practice;
pub mod problems;
pub mod results;
pub mod rules;
pub mod storage;
pub mod table;
#[cfg(test)]
mod tests;
pub mod verdicts;

use std::cmp::Reverse;

use self::language::Joint;
use self::messages::{Argument, STRESS};
use crate::rules::{SeatName, SeatSet, Setup};
use crate::say;

/// More names than this in one sentence are counted instead.
pub const MOST_NAMED: usize = 4;

/// A seat's name as it is shown. Links and saves have its spelling instead.
pub fn name(name: &SeatName) -> String {
    match *name {
        SeatName::You => say!(seat_you),
        SeatName::Computer(None) => say!(seat_computer),
        SeatName::Computer(Some(number)) => say!(seat_computer_numbered, number),
        SeatName::Player(number) => say!(seat_player, number),
        SeatName::FirstAtTable(table) => say!(seat_first_at_table, table),
        SeatName::Typed(ref typed) => typed.clone(),
    }
}

impl Argument for &SeatName {
    fn written(&self) -> String {
        match self {
            SeatName::Typed(typed) => direction::typed_name(typed),
            _ => name(self),
        }
    }

    fn is(&self, key: &str) -> bool {
        **self == SeatName::You && key == "you"
    }
}

pub fn names(setup: &Setup, seats: SeatSet) -> String {
    match seats.count() {
        ..=MOST_NAMED => all_of(seats.iter().map(|seat| setup.name(seat).written())),
        count => say!(many_players, count),
    }
}

/// `text` in parts, each with whether it is a name that was typed for this table.
pub fn around_names<'a>(setup: &Setup, text: &'a str) -> Vec<(&'a str, bool)> {
    let mut found = Vec::new();
    for seat in &setup.seats {
        let SeatName::Typed(name) = &seat.name else { continue };
        // Only a script with capitals has words that a name could be the start or the end of.
        let is_in_word = |letter: char| letter.is_lowercase() || letter.is_uppercase();
        // Such letters join, and a word must not be parted for a name that it happens to hold.
        let is_among_own_letters =
            direction::is_right_to_left() && direction::has_right_to_left(name);
        found.extend(
            text.match_indices(name.as_str()).map(|(at, name)| at..at + name.len()).filter(
                |name| {
                    let before = &text[..name.start];
                    !before.ends_with(is_in_word)
                        && !text[name.end..].starts_with(is_in_word)
                        && (!is_among_own_letters
                            || before.ends_with(direction::OWN_WAY)
                            || name.len() == text.len())
                },
            ),
        );
    }
    let (mut parts, mut done) = (Vec::new(), 0);
    while let Some(name) = found
        .iter()
        .filter(|name| name.start >= done)
        .min_by_key(|name| (name.start, Reverse(name.end)))
    {
        parts.extend([(&text[done..name.start], false), (&text[name.clone()], true)]);
        done = name.end;
    }
    parts.push((&text[done..], false));
    parts.retain(|(part, _)| !part.is_empty());
    parts
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    list(items.into_iter().collect(), Joint::And)
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = String>) -> String {
    list(items.into_iter().collect(), Joint::Or)
}

fn list(items: Vec<String>, joint: Joint) -> String {
    match language::translation() {
        Some(translation) => {
            let items = items.into_iter().map(direction::in_sentence).collect();
            translation.conventions.list(items, joint)
        }
        None => listed_by_messages(items, joint),
    }
}

fn listed_by_messages(mut items: Vec<String>, joint: Joint) -> String {
    let last = items.pop().unwrap_or_default();
    match joint {
        _ if items.is_empty() => last,
        Joint::And => say!(list_and, first = in_a_row(items), last),
        Joint::Or => say!(list_or, first = in_a_row(items), last),
    }
}

/// "a, b, c".
pub fn in_a_row(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, next| say!(list_comma, first, next)).unwrap_or_default()
}

/// Whichever of these there are, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let all = sentences.into_iter().flatten();
    all.reduce(|first, next| say!(two_sentences, first, next)).unwrap_or_default()
}

pub fn shortened(text: &str, most_chars: usize) -> String {
    let start: String = text.chars().take(most_chars).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// A message with one part stressed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stressed {
    pub before: String,
    pub stressed: String,
    pub after: String,
}

impl From<String> for Stressed {
    fn from(message: String) -> Stressed {
        let mut parts = message.split(STRESS).map(String::from);
        let mut next = || parts.next().unwrap_or_default();
        Stressed { before: next(), stressed: next(), after: next() }
    }
}

impl Stressed {
    pub fn plain(&self) -> String {
        format!("{}{}{}", self.before, self.stressed, self.after)
    }

    pub fn sentence(&self) -> String {
        say!(as_sentence, words = self.plain())
    }
}
