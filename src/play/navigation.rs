//! Which match is in hand: the address, the scoring toggle, and starting afresh.

use std::rc::Rc;

use super::{Effect, Session, Sitting};
use crate::options::{Link, Name, OptionError, Options, View};
use crate::rules::Setup;
use crate::store::SavedMatch;

impl Session {
    pub(super) fn arrive(&mut self, address: Options, returning: bool) {
        self.address = address;
        self.staging.settle();
        self.problem = self.open(returning).err();
        if self.problem.is_some() {
            (self.sitting, self.view) = (None, View::Play);
        }
    }

    pub(super) fn go(&mut self, address: Options) {
        let returning = address == self.match_address;
        if address != self.address {
            self.address = address.clone();
            self.show_address(Effect::PushAddress);
        }
        self.arrive(address, returning);
    }

    pub(super) fn amend(&mut self, address: Options) {
        self.arrive(address, true);
        self.show_address(Effect::ReplaceAddress);
    }

    pub(super) fn restart(&mut self, address: Options) {
        self.sitting = None;
        self.read_device();
        self.amend(address);
    }

    /// An embed leaves its address alone, since a frame's history is its page's.
    pub(super) fn show_address(&mut self, effect: fn(String) -> Effect) {
        if !self.embedded {
            self.effects.push(effect(self.address.to_string()));
        }
    }

    /// The address of `view` for the match in hand.
    pub fn address_of(&self, view: View) -> Options {
        if view == View::Play {
            return self.match_address.clone();
        }
        let mut address = match self.sitting() {
            _ if self.view != View::Play => self.address.clone(),
            Some(sitting) => self.with_scoring(sitting.game.setup()),
            None => Options::default(),
        };
        address.set(Name::View, Name::View.choices()[view as usize]);
        address
    }

    /// The match's address for a new match, with its scoring spelled out.
    fn with_scoring(&self, setup: &Setup) -> Options {
        let scoring = Name::Scoring.choices()[setup.rules.turn().scoring as usize];
        self.match_address.without(Name::Throws).with(Name::Scoring, scoring)
    }

    fn open(&mut self, returning: bool) -> Result<(), OptionError> {
        let Link { mut setup, faces, view } = Link::read(&self.address)?;
        self.view = view;
        if view != View::Play && self.sitting.is_some() {
            return Ok(());
        }
        if setup.is_classic() && faces.is_empty() && self.address.get(Name::Scoring).is_none() {
            setup = Rc::new(self.settings.under(&self.address).setup()?);
        }
        self.match_address = self.address.without(Name::View);
        let is_open = self.sitting().is_some_and(|sitting| {
            let same_throws =
                if sitting.from_link { sitting.game.faces() == faces } else { faces.is_empty() };
            *sitting.game.setup() == setup
                && same_throws
                && !(sitting.from_link && faces.is_empty())
        });
        if !is_open {
            self.seat(setup, Vec::new());
        }
        if faces.is_empty() {
            self.follow();
        }
        let names_a_game = self.address.iter().any(|(name, _)| name.is_setup());
        let Some(sitting) = &mut self.sitting else { return Ok(()) };
        if !is_open && !faces.is_empty() {
            (sitting.from_link, sitting.paused) = (true, true);
            sitting.show(&faces, usize::MAX)?;
        }
        if !is_open {
            sitting.tab = self.tab;
            // Saving takes the computers over from another tab, and counts what a crash left uncounted.
            let is_uncounted = sitting.game.is_over() && !sitting.counted;
            sitting.unsaved = !sitting.from_link
                && (is_uncounted || (sitting.has_begun() && sitting.computer_is_due()));
        }
        if sitting.counted && names_a_game && !returning {
            self.start_afresh();
        } else if !is_open {
            self.report();
        }
        Ok(())
    }

    fn seat(&mut self, setup: Rc<Setup>, log: Vec<String>) {
        let mut sitting = Sitting::new(SavedMatch::id_from(self.device.unique()), setup, log);
        sitting.tab = self.tab;
        self.sitting = Some(sitting);
        (self.skipping, self.dice_failed) = (false, false);
        self.staging.settle();
    }

    fn start_afresh(&mut self) {
        self.start_with_log(self.sitting().map(Sitting::log_to_carry).unwrap_or_default());
        self.report();
    }

    /// A new match at the same table, in the old one's place.
    fn start_with_log(&mut self, log: Vec<String>) {
        self.count();
        let Some(old) = self.sitting() else { return };
        let last_seen = old.last_seen.clone();
        self.seat(old.game.setup().clone(), log);
        if let Some(sitting) = &mut self.sitting {
            (sitting.last_seen, sitting.unsaved) = (last_seen, true);
        }
    }

    pub(super) fn new_match(&mut self) {
        self.follow();
        match self.sitting().filter(|sitting| sitting.game.is_over()) {
            Some(sitting) if sitting.from_link => self.go(self.with_scoring(sitting.game.setup())),
            Some(_) => self.start_afresh(),
            None => {}
        }
    }

    /// The classic match cannot be ended early, or a loss could be dodged.
    fn can_end_match(&self) -> bool {
        self.sitting().is_some_and(|sitting| {
            sitting.is_under_way() && !sitting.from_link && !sitting.game.setup().is_classic()
        })
    }

    pub(super) fn end_match(&mut self) {
        self.follow();
        if self.can_end_match() {
            self.start_afresh();
            if let Some(sitting) = &mut self.sitting {
                sitting.paused = true;
            }
        }
    }

    pub(super) fn toggle_scoring(&mut self) {
        self.follow();
        let Some(sitting) = self.sitting().filter(|sitting| sitting.can_toggle_scoring()) else {
            return;
        };
        let (setup, log, from_link) =
            (sitting.game.setup().clone(), sitting.log_to_carry(), sitting.from_link);
        let scoring = Name::Scoring.choices()[setup.rules.turn().scoring.other() as usize];
        let is_remembered = setup.is_classic() && !self.embedded;
        if is_remembered {
            self.choose(&Options::default().with(Name::Scoring, scoring));
        } else {
            self.address.set(Name::Scoring, scoring);
        }
        self.address = self.address.without(Name::Throws);
        self.show_address(if from_link { Effect::PushAddress } else { Effect::ReplaceAddress });
        // A match waiting in the other scoring is resumed. Otherwise the log runs on into a new one.
        if self.open(true).is_ok() && !self.sitting().is_some_and(Sitting::is_under_way) {
            self.start_with_log(log);
        }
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
            self.match_address = self.match_address.under(&overridden);
            self.show_address(Effect::ReplaceAddress);
        }
    }
}
