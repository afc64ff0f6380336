//! The one text form of rules, seats and throws, used by links, embed attributes and saves.

mod error;
mod games;
mod link;
mod seats;
mod setup;
mod state;
mod vocabulary;

use std::fmt;

pub use error::{OptionError, Problem};
pub use games::{GAMES, NamedGame, nearest_game};
pub use link::{Link, MAX_LINK_FACES, Pace, Preferences, View, read_faces};
pub use state::state_message;
pub use vocabulary::{Name, range};

/// Options as they were given: known names only, each once, with values not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(Name, String)>);

impl Options {
    /// Reads `game=lives&players=Ada,Ben`. Unknown names are dropped, and of repeats the last holds.
    pub fn parse(text: &str) -> Options {
        let mut options = Options::default();
        let text = text.trim_start_matches(['#', '?']);
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            // A link copied out of a page's source still has its ampersands escaped.
            if let Some(name) = Name::find(name.strip_prefix("amp;").unwrap_or(&name)) {
                options.set(name, value.trim());
            }
        }
        options
    }

    pub fn get(&self, name: Name) -> Option<&str> {
        self.iter().find(|option| option.0 == name).map(|option| option.1)
    }

    pub fn set(&mut self, name: Name, value: &str) {
        match self.0.iter_mut().find(|option| option.0 == name) {
            Some(option) => option.1 = value.into(),
            None => self.0.push((name, value.into())),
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
        self.filter(&|other| other != name)
    }

    pub fn filter(&self, wanted: &dyn Fn(Name) -> bool) -> Options {
        Options(self.0.iter().filter(|option| wanted(option.0)).cloned().collect())
    }

    /// These options, overridden by `upper`.
    pub fn under(&self, upper: &Options) -> Options {
        let mut options = self.clone();
        upper.iter().for_each(|(name, value)| options.set(name, value));
        options
    }

    /// The place of this option's value among its choices, the first if it is not given.
    pub fn choice(&self, name: Name) -> Result<usize, OptionError> {
        let Some(value) = self.get(name) else { return Ok(0) };
        name.find_choice(value).ok_or_else(|| OptionError::new(name, Problem::Choice, value))
    }

    pub fn is_on(&self, name: Name) -> Result<bool, OptionError> {
        Ok(self.choice(name)? == 1)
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
