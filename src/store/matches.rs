//! Matches in progress, one for each set of rules and seats, and the history of table games.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::packed::{ID_LIMIT, TIME_LIMIT};
use super::{Store, VERSION, fingerprint};
use crate::game::Game;
use crate::options::{Name, Options, read_faces};
use crate::rules::Setup;

pub(super) const CLASSIC: &str = "classic:";
pub(super) const TABLE: &str = "table:";
pub(super) const HISTORY: &str = "history:";

const TABLES_IN_PROGRESS: usize = 20;
/// Finished and unstarted tables are kept only so that a reload shows them.
const TABLES_AT_REST: usize = 3;
pub const HISTORY_LENGTH: usize = 100;
/// A long match of forty seats takes 36,000 characters, and history must not crowd out the record.
const HISTORY_CHARS: usize = 250_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub v: u64,
    pub id: u64,
    /// When it was last played, in milliseconds since 1970.
    pub at: u64,
    pub options: String,
    pub throws: String,
    /// The rest is left out of history.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<PlayState>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayState {
    /// The tab that throws for the computers.
    pub tab: u64,
    pub paused: bool,
    /// Whether the finished match has reached the record or the history.
    pub counted: bool,
    /// The log's lines from earlier matches, oldest first.
    pub log: Vec<String>,
    /// In practice: a throw that was made, and waits for the player's answer.
    pub asking: String,
    pub misses: u64,
    /// In practice, by seat: answers right first time, and questions answered.
    pub right: Vec<u64>,
    pub asked: Vec<u64>,
}

impl SavedMatch {
    pub fn of(id: u64, at: u64, game: &Game) -> SavedMatch {
        let options = Options::full(game.setup()).to_string();
        SavedMatch { v: VERSION, id, at, options, throws: game.throws().into(), play: None }
    }

    /// Brings numbers from the device's clock within what every format can hold.
    pub fn id_from(entropy: u64) -> u64 {
        entropy % ID_LIMIT
    }

    pub fn time_from(now: u64) -> u64 {
        now.min(TIME_LIMIT - 1)
    }

    /// None if any of it is impossible.
    pub fn setup(&self) -> Option<Setup> {
        let options = Options::parse(&self.options);
        let sound = self.v == VERSION && self.id < ID_LIMIT && self.at < TIME_LIMIT;
        options.setup().ok().filter(|_| sound && options.get(Name::Players).is_some())
    }

    pub fn game(&self) -> Option<Game> {
        Game::after(Rc::new(self.setup()?), &read_faces(&self.throws).ok()?).ok()
    }

    pub fn is_at_rest(&self) -> bool {
        self.play
            .as_ref()
            .is_some_and(|play| play.counted || (self.throws.is_empty() && play.asking.is_empty()))
    }
}

/// The classic match has keys of its own, which other tables never push out.
pub(super) fn slot(setup: &Setup) -> String {
    if setup.is_classic() {
        let scoring = Name::Scoring.choices()[setup.rules.turn().scoring as usize];
        format!("{CLASSIC}{scoring}{}", if setup.practice { ":practice" } else { "" })
    } else {
        format!("{TABLE}{}", fingerprint(&Options::full(setup).to_string()))
    }
}

/// Whether a change under `key` leaves the record and the settings as they were.
pub fn is_match_key(key: &str) -> bool {
    key.starts_with(CLASSIC) || key.starts_with(TABLE)
}

pub(super) fn history_key(id: u64) -> String {
    format!("{HISTORY}{id}")
}

impl Store {
    pub fn saved_match(&self, setup: &Setup) -> Option<SavedMatch> {
        self.read(&slot(setup))
    }

    /// For a save that is well-formed, but could never have been played.
    pub fn reject_match(&self, setup: &Setup) {
        self.set_aside(&slot(setup));
    }

    pub fn save_match(&self, setup: &Setup, saved: &SavedMatch) {
        self.write(&slot(setup), saved);
    }

    pub fn drop_old_tables(&self) {
        let (resting, waiting) =
            self.matches(TABLE).into_iter().partition(|(_, saved)| saved.is_at_rest());
        self.keep_newest(resting, TABLES_AT_REST, usize::MAX);
        self.keep_newest(waiting, TABLES_IN_PROGRESS, usize::MAX);
    }

    /// Every match in progress, newest first.
    pub fn waiting_matches(&self) -> Vec<SavedMatch> {
        let all = self.matches(CLASSIC).into_iter().chain(self.matches(TABLE));
        all.map(|(_, saved)| saved).filter(|saved| !saved.is_at_rest()).collect()
    }

    /// Finished table games, newest first. The classic match's are in the record.
    pub fn history(&self) -> Vec<SavedMatch> {
        self.matches(HISTORY).into_iter().map(|(_, saved)| saved).collect()
    }

    pub fn add_to_history(&self, finished: &SavedMatch) -> bool {
        let kept = self.write(&history_key(finished.id), finished);
        self.drop_old_history();
        kept
    }

    pub fn remove_from_history(&self, id: u64) {
        if self.may_change(&history_key(id)) {
            self.shelf.remove(&history_key(id));
        }
    }

    pub(super) fn drop_old_history(&self) {
        self.keep_newest(self.matches(HISTORY), HISTORY_LENGTH, HISTORY_CHARS);
    }

    /// With their keys, newest first.
    pub(super) fn matches(&self, kind: &str) -> Vec<(String, SavedMatch)> {
        let mut found: Vec<(String, SavedMatch)> = Vec::new();
        for key in self.keys(kind) {
            if let Some(saved) = self.read::<SavedMatch>(&key) {
                // The lists are short, and the standard sort is a kilobyte of wasm.
                let newer = found
                    .iter()
                    .take_while(|(_, other)| (other.at, other.id) > (saved.at, saved.id));
                found.insert(newer.count(), (key, saved));
            }
        }
        found
    }

    fn keep_newest(&self, newest_first: Vec<(String, SavedMatch)>, most: usize, most_chars: usize) {
        let mut chars = 0;
        for (place, (key, saved)) in newest_first.iter().enumerate() {
            chars += saved.options.len() + saved.throws.len();
            if place >= most || (place > 0 && chars > most_chars) {
                self.shelf.remove(key);
            }
        }
    }
}
