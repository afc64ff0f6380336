//! The names of the options, and the values that each takes.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Game,
    Players,
    Computers,
    OneDie,
    Dice,
    Keep,
    Ace,
    Scoring,
    Goal,
    Rounds,
    Lives,
    Target,
    Ties,
    Level,
    First,
    Bonuses,
    Rotate,
    Practice,
    RealDice,
    Throws,
    View,
    Embed,
    Theme,
    Pace,
    Sound,
    Odds,
}

const SWITCH: &[&str] = &["off", "on"];

/// In the order of [`Name`]. Choices are in the order of the types that they stand for.
const VOCABULARY: [(Name, &str, &[&str]); 26] = [
    (Name::Game, "game", &[]),
    (Name::Players, "players", &[]),
    (Name::Computers, "computers", &[]),
    (Name::OneDie, "one-die", &[]),
    (Name::Dice, "dice", &["2", "3", "4"]),
    (Name::Keep, "keep", &["high", "low"]),
    (Name::Ace, "ace", &["1", "7"]),
    (Name::Scoring, "scoring", &["addition", "multiplication"]),
    (Name::Goal, "goal", &["rounds", "first-to", "total", "race", "lives"]),
    (Name::Rounds, "rounds", &[]),
    (Name::Lives, "lives", &[]),
    (Name::Target, "target", &[]),
    (Name::Ties, "ties", &["nobody", "again", "split", "carry"]),
    (Name::Level, "level", &["total", "round"]),
    (Name::First, "first", &["seat", "roll-off"]),
    (Name::Bonuses, "bonuses", SWITCH),
    (Name::Rotate, "rotate", SWITCH),
    (Name::Practice, "practice", SWITCH),
    (Name::RealDice, "real-dice", SWITCH),
    (Name::Throws, "throws", &[]),
    (Name::View, "view", &["play", "odds", "rules"]),
    (Name::Embed, "embed", SWITCH),
    (Name::Theme, "theme", &["auto", "light", "dark"]),
    (Name::Pace, "pace", &["relaxed", "brisk", "instant"]),
    (Name::Sound, "sound", SWITCH),
    (Name::Odds, "odds", SWITCH),
];

impl Name {
    pub fn find(text: &str) -> Option<Name> {
        VOCABULARY.iter().find(|entry| same_word(entry.1, text)).map(|entry| entry.0)
    }

    pub fn text(self) -> &'static str {
        VOCABULARY[self as usize].1
    }

    /// The values of an option that is a choice. Numbers and lists have none.
    pub fn choices(self) -> &'static [&'static str] {
        VOCABULARY[self as usize].2
    }

    pub fn is_switch(self) -> bool {
        self.choices() == SWITCH
    }

    pub fn find_choice(self, value: &str) -> Option<usize> {
        let place = |words: &[&str]| words.iter().position(|word| same_word(word, value));
        // A minus sign is no stray hyphen.
        if value.starts_with('-') {
            None
        } else if self.is_switch() {
            place(&["off", "on", "false", "true", "no", "yes", "0", "1"]).map(|found| found % 2)
        } else {
            place(self.choices())
        }
    }

    pub fn is_seating(self) -> bool {
        matches!(self, Name::Players | Name::Computers | Name::OneDie)
    }

    /// Whether the option is part of the rules and seats.
    pub fn is_setup(self) -> bool {
        self as usize <= Name::RealDice as usize
    }

    /// Whether the option is about how the game is shown, whichever game it is.
    pub fn is_preference(self) -> bool {
        self as usize >= Name::Theme as usize
    }
}

/// The numbers that `rounds`, `lives` or `target` may be.
pub fn range(name: Name, in_race: bool) -> RangeInclusive<usize> {
    match name {
        Name::Lives => 1..=9,
        Name::Target if in_race => 10..=999,
        Name::Target => 1..=20,
        _ => 1..=99,
    }
}

/// Compares as a reader would: `Roll off` is `roll-off`.
pub fn same_word(known: &str, given: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let meant = text.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != '_');
        meant.map(|c| c.to_ascii_lowercase())
    }
    letters(known).eq(letters(given))
}
