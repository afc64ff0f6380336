//! How each choice is spelled in links and saves. These words are public, and never change.

use super::{Compare, Name, Pace, Plan, Theme, View};
use crate::look::Font;
use crate::rules::{Finish, First, Keep, Level, Practice, Scoring, Ties};

pub trait Spelled: Copy + 'static {
    const VALUES: &[Self];
    /// One for each of [`Self::VALUES`].
    const WORDS: &[&str];

    fn text(self) -> &'static str;

    fn find(given: &str) -> Option<Self> {
        Self::VALUES.get(place_among(Self::WORDS, given)?).copied()
    }
}

/// Pairs every variant of an enum with its word. Leaving one out does not compile.
macro_rules! spell {
    ($type:ident { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $crate::options::Spelled for $type {
            const VALUES: &[Self] = &[$($type::$variant),+];
            const WORDS: &[&str] = &[$($word),+];

            fn text(self) -> &'static str {
                match self {
                    $($type::$variant => $word),+
                }
            }
        }
    };
}
pub(crate) use spell;

/// The value of `goal`. A [`crate::rules::Goal`] has its numbers and rulings too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Rounds,
    FirstTo,
    Total,
    Race,
    Lives,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    Two = 2,
    Three = 3,
    Four = 4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ace {
    One,
    Seven,
}

spell!(Ace { One => "1", Seven => "7" });
spell!(Compare { Off => "off", Plain => "plain" });
spell!(Dice { Two => "2", Three => "3", Four => "4" });
spell!(Finish { Round => "round", AtOnce => "at-once" });
spell!(First { Seat => "seat", RollOff => "roll-off" });
spell!(Font { Sans => "sans", Serif => "serif" });
spell!(GoalKind { Rounds => "rounds", FirstTo => "first-to", Total => "total", Race => "race", Lives => "lives" });
spell!(Keep { High => "high", Low => "low" });
spell!(Level { Total => "total", Round => "round" });
spell!(Pace { Relaxed => "relaxed", Brisk => "brisk", Instant => "instant" });
spell!(Plan { Sums => "sums", Odds => "odds" });
spell!(Scoring { Addition => "addition", Multiplication => "multiplication" });
spell!(Theme { Auto => "auto", Light => "light", Dark => "dark" });
spell!(Ties { Nobody => "nobody", Again => "again", Split => "split", Carry => "carry" });
spell!(View {
    Play => "play",
    Odds => "odds",
    Rules => "rules",
    Teach => "teach",
    Embed => "embed",
    Turn => "turn",
    Chart => "chart",
    Scores => "scores",
    KeptDice => "kept-dice",
});

impl Spelled for bool {
    const VALUES: &[bool] = &[false, true];
    const WORDS: &[&str] = &["off", "on"];

    fn text(self) -> &'static str {
        if self { "on" } else { "off" }
    }

    fn find(given: &str) -> Option<bool> {
        let is_among = |words| place_among(words, given).is_some();
        let is_on = is_among(&["on", "true", "yes", "1"]);
        (is_on || is_among(&["off", "false", "no", "0"])).then_some(is_on)
    }
}

impl Spelled for Practice {
    const VALUES: &[Practice] = &[Practice::Off, Practice::On, Practice::Pick];
    const WORDS: &[&str] = &["off", "on", "pick"];

    fn text(self) -> &'static str {
        Self::WORDS[self as usize]
    }

    fn find(given: &str) -> Option<Practice> {
        match bool::find(given) {
            Some(is_on) => Some(if is_on { Practice::On } else { Practice::Off }),
            None => same_word(Practice::Pick.text(), given).then_some(Practice::Pick),
        }
    }
}

impl Name {
    /// The words that an option takes. Games, numbers, lists and colours have none here.
    pub fn choices(self) -> &'static [&'static str] {
        use Name::*;
        match self {
            Ace => self::Ace::WORDS,
            Compare => self::Compare::WORDS,
            Dice => self::Dice::WORDS,
            Finish => self::Finish::WORDS,
            First => self::First::WORDS,
            Font => crate::look::Font::WORDS,
            Goal => GoalKind::WORDS,
            Keep => self::Keep::WORDS,
            Level => self::Level::WORDS,
            Pace => self::Pace::WORDS,
            Plan => self::Plan::WORDS,
            Practice => self::Practice::WORDS,
            Scoring => self::Scoring::WORDS,
            Theme => self::Theme::WORDS,
            Ties => self::Ties::WORDS,
            View => self::View::WORDS,
            Bonuses | Rotate | RealDice => bool::WORDS,
            Embed | Sound | Odds | Panels | Reveal => bool::WORDS,
            Game | Players | Computers | OneDie | Rounds | Lives | Target | Throws | Step => &[],
            Lang | Learners | Answers | Names | Mark | Accent | Felt | Paper | Ink => &[],
        }
    }
}

fn place_among(words: &[&str], given: &str) -> Option<usize> {
    // A minus sign is no stray hyphen.
    let is_negative = given.starts_with('-') && given.ends_with(|c: char| c.is_ascii_digit());
    words.iter().position(|word| !is_negative && same_word(word, given))
}

/// Compares as a reader would: `Roll off` is `roll-off`.
pub fn same_word(known: &str, given: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let meant = text.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != '_');
        meant.map(|c| c.to_ascii_lowercase())
    }
    letters(known).eq(letters(given))
}
