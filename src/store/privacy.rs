//! Forgetting: names, the record, or everything. Only our own keys are ever touched.

use super::matches::{HISTORY, TABLE, slot};
use super::record::RESULTS;
use super::{DAMAGED, LAST_TABLE, Store};
use crate::options::{Options, Spelled, spell};
use crate::rules::Setup;

/// Begins a key that is written and removed at once, so that other tabs get an event for it.
const FORGET: &str = "forget:";

/// What open tabs have to let go of too. They hold nothing of the record that they do not read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forget {
    Names,
    Everything,
}

spell!(Forget { Names => "names", Everything => "everything" });

impl Forget {
    /// What another tab has forgotten, if a change under `key` is its word of that.
    pub fn told_by(key: &str) -> Option<Forget> {
        Forget::find(key.strip_prefix(FORGET)?)
    }
}

impl Store {
    pub fn forget(&self, forgotten: Forget) {
        match forgotten {
            Forget::Names => self.clear_names(),
            Forget::Everything => self.remove_all(""),
        }
        let key = format!("{FORGET}{}", forgotten.text());
        self.write_line(&key, String::new());
        self.shelf.remove(&key);
    }

    /// For a tab that slept through the word: what was forgotten, going by the save of its match.
    pub fn what_became_of(&self, id: u64, setup: &Setup) -> Option<Forget> {
        if self.saved_match(setup).is_some() || self.fault().is_some() {
            return None;
        }
        // A table that newer ones pushed out was not forgotten, and is saved again at the next throw.
        let is_erased = setup.is_classic() || self.keys(&[TABLE]).is_empty();
        self.table_of(id).map(|_| Forget::Names).or(is_erased.then_some(Forget::Everything))
    }

    /// Gives every seat its default name. No match is lost by it.
    fn clear_names(&self) {
        let last_table = self.last_table();
        if !last_table.is_empty() {
            self.save_last_table(&last_table.without_names());
        }
        for (key, mut saved) in self.matches(&[TABLE, HISTORY]) {
            let Ok(mut setup) = Options::parse(&saved.options).without_names().setup() else {
                self.shelf.remove(&key);
                continue;
            };
            let mut new_key = key.clone();
            if let Some(play) = &mut saved.play {
                play.log.clear();
                // Two tables may differ only in their names, and each needs a place of its own.
                for table in 2.. {
                    new_key = slot(&setup);
                    if new_key == key || (!setup.is_classic() && self.shelf.get(&new_key).is_none())
                    {
                        break;
                    }
                    setup.seats[0].name = format!("Player 1 (table {table})");
                }
            }
            saved.options = Options::full(&setup).to_string();
            self.write(&new_key, &saved);
            if new_key != key {
                self.shelf.remove(&key);
            }
        }
        for kind in [TABLE, HISTORY, LAST_TABLE] {
            self.remove_all(&format!("{DAMAGED}{kind}"));
        }
    }

    /// Forgets finished matches, and keeps settings and matches in progress.
    pub fn reset_record(&self) {
        self.remove_all(RESULTS);
        self.remove_all(HISTORY);
    }

    fn remove_all(&self, kind: &str) {
        self.keys(&[kind]).iter().for_each(|key| self.shelf.remove(key));
    }
}
