//! What is kept on the device, and in which format. docs/formats.md describes it.
//!
//! Local storage has no locks and a page can die between any two writes. So nothing here is a
//! counter: every write is whole in itself, and does no harm when it is done twice.

mod base64;
mod builder;
mod embedded;
mod first_paint;
mod guesses;
mod history;
mod lesson;
mod matches;
mod merge;
mod migration;
mod name_lists;
mod overflow;
mod packed;
mod people;
mod privacy;
mod record;
mod renaming;
mod saved;
mod shelf;
#[cfg(test)]
pub(crate) mod tests;
pub mod transfer;
mod typed_seats;

use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

pub use builder::BuilderChoices;
pub use embedded::{EmbedShelf, Place};
pub use first_paint::{FIRST_PAINT, FirstPaint};
pub use guesses::MOST_GUESSES;
pub use history::Finished;
pub use lesson::Source;
pub use matches::{Waiting, is_match_key, table_mark};
pub use overflow::Overflow;
pub use packed::{MatchResult, Verdict};
pub use privacy::Forget;
pub use saved::{EarlierMatch, PlayState, SavedMatch};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use shelf::{Scratch, Shelf, StorageFault};
pub use typed_seats::TypedSeats;

use crate::options::{Name, Options};

/// Begins every key of ours. Other apps may share the origin.
pub const PREFIX: &str = "going-to-boston:";
/// Written and removed at once, to find whether there is room.
pub const PROBE: &str = "probe";

const SETTINGS: &str = "settings";
const LAST_TABLE: &str = "last-table";
const DAMAGED: &str = "damaged:";

/// What version 2 added. Version 1 prunes only what it can read, and it cannot read these.
const SINCE_VERSION_2: [&str; 11] = [
    FIRST_PAINT,
    builder::BUILDER,
    embedded::PLACE,
    name_lists::NAMES,
    matches::TABLE,
    matches::BESIDE,
    history::GAMES,
    lesson::LESSON,
    lesson::TRIAL,
    guesses::GUESSES,
    typed_seats::TYPED_SEATS,
];

fn is_among(key: &str, kinds: &[&str]) -> bool {
    kinds.iter().any(|kind| key.starts_with(kind))
}

/// The version of the format under `key`.
fn version_under(key: &str) -> u64 {
    if is_among(key, &SINCE_VERSION_2) { 2 } else { 1 }
}

/// Whether `key` is of the lesson or a form, which the table knows nothing of.
pub fn is_for_pages(key: &str) -> bool {
    is_among(
        key,
        &[
            lesson::LESSON,
            lesson::TRIAL,
            guesses::GUESSES,
            typed_seats::TYPED_SEATS,
            builder::BUILDER,
        ],
    )
}

/// Whether another tab's change under `key` could alter anything on the screen.
pub fn is_news(key: &str) -> bool {
    !is_among(key, &[PROBE, FIRST_PAINT, name_lists::NAMES, embedded::EMBED])
}

fn holds_matches(key: &str) -> bool {
    is_match_key(key) || is_among(key, &[record::RESULTS, history::GAMES, DAMAGED])
}

#[derive(Deserialize)]
struct Versioned {
    v: u64,
}

/// An entry that is one line of text.
#[derive(Serialize, Deserialize)]
struct Line {
    data: String,
}

pub struct Store {
    shelf: Rc<dyn Shelf>,
    found: Cell<Option<StorageFault>>,
}

impl Store {
    pub fn new(shelf: Rc<dyn Shelf>) -> Store {
        Store { shelf, found: Cell::new(None) }
    }

    pub fn fault(&self) -> Option<StorageFault> {
        self.shelf.fault().or(self.found.get())
    }

    /// A fault, or one that is near. It takes a moment to find out.
    pub fn trouble(&self) -> Option<StorageFault> {
        self.fault().or_else(|| self.is_nearly_full().then_some(StorageFault::NearlyFull))
    }

    /// What was wrong with an entry that was read, if anything has been.
    pub fn found(&self) -> Option<StorageFault> {
        self.found.get()
    }

    pub fn is_nearly_full(&self) -> bool {
        self.shelf.is_nearly_full()
    }

