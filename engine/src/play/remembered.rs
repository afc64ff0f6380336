//! What the device holds beside the match in hand: settings, results, and other matches that wait.

use super::home::Home;
use super::route::Entry;
use super::{Screen, Session, Sitting};
use crate::options::{Name, Options, Preferences, Spelled, Theme};
use crate::rules::Scoring;
use crate::store::{FirstPaint, Forget, MatchResult, Verdict};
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
    pub(super) fn read_device(&mut self) {
        self.settings = self.store.settings();
        (self.record, self.recorded) = Default::default();
        for result in self.store.results() {
            self.add_to_record(&result);
        }
        self.read_tally();
        self.read_room();
        self.note_first_paint();
    }

    /// The page's first screen is of a new classic match on a new device. This says how far that is untrue here.
    pub(super) fn note_first_paint(&self) {
        let Some(classic) = self.settings.setup().ok().filter(|_| !self.is_embedded()) else {
            return;
        };
        let Preferences { theme, odds, .. } = Preferences::read(&self.settings);
        let doubts = [
            ("match", self.store.has_throws(&classic)),
            ("scoring", classic.rules.turn().scoring != Scoring::Addition),
            ("odds", !odds),
            ("record", !self.recorded.is_empty()),
        ];
        let unsure: Vec<&str> =
            doubts.iter().filter(|doubt| doubt.1).map(|doubt| doubt.0).collect();
        let theme = (theme != Theme::Auto).then(|| theme.text());
        let lang = self.settings.given(Name::Lang).map(String::from);
        self.store.save_first_paint(&FirstPaint { theme, lang, unsure: unsure.join(" ") });
    }

    pub(super) fn read_room(&mut self) {
        self.is_nearly_full = self.store.is_nearly_full();
    }

    pub(super) fn add_to_record(&mut self, result: &MatchResult) {
        self.record.wins += usize::from(result.verdict == Verdict::Win);
        self.record.losses += usize::from(result.verdict == Verdict::Loss);
        self.recorded.push(result.id);
    }

    /// The classic match has the record instead.
    pub(super) fn read_tally(&mut self) {
        if self.wants_archive()
            && let Some(sitting) = &mut self.sitting
        {
            sitting.set_tally(self.archive.tally(&self.store, sitting.game().setup()));
        }
    }

    pub(super) fn last_played(&self) -> Option<Offer> {
        let waiting = self.store.waiting();
        let saved = self.store.load(waiting.iter().find(|listed| listed.is_at_its_table())?)?;
        let game = saved.game()?;
        Some(Offer {
            title: games::short_title(game.setup()),
            detail: games::progress(&game),
            address: Options::parse(&saved.options),
            id: saved.id,
        })
    }

    pub(super) fn offer_last_played(&mut self) {
        if let Some(sitting) = self.sitting().filter(|_| !self.is_embedded()) {
            self.offer = self.last_played().filter(|offer| offer.id != sitting.id());
        }
    }

    /// Says afresh whatever is held in words.
    pub(super) fn retell(&mut self) {
        self.sitting.iter_mut().for_each(Sitting::retell);
        self.read_tally();
        if self.offer.is_some() {
            self.offer_last_played();
        }
    }

    pub(super) fn refresh(&mut self, change: Change) {
        let scoring = self.settings.filter(Name::is_setup);
        if change != Change::Matches {
            self.archive.migrate(&self.store);
            self.read_device();
        }
        if change == Change::Missed
            && self.has_lost_its_save()
            && !self.follow_new_names()
            && self.store.has_no_tables()
        {
            return self.start_over();
        }
        self.follow();
        if self.offer.is_some() {
            self.offer_last_played();
        }
        // A match that is under way stays in hand, so its address must now say which scoring it is in.
        if scoring != self.settings.filter(Name::is_setup)
            && let Some(sitting) =
                self.sitting().filter(|sitting| sitting.game().setup().is_classic())
        {
            let table = if sitting.is_under_way() {
                self.table_with_scoring()
            } else {
                self.navigator.table().clone()
            };
            let address =
                if *self.screen() == Screen::Table { &table } else { self.address() }.clone();
            self.replace(Entry { address, table: Some(table) });
        }
    }

    /// For a tab that slept through the word of Clear names or Erase everything.
    fn has_lost_its_save(&self) -> bool {
        self.sitting().is_some_and(|sitting| {
            matches!(sitting.home(), Home::Saved { last_seen: Some(_), .. })
                && self.store.saved_match(sitting.game().setup()).is_none()
                && self.store.fault().is_none()
        })
    }

    /// If the match in hand is now stored under other names, takes it up under those.
    pub(super) fn follow_new_names(&mut self) -> bool {
        let Some(sitting) = self.sitting() else { return false };
        let setup = sitting.game().setup().clone();
        let Some(renamed) = self.store.table_of(sitting.id()).filter(|now| *now != *setup) else {
            return false;
        };
        // A throw made before the news came has saved the match again.
        self.store.remove_match_saved_by(self.tab, &setup);
        self.reopen(self.navigator.table().reseated(&renamed.seats));
        true
    }

    /// Some tab has cleared storage of this, so it goes from the page and its address too.
    pub(super) fn forget(&mut self, forgotten: Forget) {
        if self.is_embedded() {
            return self.read_device();
        }
        self.archive.forget_unsaved(&self.store, forgotten);
        // A throw made before the news came has stored them again.
        self.navigator.table().typed_names().inspect(|names| self.store.remove_tag_of(names));
        let stored = self.sitting().and_then(|sitting| self.store.table_of(sitting.id()));
        match forgotten {
            Forget::Names if self.follow_new_names() => {}
            Forget::Names => self.reopen(match stored {
                Some(setup) => self.navigator.table().reseated(&setup.seats),
                None => self.navigator.table().without_names(),
            }),
            Forget::Everything => {
                if let Some(sitting) = self.sitting() {
                    self.store.remove_match_saved_by(self.tab, sitting.game().setup());
                }
                self.start_over();
            }
        }
    }

    fn start_over(&mut self) {
        let address = self.address().lasting();
        self.reopen_at(Entry { address, table: None });
    }

    /// With this as the match's address. A page over it keeps no names.
    fn reopen(&mut self, table: Options) {
        let address = match self.address().get(Name::View) {
            Some(_) => self.address().without_names(),
            None => table.clone(),
        };
        self.reopen_at(Entry { address, table: Some(table) });
    }

    /// Reads everything afresh.
    fn reopen_at(&mut self, entry: Entry) {
        self.sitting = None;
        self.navigator.forget_other_addresses();
        self.read_device();
        self.replace(entry);
    }
}
