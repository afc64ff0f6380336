//! All that a link can ask for: a game, its throws, a view, and how to show them.

use std::rc::Rc;

use super::{Name, OptionError, Options, Problem};
use crate::rules::{Face, Setup};

pub const MAX_LINK_FACES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Odds,
    Rules,
}

impl View {
    pub const ALL: [View; 3] = [View::Play, View::Odds, View::Rules];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Relaxed,
    Brisk,
    Instant,
}

impl Pace {
    pub fn text(self) -> &'static str {
        Name::Pace.choices()[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub theme: &'static str,
    pub pace: Pace,
    pub sound: bool,
    pub odds: bool,
}

impl Preferences {
    /// Takes the default for any value that is missing or wrong.
    pub fn read(options: &Options) -> Preferences {
        let chosen = |name: Name| options.get(name).and_then(|value| name.find_choice(value));
        Preferences {
            theme: Name::Theme.choices()[chosen(Name::Theme).unwrap_or(0)],
            pace: [Pace::Relaxed, Pace::Brisk, Pace::Instant][chosen(Name::Pace).unwrap_or(1)],
            sound: chosen(Name::Sound) == Some(1),
            odds: chosen(Name::Odds) != Some(0),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub setup: Rc<Setup>,
    pub faces: Vec<Face>,
    pub view: View,
}

impl Link {
    pub fn read(options: &Options) -> Result<Link, OptionError> {
        let setup = Rc::new(options.setup()?);
        for name in [Name::Embed, Name::Theme, Name::Pace, Name::Sound, Name::Odds] {
            options.choice(name)?;
        }
        let faces = read_faces(options.get(Name::Throws).unwrap_or_default())?;
        if faces.len() > MAX_LINK_FACES {
            return Err(OptionError::new(Name::Throws, Problem::TooManyFaces, ""));
        }
        let view = View::ALL[options.choice(Name::View)?];
        Ok(Link { setup, faces, view })
    }
}

/// The rules fix each throw's size, so separators carry no meaning.
pub fn read_faces(text: &str) -> Result<Vec<Face>, OptionError> {
    let is_separator = |c: char| {
        // Word processors turn hyphens into dashes.
        c.is_ascii_punctuation()
            || c.is_whitespace()
            || matches!(c, '\u{2010}'..='\u{2015}' | '·' | '−')
    };
    let mut faces = Vec::new();
    for c in text.chars().filter(|&c| !is_separator(c)) {
        let wrong = || OptionError::new(Name::Throws, Problem::NotAFace, &c.to_string());
        faces.push(Face::from_digit(c).ok_or_else(wrong)?);
    }
    Ok(faces)
}
