//! Matches in progress, one for each set of rules and seats, and the history of table games.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::packed::{ID_LIMIT, TIME_LIMIT};
use super::{Store, VERSION, fingerprint};
use crate::game::Game;
use crate::options::{Name, Options, Spelled, read_faces};
use crate::rules::Setup;

pub(super) const CLASSIC: &str = "classic:";
pub(super) const TABLE: &str = "table:";
pub(super) const HISTORY: &str = "history:";

const TABLES_IN_PROGRESS: usize = 20;
/// Finished and unstarted tables are kept only so that a reload shows them.
const TABLES_AT_REST: usize = 3;
pub const HISTORY_LENGTH: usize = 100;
/// A long match of forty seats takes 110,000 characters, and history must not crowd out the record.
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
        let scoring = setup.rules.turn().scoring.text();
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

    /// Leaves a save that another tab has made since.
    pub fn remove_match_saved_by(&self, tab: u64, setup: &Setup) {
        if self.saved_match(setup).and_then(|saved| saved.play).is_some_and(|play| play.tab == tab)
        {
            self.shelf.remove(&slot(setup));
        }
    }

    /// The set-up under which a table game was first saved, of those that it still is.
    pub fn table_of(&self, id: u64) -> Option<Setup> {
        self.matches(&[TABLE]).iter().rfind(|(_, saved)| saved.id == id)?.1.setup()
    }

    pub fn drop_old_tables(&self) {
        let (mut resting, mut waiting) = (0, 0);
        for (key, saved) in self.matches(&[TABLE]) {
            let (count, most) = match saved.is_at_rest() {
                true => (&mut resting, TABLES_AT_REST),
                false => (&mut waiting, TABLES_IN_PROGRESS),
            };
            *count += 1;
            if *count > most {
                self.shelf.remove(&key);
            }
        }
    }

    /// Every match in progress, newest first.
    pub fn waiting_matches(&self) -> Vec<SavedMatch> {
        let all = self.matches(&[CLASSIC, TABLE]).into_iter();
        all.map(|(_, saved)| saved).filter(|saved| !saved.is_at_rest()).collect()
    }

    /// By seat, the matches in the history that were won outright with these rules and seats.
    pub fn tally(&self, setup: &Setup) -> Vec<u64> {
        let (options, mut wins) = (Options::full(setup).to_string(), vec![0; setup.seats.len()]);
        for (_, saved) in self.matches(&[HISTORY]) {
            if saved.options == options
                && let Some(seat) = saved.game().and_then(|game| game.outcome()?.winners.sole())
            {
                wins[seat] += 1;
            }
        }
        wins
    }

    /// Finished table games, newest first. The classic match's are in the record.
    pub fn history(&self) -> Vec<SavedMatch> {
        self.matches(&[HISTORY]).into_iter().map(|(_, saved)| saved).collect()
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

    /// Past the count the oldest go, and past the size the largest. The newest always stays.
    pub(super) fn drop_old_history(&self) {
        let size = |saved: &SavedMatch| saved.options.len() + saved.throws.len();
        let mut history = self.matches(&[HISTORY]);
        loop {
            let (mut chars, mut largest) = (0, 0);
            for place in 1..history.len() {
                chars += size(&history[place].1);
                if largest == 0 || size(&history[place].1) >= size(&history[largest].1) {
                    largest = place;
                }
            }
            let dropped = match history.len() {
                length if length > HISTORY_LENGTH => length - 1,
                _ if chars > HISTORY_CHARS => largest,
                _ => return,
            };
            self.shelf.remove(&history.remove(dropped).0);
        }
    }

    /// With their keys, newest first.
    pub(super) fn matches(&self, kinds: &[&str]) -> Vec<(String, SavedMatch)> {
        let mut found: Vec<(String, SavedMatch)> = Vec::new();
        for key in self.keys(kinds) {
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
}
