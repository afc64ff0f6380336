//! Keeping the match and the record in step with storage, and so with other tabs.

use std::rc::Rc;

use super::{Effect, Session};
use crate::options::Name;
use crate::store::{MatchResult, SavedMatch, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: usize,
    pub losses: usize,
}

impl Session {
    /// An embed takes none of the device's settings: it is as its article asked.
    pub(super) fn read_device(&mut self) {
        if !self.embedded {
            self.settings = self.store.settings();
        }
        (self.record, self.recorded) = Default::default();
        for result in self.store.results() {
            self.add_to_record(&result);
        }
    }

    fn add_to_record(&mut self, result: &MatchResult) {
        self.record.wins += usize::from(result.verdict == Verdict::Win);
        self.record.losses += usize::from(result.verdict == Verdict::Loss);
        self.recorded.push(result.id);
    }

    pub(super) fn refresh(&mut self, everything: bool) {
        let scoring = self.settings.choice(Name::Scoring);
        if everything {
            self.read_device();
        }
        self.follow();
        let is_idle = self.sitting().is_some_and(|sitting| !sitting.is_under_way());
        if is_idle && scoring != self.settings.choice(Name::Scoring) {
            self.arrive(self.address.clone(), true);
        }
    }

    /// Takes up the stored match, if another page has changed it.
    pub(super) fn follow(&mut self) {
        let Some(sitting) =
            self.sitting.as_mut().filter(|sitting| !sitting.from_link && !self.embedded)
        else {
            return;
        };
        let setup = sitting.game.setup().clone();
        let stored = self.store.saved_match(&setup);
        let Some(saved) = stored.filter(|saved| Some(saved) != sitting.last_seen.as_deref()) else {
            return;
        };
        // A slow tab can save a match after another has finished it. That one is not played twice.
        let is_stale =
            self.recorded.contains(&saved.id) && saved.game().is_some_and(|game| !game.is_over());
        if !is_stale && sitting.restore(&saved).is_none() {
            self.store.reject_match(&setup);
        }
        sitting.last_seen = Some(Rc::new(saved));
        self.staging.settle();
    }

    /// Ends the handling of every input. What was thrown is saved here, before it can be shown.
    pub(super) fn finish_step(&mut self) {
        let is_mine = self.sitting().is_some_and(|sitting| sitting.tab == self.tab);
        if is_mine && self.is_instant() && self.computers_run() {
            self.throw_for_computers(usize::MAX);
        }
        let Some(sitting) = &mut self.sitting else { return };
        sitting.announce();
        if !std::mem::take(&mut sitting.unsaved) {
            return;
        }
        if sitting.from_link {
            // Such a match lives in its address, so a reload finds the new throws there.
            self.match_address.set(Name::Throws, sitting.game.throws());
            self.address = self.match_address.clone();
            return self.show_address(Effect::ReplaceAddress);
        }
        // A page that dies between these writes finds a finished match not marked as counted.
        self.save();
        if self.count() {
            self.save();
        }
    }

    fn save(&mut self) {
        let Some(sitting) = self.sitting.as_mut().filter(|_| !self.embedded) else { return };
        let saved = sitting.to_save(SavedMatch::time_from(self.device.now()));
        let takes_new_place =
            sitting.last_seen.as_deref().is_none_or(SavedMatch::is_at_rest) && !saved.is_at_rest();
        self.store.save_match(sitting.game.setup(), &saved);
        if takes_new_place && !sitting.game.setup().is_classic() {
            self.store.drop_old_tables();
        }
        sitting.last_seen = Some(Rc::new(saved));
    }

    /// Puts a finished match in the record or the history. Answers whether it has just got there.
    pub(super) fn count(&mut self) -> bool {
        let Some(sitting) =
            self.sitting().filter(|sitting| sitting.game.is_over() && !sitting.counted)
        else {
            return false;
        };
        let at = SavedMatch::time_from(self.device.now());
        let counted = match MatchResult::of(sitting.id, at, &sitting.game) {
            Some(result) => {
                if !self.recorded.contains(&result.id) {
                    self.add_to_record(&result);
                }
                self.store.add_result(&result)
            }
            None => {
                self.embedded
                    || self.store.add_to_history(&SavedMatch::of(sitting.id, at, &sitting.game))
            }
        };
        if let Some(sitting) = &mut self.sitting {
            sitting.counted = counted;
        }
        counted
    }
}
