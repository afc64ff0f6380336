//! The one text form of rules, seats and throws, used by links, embed attributes and saves.

mod digits;
mod error;
mod games;
mod link;
mod mark;
mod seating;
mod seats;
mod setup;
mod spelling;
mod state;
#[cfg(test)]
mod tests;
mod vocabulary;
pub mod wear;

use std::fmt;
use std::ops::RangeInclusive;

pub use digits::{plain_digit, plain_digits};
pub use error::{OptionError, OptionErrorKind};
pub use games::{GAMES, NamedGame, nearest_game};
pub use link::{Compare, Link, MAX_LINK_FACES, Pace, Plan, Preferences, Theme, View, read_faces};
pub use mark::Mark;
pub use seating::{Seating, TypedSeat};
pub(crate) use spelling::spell;
pub use spelling::{Ace, Dice, GoalKind, Spelled, same_word};
pub use state::{MESSAGE_SOURCE, state_message, title_message};
pub use vocabulary::{Name, range};

use crate::look::{Colour, Font, Look};
use crate::rules::Scoring;

/// Options as they were given: known names only, each once, with values not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(Name, String)>);

impl Options {
    /// Reads `game=lives&players=Ada,Ben`, as the game writes it. Unknown names are dropped, and of
    /// repeats the last holds. Whatever a person may have handled goes to [`Options::of_link`] instead.
    pub fn parse(text: &str) -> Options {
        let mut options = Options::default();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            Name::find(&name).inspect(|&name| options.set(name, &value));
        }
        options
    }

    pub fn get(&self, name: Name) -> Option<&str> {
        self.iter().find(|option| option.0 == name).map(|option| option.1)
    }

    /// The same, but an empty value is none: a site's template writes one for a field left blank.
    pub fn given(&self, name: Name) -> Option<&str> {
        self.get(name).filter(|value| !value.is_empty())
    }

    pub fn set(&mut self, name: Name, value: &str) {
        let value = if name == Name::Players { value.into() } else { plain_digits(value) };
        match self.0.iter_mut().find(|option| option.0 == name) {
            Some(option) => option.1 = value,
            None => self.0.push((name, value)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Name, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn with(&self, name: Name, value: &str) -> Options {
        let mut options = self.clone();
        options.set(name, value);
        options
    }

    pub fn without(&self, name: Name) -> Options {
        self.filter(|other| other != name)
    }

    pub fn filter(&self, wanted: impl Fn(Name) -> bool) -> Options {
        Options(self.0.iter().filter(|option| wanted(option.0)).cloned().collect())
    }

    /// These options, overridden by `upper`.
    pub fn under(&self, upper: &Options) -> Options {
        let mut options = self.clone();
        upper.iter().for_each(|(name, value)| options.set(name, value));
        options
    }

    /// The value of an option that is a choice, and its first if it is not given.
    pub fn choice<T: Spelled>(&self, name: Name) -> Result<T, OptionError> {
        let Some(given) = self.get(name) else { return Ok(T::VALUES[0]) };
        T::find(given).ok_or_else(|| OptionError::new(name, OptionErrorKind::Choice, given))
    }

    /// The same, with `default` for a value that is missing or wrong.
    pub fn choice_or<T: Spelled>(&self, name: Name, default: T) -> T {
        self.get(name).and_then(T::find).unwrap_or(default)
    }

    fn number(&self, name: Name, range: RangeInclusive<usize>) -> Result<usize, OptionError> {
        let given = self.get(name).unwrap_or_default();
        let number = given.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| OptionError::new(name, OptionErrorKind::Number(range), given))
    }

    /// Whether a remembered or linked setting has a value that it takes.
    pub fn check_setting(&self, name: Name) -> Result<(), OptionError> {
        match name {
            Name::Scoring => self.choice::<Scoring>(name).map(drop),
            Name::Theme => self.choice::<Theme>(name).map(drop),
            Name::Pace => self.choice::<Pace>(name).map(drop),
            // An unknown language is English.
            Name::Lang => Ok(()),
            Name::Font if self.given(name).is_none() => Ok(()),
            Name::Font => self.choice::<Font>(name).map(drop),
            _ if name.is_colour() => match self.given(name) {
                Some(given) if Colour::read(given).is_none() => {
                    Err(OptionError::new(name, OptionErrorKind::Colour, given))
                }
                _ => Ok(()),
            },
            _ => self.choice::<bool>(name).map(drop),
        }
    }

    /// Choosing no language takes back the choice of one.
    pub fn without_blank_language(&self) -> Options {
        self.filter(|name| name != Name::Lang || self.given(name).is_some())
    }

    /// What goes along to the next game: a link's pace or theme, unless that is what is wrong with it.
    pub fn lasting(&self) -> Options {
        self.filter(|name| name.is_lasting() && self.check_setting(name).is_ok())
    }

    pub fn check_settings(&self) -> Result<(), OptionError> {
        self.iter()
            .filter(|option| option.0.is_lasting())
            .try_for_each(|(name, _)| self.check_setting(name))
    }

    /// Leaves out any value that is wrong.
    pub fn look(&self) -> Look {
        let colour = |name| self.get(name).and_then(Colour::read);
        Look {
            accent: colour(Name::Accent),
            felt: colour(Name::Felt),
            paper: colour(Name::Paper),
            ink: colour(Name::Ink),
            font: self.get(Name::Font).and_then(Font::find),
        }
    }
}

impl fmt::Display for Options {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (name, value)) in self.iter().enumerate() {
            write!(out, "{}{}=", if place > 0 { "&" } else { "" }, name.text())?;
            for piece in form_urlencoded::byte_serialize(value.as_bytes()) {
                // Commas are safe in a fragment, and lists are easier to read with them.
                out.write_str(if piece == "%2C" { "," } else { piece })?;
            }
        }
        Ok(())
    }
}