    /// Only the settings that were chosen on this device, and only those that make sense.
    pub fn settings(&self) -> Options {
        let stored = self.read_options(SETTINGS);
        let valid = valid_settings(&stored);
        if valid != stored {
            self.set_aside(SETTINGS);
            self.save_settings(&valid);
        }
        valid
    }

    pub fn save_settings(&self, settings: &Options) -> bool {
        self.write_line(SETTINGS, settings.to_string())
    }

    pub fn last_table(&self) -> Options {
        self.read_options(LAST_TABLE)
    }

    pub fn save_last_table(&self, table: &Options) {
        self.write_line(LAST_TABLE, table.to_string());
    }

    fn read_options(&self, key: &str) -> Options {
        self.read::<Line>(key).map(|line| Options::parse(&line.data)).unwrap_or_default()
    }

    /// The text under `key`, unless a newer version wrote it.
    fn own_text(&self, key: &str) -> Option<String> {
        self.shelf.get(key).filter(|text| !self.is_newer(key, text))
    }

    fn is_newer(&self, key: &str, text: &str) -> bool {
        let newer = version(text).is_some_and(|found| found > version_under(key));
        if newer {
            self.found.set(Some(StorageFault::Newer));
        }
        newer
    }

    fn may_change(&self, key: &str) -> bool {
        !self.shelf.get(key).is_some_and(|text| self.is_newer(key, &text))
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.read_if(key, |_| true)
    }

    /// An entry that cannot be read, or is not sound, is set aside.
    fn read_if<T: DeserializeOwned>(&self, key: &str, is_sound: fn(&T) -> bool) -> Option<T> {
        let entry = parse(key, &self.own_text(key)?).filter(is_sound);
        if entry.is_none() {
            self.set_aside(key);
        }
        entry
    }

    fn write<T: Serialize>(&self, key: &str, entry: &T) -> bool {
        self.put(key, &spell(key, entry))
    }

    fn put(&self, key: &str, text: &str) -> bool {
        self.may_change(key) && self.shelf.set(key, text)
    }

    fn write_line(&self, key: &str, data: String) -> bool {
        self.write(key, &Line { data })
    }

    /// Moves damaged text out of the way, where somebody can still mend it.
    fn set_aside(&self, key: &str) {
        self.copy_aside(key);
        self.shelf.retire(key);
    }

    fn copy_aside(&self, key: &str) -> bool {
        self.found.set(Some(StorageFault::Damaged));
        self.shelf.get(key).is_some_and(|text| {
            self.shelf.set(&format!("{DAMAGED}{key}:{}", fingerprint(&text)), &text)
        })
    }

    fn keys(&self, kinds: &[&str]) -> Vec<String> {
        let mut keys = self.shelf.keys();
        keys.retain(|key| is_among(key, kinds));
        keys
    }
}

/// An entry as JSON, with its version first.
fn spell<T: Serialize>(key: &str, entry: &T) -> String {
    let json = serde_json::to_string(entry).unwrap_or_default();
    json.replacen('{', &format!("{{\"v\":{},", version_under(key)), 1)
}

fn version(text: &str) -> Option<u64> {
    // All that we write begins so, and a long match or record need not be read through to tell.
    match text.as_bytes() {
        [b'{', b'"', b'v', b'"', b':', digit @ (b'1' | b'2'), b',', ..] => {
            Some(u64::from(digit - b'0'))
        }
        _ => serde_json::from_str::<Versioned>(text).ok().map(|entry| entry.v),
    }
}

fn parse<T: DeserializeOwned>(key: &str, text: &str) -> Option<T> {
    serde_json::from_str(text).ok().filter(|_| version(text) == Some(version_under(key)))
}

/// The data of a bundle. It has no escapes and is read at every start, so it skips the JSON parser if it can.
fn bundled<'a>(key: &str, text: &'a str) -> Option<Cow<'a, str>> {
    let opening = format!("{{\"v\":{},\"data\":\"", version_under(key));
    let as_written = text.strip_prefix(&opening).and_then(|rest| rest.strip_suffix("\"}"));
    as_written.map(Cow::from).or_else(|| Some(parse::<Line>(key, text)?.data.into()))
}

fn valid_settings(options: &Options) -> Options {
    options.filter(|name| {
        (name.is_preference() || name == Name::Scoring) && options.check_setting(name).is_ok()
    })
}

/// FNV-1a. It is part of stored keys, so it cannot be the standard library's, which may change.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
