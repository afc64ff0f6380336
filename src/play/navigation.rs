//! Moving between addresses, and taking up the match that each one means.

use std::rc::Rc;

use super::home::Home;
use super::route::{Arrival, Entry, Route};
use super::{Effect, Session, Sitting};
use crate::bridge::{Dialog, Request};
use crate::options::{Link, Name, OptionError, Options, Spelled, View};
use crate::rules::Setup;
use crate::store::SavedMatch;

/// A dialog, and the address that it opened over.
pub struct Cover {
    dialog: Dialog,
    over: Options,
}

impl Session {
    /// The browser has moved to this entry.
    pub(super) fn arrive(&mut self, entry: Entry, arrival: Arrival) {
        // A dialog adds an entry so that Back closes it. What was changed in it holds all the same.
        if self.cover.take().is_some_and(|cover| cover.over == entry.address) {
            if entry.address != self.address {
                self.write_entry(Effect::ReplaceEntry);
            }
        } else {
            self.open(entry, arrival);
        }
    }

    /// Goes to another game, and to a new match if its last is over.
    pub(super) fn go(&mut self, game: &Options) {
        let address = game.under(&self.lasting_options());
        // From a dialog, the game takes the place of the dialog's entry.
        let write = if self.cover.is_some() { Effect::ReplaceEntry } else { Effect::PushEntry };
        self.move_to(Entry { address, table: None }, write);
        if self.sitting().is_some_and(|sitting| sitting.game().is_over() && !sitting.is_replay()) {
            self.start_afresh();
        }
    }

    /// Shows the match in hand, or a page about it.
    pub(super) fn show(&mut self, view: View) {
        let entry = match view {
            View::Play => Entry { address: self.table.clone(), table: None },
            _ if view == self.view => self.entry(),
            _ => Entry {
                address: self.table_with_scoring().with(Name::View, view.text()),
                table: Some(self.table.clone()),
            },
        };
        self.move_to(entry, Effect::PushEntry);
    }

    /// From a replay: to the match that it was opened over, or else the one that was played last.
    pub(super) fn leave_replay(&mut self) {
        let own = self.own_table.clone().or_else(|| Some(self.last_played()?.address));
        let own = own.unwrap_or_default().filter(&Name::is_setup);
        let address = own.under(&self.lasting_options());
        self.move_to(Entry { address, table: None }, Effect::PushEntry);
    }

    fn move_to(&mut self, entry: Entry, write: fn(Entry) -> Effect) {
        let is_elsewhere = entry.address != self.address;
        self.cover = None;
        self.open(entry, Arrival::Revisit);
        if is_elsewhere {
            self.write_entry(write);
        }
        self.effects.push(Effect::Moved);
    }

    /// Swaps the address in place. An answer that was hidden on a page is still hidden after a visit to the table.
    pub(super) fn amend(&mut self, address: Options) {
        self.table = self.table.under(&address.filter(&Name::is_lasting));
        self.open(Entry { address, ..self.entry() }, Arrival::Revisit);
        self.write_entry(Effect::ReplaceEntry);
    }

    fn entry(&self) -> Entry {
        let table = (self.view != View::Play).then(|| self.table.clone());
        Entry { address: self.address.clone(), table }
    }

    /// An embed leaves its address alone, since a frame's history is its page's.
    pub(super) fn write_entry(&mut self, write: fn(Entry) -> Effect) {
        if !self.embedded {
            self.effects.push(write(self.entry()));
        }
    }

    /// What goes along to the next game: a link's pace or theme, unless that is what is wrong with it.
    pub(super) fn lasting_options(&self) -> Options {
        self.address.filter(&|name| name.is_lasting() && self.address.check_setting(name).is_ok())
    }

    /// The match's address, whatever scoring the device remembers.
    pub(super) fn table_with_scoring(&self) -> Options {
        let scoring = self.sitting().map(|sitting| sitting.game().setup().rules.turn().scoring);
        scoring.map_or(self.table.clone(), |scoring| self.table.with(Name::Scoring, scoring.text()))
    }

    pub(super) fn open(&mut self, entry: Entry, arrival: Arrival) {
        let route = Route::of(&entry, &self.settings);
        (self.address, self.offer) = (entry.address, None);
        self.staging.settle();
        if route.and_then(|route| self.take_up(route, arrival)).is_err() {
            (self.sitting, self.view, self.table) = (None, View::Play, self.lasting_options());
        }
    }

    fn take_up(&mut self, route: Route, arrival: Arrival) -> Result<(), OptionError> {
        let is_plain = route.is_plain();
        let Route { view, table, link: Link { setup, faces, step, .. } } = route;
        // A replay's address always has its throws and its place.
        let is_in_hand = self.sitting().is_some_and(|sitting| {
            let is_own = !sitting.is_replay() && faces.is_empty();
            *sitting.game().setup() == setup && (is_own || table == self.table)
        });
        if faces.is_empty() {
            self.own_table = Some(table.clone());
        }
        (self.view, self.table) = (view, table.clone());
        if !is_in_hand {
            let sitting = self.seat(setup, Vec::new());
            if !faces.is_empty() {
                sitting.replay(&faces, step)?;
                table.get(Name::Answers).map(|answers| sitting.restore_answers(answers));
            }
        }
        let held = self.sitting().map(Sitting::id);
        self.follow();
        if !is_in_hand || self.sitting().map(Sitting::id) != held {
            self.pick_up_where_left();
        }
        if is_plain {
            self.offer_last_played();
        }
        let is_played = self.sitting().is_some_and(|sitting| sitting.home().is_counted());
        if is_played && !is_plain && arrival == Arrival::Link {
            self.start_afresh();
        } else if !is_in_hand {
            self.report();
        }
        Ok(())
    }

    pub(super) fn seat(&mut self, setup: Rc<Setup>, log: Vec<String>) -> &mut Sitting {
        let home = match self.embedded {
            true => Home::Memory { counted: false },
            false => Home::Saved { tab: self.tab, counted: false, last_seen: None },
        };
        (self.skipping, self.dice_failed) = (false, false);
        self.staging.settle();
        self.sitting.insert(Sitting::new(
            SavedMatch::id_from(self.device.unique()),
            setup,
            home,
            log,
        ))
    }

    /// A dialog reads the saved match, so the table behind it catches up first.
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        let over = self.cover.take().map_or_else(|| self.address.clone(), |cover| cover.over);
        self.cover = Some(Cover { dialog, over });
        self.staging.settle();
    }

    /// None while the table has the screen to itself.
    pub fn request(&self) -> Option<Request> {
        let dialog = self.cover.as_ref().map(|cover| cover.dialog);
        let mut table = self.preference_options();
        if let Some(sitting) = self.sitting() {
            (dialog.is_some() || self.view != View::Play).then_some(())?;
            table = Options::full(sitting.game().setup())
                .under(&table)
                .with(Name::Throws, sitting.whole_game().throws());
            if sitting.is_replay() {
                table.set(Name::Step, &sitting.game().throw_count().to_string());
            }
        }
        Some(Request { address: self.address.clone(), table, dialog })
    }

    /// A choice is remembered, and replaces whatever the address said about it.
    pub(super) fn choose(&mut self, chosen: &Options) {
        if !self.embedded {
            self.settings = self.settings.under(&self.store.settings()).under(chosen);
            self.store.save_settings(&self.settings);
        }
        let overridden = chosen.filter(&|name| self.embedded || self.address.get(name).is_some());
        if !overridden.is_empty() {
            self.address = self.address.under(&overridden);
            self.table = self.table.under(&overridden);
            self.write_entry(Effect::ReplaceEntry);
        }
    }
}
