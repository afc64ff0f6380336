//! Moving between addresses, and taking up the match that each one means.

use std::rc::Rc;

use super::home::Home;
use super::route::{Arrival, Entry, Route};
use super::{Dialog, Effect, Session, Sitting};
use crate::options::{Link, Name, OptionError, Options, Plan, Spelled, View};
use crate::rules::Setup;
use crate::store::SavedMatch;

impl Session {
    pub(super) fn arrive(&mut self) {
        let Some((entry, arrival)) = self.navigator.arrive() else { return };
        let is_opening = arrival == Arrival::Link && self.sitting.is_none();
        match is_opening.then(|| self.take_over(&entry.address)).flatten() {
            Some(table) => self.replace(table),
            None => {
                self.open(entry, arrival);
                self.navigator.mark_visited();
            }
        }
    }

    /// Goes to another game, and to a new match if its last is over.
    pub(super) fn go(&mut self, game: &Options) {
        self.move_to(Entry { address: game.under(&self.address().lasting()), table: None });
        if self.sitting().is_some_and(|sitting| sitting.game().is_over() && !sitting.is_replay()) {
            self.start_afresh();
        }
    }

    /// Shows the match in hand, or a page about it.
    pub(super) fn show(&mut self, view: View) {
        let table = self.navigator.table().clone();
        let as_left = self.navigator.odds_as_left().filter(|_| view == View::Odds);
        let address = match view {
            View::Play => table.clone(),
            _ if view == self.screen().view() => self.address().clone(),
            _ => as_left.unwrap_or_else(|| self.table_with_scoring().with(Name::View, view.text())),
        };
        self.move_to(Entry { address, table: Some(table) });
    }

    pub(super) fn show_plan(&mut self, plan: Plan) {
        self.show(View::Teach);
        self.amend(self.address().with(Name::Plan, plan.text()));
    }

    /// From a replay: to the match that it was opened over, or else the one that was played last.
    pub(super) fn leave_replay(&mut self) {
        let own = self.navigator.own_table().cloned().or_else(|| Some(self.last_played()?.address));
        let own = own.unwrap_or_default().filter(Name::is_setup);
        self.move_to(Entry { address: own.under(&self.address().lasting()), table: None });
    }

    fn move_to(&mut self, entry: Entry) {
        let is_elsewhere = entry.address != *self.address();
        self.open(entry, Arrival::Revisit);
        self.navigator.record_move(is_elsewhere);
        self.effects.push(Effect::Moved);
    }

    /// An answer that was hidden on a page is still hidden after a visit to the table.
    pub(super) fn amend(&mut self, address: Options) {
        let table = self.navigator.table().under(&address.filter(Name::is_lasting));
        self.replace(Entry { address, table: Some(table) });
    }

    /// Opens this in the place of the present entry.
    pub(super) fn replace(&mut self, entry: Entry) {
        self.open(entry, Arrival::Revisit);
        self.navigator.replace();
    }

    /// The match's address, whatever scoring the device remembers.
    pub(super) fn table_with_scoring(&self) -> Options {
        let table = self.navigator.table();
        let scoring = self.sitting().map(|sitting| sitting.game().setup().rules.turn().scoring);
        scoring.map_or(table.clone(), |scoring| table.with(Name::Scoring, scoring.text()))
    }

    fn open(&mut self, entry: Entry, arrival: Arrival) {
        self.offer = None;
        self.staging.settle();
        let route = Route::of(&entry, &self.settings);
        if let Err(error) = route.and_then(|route| self.take_up(&entry.address, route, arrival)) {
            self.sitting = None;
            self.navigator.refuse(entry.address, error);
        }
    }

    fn take_up(
        &mut self,
        address: &Options,
        route: Route,
        arrival: Arrival,
    ) -> Result<(), OptionError> {
        let is_plain = route.is_plain();
        let Route { view, table, link: Link { setup, faces, step, .. } } = route;
        // A replay's address always has its throws and its place.
        let is_in_hand = self.sitting().is_some_and(|sitting| {
            let is_own = !sitting.is_replay() && faces.is_empty();
            *sitting.game().setup() == setup && (is_own || table == *self.navigator.table())
        });
        if self.sitting().is_some_and(|sitting| *sitting.game().setup() != setup) {
            self.navigator.forget_odds();
        }
        self.navigator.enter(address.clone(), view, table.clone(), !faces.is_empty());
        if !is_in_hand {
            let sitting = self.seat(setup);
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

    pub(super) fn seat(&mut self, setup: Rc<Setup>) -> &mut Sitting {
        let (id, home) = self.clear_table();
        self.sitting.insert(Sitting::new(id, setup, home))
    }

    /// For a new match. Answers its id, and where it is to live.
    pub(super) fn clear_table(&mut self) -> (u64, Home) {
        (self.skipping, self.dice_failed) = (false, false);
        self.staging.settle();
        (SavedMatch::id_from(self.device.unique()), Home::new(self.tab))
    }

    /// A dialog reads the saved match, so the table behind it catches up first.
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.navigator.open_dialog(dialog);
        self.staging.settle();
    }

    /// A choice is remembered, and replaces whatever the address said about it.
    pub(super) fn choose(&mut self, chosen: &Options) {
        if !self.is_embedded() {
            let settings = self.settings.under(&self.store.settings()).under(chosen);
            self.settings = settings.without_blank_language();
            self.store.save_settings(&self.settings);
            self.note_first_paint();
        }
        let overridden =
            chosen.filter(|name| self.is_embedded() || self.address().get(name).is_some());
        if !overridden.is_empty() {
            self.navigator.override_options(&overridden);
        }
    }
}
