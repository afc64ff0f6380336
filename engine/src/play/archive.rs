//! What play asks of the history of table games. No first roll needs that code, so a session
//! can start with [`NotYet`], and be handed [`Whole`] once it has been downloaded.

use super::{Change, Input, Session};
use crate::rules::Setup;
use crate::store::{Forget, SavedMatch, Store};
use crate::words::verdicts;

/// The matches that have been won among the people at a table.
#[derive(Clone)]
pub struct Tally {
    pub matches: u64,
    pub words: String,
}

pub trait Archive {
    /// Takes in what version 1, or a page with no archive, has left.
    fn migrate(&self, store: &Store);
    /// Answers whether it is safely stored.
    fn add(&self, store: &Store, finished: &SavedMatch) -> bool;
    fn take_back(&self, store: &Store, id: u64);
    fn tally(&self, store: &Store, setup: &Setup) -> Option<Tally>;
    fn forget_unsaved(&self, store: &Store, forgotten: Forget);
}

/// It shows no tally, and loses nothing.
pub struct NotYet;

impl Archive for NotYet {
    fn migrate(&self, _: &Store) {}

    fn add(&self, store: &Store, finished: &SavedMatch) -> bool {
        store.leave_to_migrate(finished)
    }

    fn take_back(&self, store: &Store, id: u64) {
        store.withdraw_from_migrating(id);
    }

    fn tally(&self, _: &Store, _: &Setup) -> Option<Tally> {
        None
    }

    fn forget_unsaved(&self, store: &Store, forgotten: Forget) {
        store.forget_unsaved_matches(forgotten);
    }
}

pub struct Whole;

impl Archive for Whole {
    fn migrate(&self, store: &Store) {
        store.migrate();
    }

    fn add(&self, store: &Store, finished: &SavedMatch) -> bool {
        store.add_to_history(finished)
    }

    fn take_back(&self, store: &Store, id: u64) {
        store.remove_from_history(&[id].into());
    }

    fn tally(&self, store: &Store, setup: &Setup) -> Option<Tally> {
        let wins = store.tally(setup);
        Some(Tally { matches: wins.iter().sum(), words: verdicts::tally(setup, &wins)? })
    }

    fn forget_unsaved(&self, store: &Store, forgotten: Forget) {
        store.forget_unsaved(forgotten);
    }
}

impl Session {
    /// Whether the match in hand has a tally, and will go into the history.
    pub fn wants_archive(&self) -> bool {
        self.sitting().is_some_and(|sitting| {
            !self.is_embedded && !sitting.is_replay() && !sitting.game().setup().is_classic()
        })
    }

    pub fn take_archive(&mut self, archive: &'static dyn Archive) {
        self.archive = archive;
        archive.migrate(&self.store);
        self.read_tally();
        self.handle(Input::Refresh(Change::Matches));
    }
}
