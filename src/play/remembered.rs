//! What the device holds beside the match in hand: settings, results, and other matches that wait.

use super::home::Home;
use super::route::{Arrival, Entry};
use super::{Effect, Session};
use crate::options::{Name, Options, View};
use crate::store::{Forget, MatchResult, Verdict};
use crate::words::games;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: usize,
    pub losses: usize,
}

/// A match in progress, and the way to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub title: String,
    pub detail: String,
    pub address: Options,
    id: u64,
}

/// How much of storage may have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Matches,
    Everything,
    /// The page has been out of sight, and may not have been told of changes.
    Missed,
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
        self.read_tally();
    }

    pub(super) fn add_to_record(&mut self, result: &MatchResult) {
        self.record.wins += usize::from(result.verdict == Verdict::Win);
        self.record.losses += usize::from(result.verdict == Verdict::Loss);
        self.recorded.push(result.id);
    }

    /// The classic match has the record instead.
    pub(super) fn read_tally(&mut self) {
        if let Some(sitting) = &mut self.sitting
            && matches!(sitting.home(), Home::Saved { .. })
            && !sitting.game().setup().is_classic()
        {
            sitting.set_tally(self.store.tally(sitting.game().setup()));
        }
    }

    pub(super) fn last_played(&self) -> Option<Offer> {
        let saved = self.store.waiting_matches().into_iter().next()?;
        let game = saved.game()?;
        Some(Offer {
            title: games::short_title(game.setup()),
            detail: games::progress(&game),
            address: Options::parse(&saved.options),
            id: saved.id,
        })
    }

    pub(super) fn offer_last_played(&mut self) {
        if let Some(sitting) = self.sitting().filter(|_| !self.embedded) {
            self.offer = self.last_played().filter(|offer| offer.id != sitting.id());
        }
    }

    pub(super) fn refresh(&mut self, change: Change) {
        let scoring = self.settings.filter(&Name::is_setup);
        if change != Change::Matches {
            self.read_device();
        }
        if change == Change::Missed
            && let Some(forgotten) = self.forgotten_meanwhile()
        {
            return self.forget(forgotten);
        }
        self.follow();
        if self.offer.is_some() {
            self.offer_last_played();
        }
        // A match that is under way stays in hand, so its address must now say which scoring it is in.
        if scoring != self.settings.filter(&Name::is_setup)
            && let Some(sitting) =
                self.sitting().filter(|sitting| sitting.game().setup().is_classic())
        {
            if sitting.is_under_way() {
                self.table = self.table_with_scoring();
            }
            self.amend(if self.view == View::Play { &self.table } else { &self.address }.clone());
        }
    }

    fn forgotten_meanwhile(&self) -> Option<Forget> {
        let sitting = self.sitting()?;
        let Home::Saved { last_seen: Some(_), .. } = sitting.home() else { return None };
        self.store.what_became_of(sitting.id(), sitting.game().setup())
    }

    /// Some tab has cleared storage of this, so it goes from the page and its address too.
    pub(super) fn forget(&mut self, forgotten: Forget) {
        if self.embedded {
            return self.read_device();
        }
        let mut entry = Entry { address: self.lasting_options(), table: None };
        let sitting = self.sitting.take();
        let renamed = sitting.as_ref().and_then(|sitting| self.store.table_of(sitting.id()));
        if forgotten == Forget::Names {
            let table = match &renamed {
                Some(setup) => self.table.reseated(&setup.seats),
                None => self.table.without_names(),
            };
            entry.address = match self.address.get(Name::View) {
                Some(_) => self.address.without_names(),
                None => table.clone(),
            };
            entry.table = Some(table);
        }
        // A throw made before the news came has saved the match again.
        if let Some(setup) = sitting.as_ref().map(|sitting| &**sitting.game().setup())
            && (forgotten == Forget::Everything || renamed.is_some_and(|renamed| renamed != *setup))
        {
            self.store.remove_match_saved_by(self.tab, setup);
        }
        self.own_table = None;
        self.read_device();
        self.open(entry, Arrival::Revisit);
        self.write_entry(Effect::ReplaceEntry);
    }
}
