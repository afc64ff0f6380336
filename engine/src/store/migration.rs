//! Version 1's table games, moved out of reach of its pruning.
//!
//! A tab of that version may still be open and writing, so this is a merge, and is done whenever one appears.

use super::matches::{TABLE, slot};
use super::merge::Match;
use super::{SavedMatch, Store};

pub(super) const OLD_TABLE: &str = "table:";
pub(super) const OLD_HISTORY: &str = "history:";

impl Store {
    pub fn migrate(&self) {
        let is_sound =
            |saved: &SavedMatch| saved.is_waiting() || saved.is_finished() || saved.is_at_rest();
        let keys = self.keys(&[OLD_HISTORY, OLD_TABLE]).into_iter();
        let old: Vec<(SavedMatch, String)> = keys
            .filter(|key| !key.starts_with(TABLE))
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
