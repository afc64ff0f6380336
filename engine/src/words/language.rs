//! The languages that there are, and the one in use.

use std::cell::RefCell;
use std::rc::Rc;

use super::messages::BETWEEN;
use crate::options::{Name, Options};

/// What is known of one before its words have come.
#[derive(Debug, PartialEq)]
pub struct Language {
    pub code: &'static str,
    /// In the language itself, as is the last.
    pub name: &'static str,
    /// As HTML's `dir` has it.
    pub direction: &'static str,
    /// What to say if its words do not come.
    pub when_missing: &'static str,
}

/// One for each folder of messages.
pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// Its words are in the program.
pub const ENGLISH: &Language = &LANGUAGES[0];

impl Language {
    /// That of a tag such as `es-MX`, if the game has it.
    pub fn of(tag: &str) -> Option<&'static Language> {
        let code = tag.trim().split(['-', '_']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    And,
    Or,
}

/// How a language counts, and writes numbers, lists and capitals. In a browser it is `Intl`.
pub trait Conventions {
    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural_form(&self, number: u64) -> String;
    /// With exactly so many places, and its thousands grouped.
    fn number(&self, value: f64, places: usize) -> String;
    fn percent(&self, percentage: f64, places: usize) -> String;
    fn list(&self, items: Vec<String>, joint: Joint) -> String;
    fn capital(&self, letter: char) -> String;
}

/// All that it takes to speak a language other than English.
pub struct Translation {
    pub language: &'static Language,
    pub conventions: Box<dyn Conventions>,
    patterns: Vec<String>,
}

impl Translation {
    pub fn new(
        language: &'static Language,
        catalogue: &str,
        conventions: Box<dyn Conventions>,
    ) -> Translation {
        let patterns = catalogue.split(BETWEEN).map(String::from).collect();
        Translation { language, conventions, patterns }
    }

    pub(super) fn pattern(&self, place: usize) -> Option<&str> {
        self.patterns.get(place).map(String::as_str)
    }
}

// A page speaks one language at a time, and words are wanted everywhere, so it is not handed down.
thread_local!(static IN_USE: RefCell<Option<Rc<Translation>>> = const { RefCell::new(None) });

/// From now on. None is English.
pub fn speak(translation: Option<Translation>) {
    IN_USE.set(translation.map(Rc::new));
}

pub fn in_english<T>(say: impl FnOnce() -> T) -> T {
    let before = IN_USE.take();
    let said = say();
    IN_USE.set(before);
    said
}

pub(super) fn translation() -> Option<Rc<Translation>> {
    IN_USE.with_borrow(Clone::clone)
}

pub fn in_use() -> &'static Language {
    translation().map_or(ENGLISH, |translation| translation.language)
}

pub(super) fn plural_form(number: u64) -> String {
    match translation() {
        Some(translation) => translation.conventions.plural_form(number),
        None => if number == 1 { "one" } else { "other" }.into(),
    }
}

/// For a link that is to open in the language in use. One from English opens in its reader's own.
pub fn pinned(options: &Options) -> Options {
    match translation() {
        Some(translation) => options.with(Name::Lang, translation.language.code),
        None => options.clone(),
    }
}
