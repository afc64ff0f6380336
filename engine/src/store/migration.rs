//! Version 1's table games, moved out of reach of its pruning.
//!
//! A tab of that version may still be open and writing, so this is a merge, and is done whenever one appears.
//! A page that has yet to download the history's code leaves its finished games in the same form.

use super::matches::{TABLE, slot};
use super::merge::Match;
use super::{SavedMatch, Store};

pub(super) const OLD_TABLE: &str = "table:";
pub(super) const OLD_HISTORY: &str = "history:";

impl Store {
    fn keys_to_migrate(&self) -> impl Iterator<Item = String> {
        self.keys(&[OLD_HISTORY, OLD_TABLE]).into_iter().filter(|key| !key.starts_with(TABLE))
    }

    pub fn has_any_to_migrate(&self) -> bool {
        self.keys_to_migrate().next().is_some()
    }

    pub fn leave_to_migrate(&self, finished: &SavedMatch) -> bool {
        self.write(&format!("{OLD_HISTORY}{}", finished.id), finished)
    }

    pub fn withdraw_from_migrating(&self, id: u64) {
        self.shelf.remove(&format!("{OLD_HISTORY}{id}"));
    }

    pub fn migrate(&self) {
        let is_sound =
            |saved: &SavedMatch| saved.is_waiting() || saved.is_finished() || saved.is_at_rest();
        let old: Vec<(SavedMatch, String)> = self
            .keys_to_migrate()
            .filter_map(|key| Some((self.read_if(&key, is_sound)?, key)))
            .collect();
        if old.is_empty() {
            return;
        }
        let (at_rest, played): (Vec<_>, Vec<_>) =
            old.iter().map(|(saved, _)| saved.clone()).partition(SavedMatch::is_at_rest);
        let as_match = |saved: SavedMatch| match saved.play {
            Some(_) => Match::Waiting(saved),
            None => Match::Finished(saved),
        };
        let plan = self.plan_merge(played.into_iter().map(as_match).collect());
        for (key, text) in &plan.writes {
            self.put(key, text);
        }
        plan.retired.iter().for_each(|key| self.shelf.retire(key));
        for saved in at_rest {
            if let Some(setup) = saved.setup().filter(|setup| self.waiting_at(setup).is_none()) {
                self.write(&slot(&setup), &saved);
            }
        }
        old.iter().for_each(|(_, key)| self.shelf.retire(key));
    }
}
