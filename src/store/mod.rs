//! What is kept on the device, and in which format. docs/formats.md describes it.
//!
//! Local storage has no locks and a page can die between any two writes. So nothing here is a
//! counter: every write is whole in itself, and does no harm when it is done twice.

mod matches;
mod packed;
mod privacy;
mod record;
pub mod transfer;

use std::cell::Cell;
use std::rc::Rc;

pub use matches::{HISTORY_LENGTH, PlayState, SavedMatch, is_match_key};
pub use packed::{MatchResult, Verdict};
pub use privacy::Forget;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::options::{Name, Options};

/// Begins every key of ours. Other apps may share the origin.
pub const PREFIX: &str = "going-to-boston:";
const VERSION: u64 = 1;

const SETTINGS: &str = "settings";
const LAST_TABLE: &str = "last-table";
const DAMAGED: &str = "damaged:";

/// A place for text under keys. It sees only our keys, without [`PREFIX`].
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Answers `false` if there was no room. The text can still be read while the page lives.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn fault(&self) -> Option<StorageFault>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Blocked,
    Full,
    Newer,
    Damaged,
}

#[derive(Deserialize)]
struct Versioned {
    v: u64,
}

/// An entry that is one line of text.
#[derive(Serialize, Deserialize)]
struct Line {
    v: u64,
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
        self.shelf.get(key).filter(|text| !self.is_newer(text))
    }

    fn is_newer(&self, text: &str) -> bool {
        let newer = version(text).is_some_and(|found| found > VERSION);
        if newer {
            self.found.set(Some(StorageFault::Newer));
        }
        newer
    }

    fn may_change(&self, key: &str) -> bool {
        !self.shelf.get(key).is_some_and(|text| self.is_newer(&text))
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let entry = parse(&self.own_text(key)?);
        if entry.is_none() {
            self.set_aside(key);
        }
        entry
    }

    fn write<T: Serialize>(&self, key: &str, entry: &T) -> bool {
        self.may_change(key)
            && serde_json_wasm::to_string(entry).is_ok_and(|text| self.shelf.set(key, &text))
    }

    fn write_line(&self, key: &str, data: String) -> bool {
        self.write(key, &Line { v: VERSION, data })
    }

    /// Moves damaged text out of the way, where somebody can still mend it.
    fn set_aside(&self, key: &str) {
        if self.copy_aside(key) {
            self.shelf.remove(key);
        }
    }

    fn copy_aside(&self, key: &str) -> bool {
        self.found.set(Some(StorageFault::Damaged));
        self.shelf.get(key).is_some_and(|text| {
            self.shelf.set(&format!("{DAMAGED}{key}:{}", fingerprint(&text)), &text)
        })
    }

    fn keys(&self, kinds: &[&str]) -> Vec<String> {
        let mut keys = self.shelf.keys();
        keys.retain(|key| kinds.iter().any(|kind| key.starts_with(kind)));
        keys
    }
}

fn version(text: &str) -> Option<u64> {
    // All that we write begins so, and a long match or record need not be read through to tell.
    if text.starts_with(&format!("{{\"v\":{VERSION},")) {
        return Some(VERSION);
    }
    serde_json_wasm::from_str::<Versioned>(text).ok().map(|entry| entry.v)
}

fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json_wasm::from_str(text).ok().filter(|_| version(text) == Some(VERSION))
}

fn valid_settings(options: &Options) -> Options {
    options.filter(&|name| {
        (name.is_preference() || name == Name::Scoring) && options.check_setting(name).is_ok()
    })
}

/// FNV-1a. It is part of stored keys, so it cannot be the standard library's, which may change.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
