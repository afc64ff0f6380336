//! The record, history and settings as one file, and that file merged into another device.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::matches::history_key;
use super::record::BUNDLE_SIZE;
use super::{HISTORY_LENGTH, MatchResult, SavedMatch, Store, VERSION, valid_settings};
use crate::options::Options;

const FORMAT: &str = "going-to-boston";

/// Ten thousand matches take half a megabyte, or twice that if an editor saves them as UTF-16.
pub const MAX_FILE_BYTES: usize = 10_000_000;

#[derive(Deserialize)]
struct Header {
    format: String,
    v: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    v: u64,
    settings: String,
    results: Vec<String>,
    history: Vec<SavedMatch>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub results: usize,
    pub table_games: usize,
    pub settings: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unreadable,
    Empty,
    NotText,
    CutShort,
    NotJson {
        line: usize,
    },
    NotOurs,
    Newer {
        version: u64,
    },
    /// The reader's own account of a missing or mistyped field.
    Malformed(String),
    /// Numbered from 1.
    Result(usize),
    TableGame(usize),
    Settings,
    NoRoom,
}

impl Store {
    pub fn export(&self) -> String {
        let mut results = self.results();
        results.sort_unstable_by_key(|result| (result.at, result.id));
        // A file is taken whole or not at all, so nothing damaged may get into one.
        let file = File {
            format: FORMAT.into(),
            v: VERSION,
            settings: self.settings().to_string(),
            results: results
                .iter()
                .filter(|result| result.is_true())
                .map(MatchResult::pack)
                .collect(),
            history: self.history().into_iter().filter(is_finished).collect(),
        };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    /// Adds what this device lacks. Settings already chosen here stay. An error changes nothing.
    pub fn import(&self, text: &str) -> Result<Added, ImportError> {
        let (settings, mut results, mut history) = read(text)?;

        let mut known: HashSet<u64> = self.results().iter().map(|result| result.id).collect();
        results.retain(|result| known.insert(result.id));
        let mut known: HashSet<u64> = self.history().iter().map(|saved| saved.id).collect();
        history.retain(|saved| known.insert(saved.id));
        history.sort_unstable_by_key(|saved| std::cmp::Reverse((saved.at, saved.id)));
        history.truncate(HISTORY_LENGTH);
        let chosen = self.settings();
        let settings = settings.filter(&|name| chosen.get(name).is_none());

        let mut written = Vec::new();
        let mut kept = |(key, kept): (String, bool)| {
            written.push(key);
            kept
        };
        let fits = results.chunks(BUNDLE_SIZE).all(|bundle| kept(self.write_bundle(bundle)))
            && history.iter().all(|saved| {
                kept((history_key(saved.id), self.write(&history_key(saved.id), saved)))
            });
        if !fits {
            written
                .iter()
                .filter(|key| self.may_change(key))
                .for_each(|key| self.shelf.remove(key));
            return Err(ImportError::NoRoom);
        }
        let settings_kept = !settings.is_empty() && self.save_settings(&chosen.under(&settings));
        self.drop_old_history();
        Ok(Added {
            results: results.len(),
            table_games: history
                .iter()
                .filter(|saved| self.shelf.get(&history_key(saved.id)).is_some())
                .count(),
            settings: if settings_kept { settings.iter().count() } else { 0 },
        })
    }
}

fn is_finished(saved: &SavedMatch) -> bool {
    saved.play.is_none() && saved.game().is_some_and(|game| game.is_over())
}

fn read(text: &str) -> Result<(Options, Vec<MatchResult>, Vec<SavedMatch>), ImportError> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(ImportError::NotText);
    }
    if text.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    // What editors add. Our file is all ASCII, so UTF-16 with no mark adds nothing but zeros.
    let text = &text.replace(['\0', '\u{1a}', '\u{feff}'], "");
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let header: Header = serde_json::from_str(text).map_err(|error| match error {
        _ if error.is_data() || !text.trim_start().starts_with('{') => ImportError::NotOurs,
        _ if error.is_eof() => ImportError::CutShort,
        _ => ImportError::NotJson { line: error.line() },
    })?;
    match header.v {
        _ if header.format != FORMAT => return Err(ImportError::NotOurs),
        VERSION => {}
        0 => return Err(ImportError::NotOurs),
        version => return Err(ImportError::Newer { version }),
    }
    let file: File =
        serde_json::from_str(text).map_err(|error| ImportError::Malformed(error.to_string()))?;

    let settings = Options::parse(&file.settings);
    if valid_settings(&settings) != settings {
        return Err(ImportError::Settings);
    }
    let unpack = |(place, text): (usize, &String)| {
        MatchResult::unpack(text).filter(MatchResult::is_true).ok_or(ImportError::Result(place + 1))
    };
    let results = file.results.iter().enumerate().map(unpack).collect::<Result<_, _>>()?;
    match file.history.iter().position(|saved| !is_finished(saved)) {
        Some(place) => Err(ImportError::TableGame(place + 1)),
        None => Ok((settings, results, file.history)),
    }
}
