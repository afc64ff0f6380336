//! All that a link can ask for: a game, its throws, a view, and how to show them.

use std::rc::Rc;

use super::{Name, OptionError, OptionErrorKind, Options};
use crate::rules::{Face, Setup};

pub const MAX_LINK_FACES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Odds,
    Rules,
    Teach,
    Embed,
    Turn,
    Chart,
    Scores,
    KeptDice,
}

impl View {
    pub fn is_figure(self) -> bool {
        matches!(self, View::Turn | View::Chart | View::Scores | View::KeptDice)
    }

    pub fn takes_mark(self) -> bool {
        matches!(self, View::Chart | View::Scores | View::Odds)
    }

    pub fn takes_compare(self) -> bool {
        matches!(self, View::Chart | View::Odds)
    }
}

/// What a chart has beside the game's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compare {
    Off,
    /// The same dice thrown once, with no keeping.
    Plain,
}

/// Which lesson the teachers' page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Sums,
    Odds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Relaxed,
    Brisk,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub theme: Theme,
    pub pace: Pace,
    pub sound: bool,
    pub odds: bool,
}

impl Preferences {
    /// Takes the default for any value that is missing or wrong.
    pub fn read(options: &Options) -> Preferences {
        Preferences {
            theme: options.choice_or(Name::Theme, Theme::Auto),
            pace: options.choice_or(Name::Pace, Pace::Brisk),
            sound: options.choice_or(Name::Sound, false),
            odds: options.choice_or(Name::Odds, true),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub setup: Rc<Setup>,
    pub faces: Vec<Face>,
    /// How many of the throws are shown, if not all.
    pub step: Option<usize>,
    pub view: View,
}

impl Link {
    pub fn read(options: &Options) -> Result<Link, OptionError> {
        let setup = Rc::new(options.setup()?);
        options.check_settings()?;
        options.choice::<Compare>(Name::Compare)?;
        options.choice::<Plan>(Name::Plan)?;
        let faces = read_faces(options.get(Name::Throws).unwrap_or_default())?;
        if faces.len() > MAX_LINK_FACES {
            return Err(OptionError::new(Name::Throws, OptionErrorKind::TooManyFaces, ""));
        }
        let step = match options.get(Name::Step) {
            Some(_) if !faces.is_empty() => Some(options.number(Name::Step, 0..=MAX_LINK_FACES)?),
            _ => None,
        };
        Ok(Link { setup, faces, step, view: options.choice(Name::View)? })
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
        let wrong = || OptionError::new(Name::Throws, OptionErrorKind::NotAFace, &c.to_string());
        faces.push(Face::from_digit(c).ok_or_else(wrong)?);
    }
    Ok(faces)
}
