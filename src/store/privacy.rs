//! Forgetting: names, the record, or everything. Only our own keys are ever touched.

use super::matches::{HISTORY, TABLE, slot};
use super::record::RESULTS;
use super::{DAMAGED, LAST_TABLE, Store};
use crate::options::Options;
use crate::rules::Setup;

impl Store {
    /// Gives every seat its default name. No match is lost by it. Answers what `in_hand` has become,
    /// if it was saved.
    pub fn clear_names(&self, in_hand: Option<&Setup>) -> Option<Setup> {
        let (key_in_hand, mut renamed) = (in_hand.map(slot), None);
        let last_table = self.last_table();
        if !last_table.is_empty() {
            self.save_last_table(&last_table.without_names());
        }
        for (key, mut saved) in self.matches(TABLE).into_iter().chain(self.matches(HISTORY)) {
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
            if Some(key) == key_in_hand {
                renamed = Some(setup);
            }
        }
        for kind in [TABLE, HISTORY, LAST_TABLE] {
            self.remove_all(&format!("{DAMAGED}{kind}"));
        }
        renamed
    }

    /// Forgets finished matches, and keeps settings and matches in progress.
    pub fn reset_record(&self) {
        self.remove_all(RESULTS);
        self.remove_all(HISTORY);
    }

    pub fn erase_everything(&self) {
        self.remove_all("");
    }

    fn remove_all(&self, kind: &str) {
        self.keys(kind).iter().for_each(|key| self.shelf.remove(key));
    }
}
