//! A page's dealings with one match at a time: input in, effects out. It knows no browser.

mod chances;
mod hands;
mod keeping;
mod narration;
mod navigation;
mod pacing;
mod quiz;
mod saving;
pub mod scene;
mod sitting;
mod staging;
mod throwing;

use std::rc::Rc;

pub use chances::Chances;
pub use keeping::Record;
pub use sitting::{Sitting, Step};
use staging::Staging;
pub use staging::{Tempo, Wait};

use crate::options::{Name, OptionError, Options, Preferences, View};
use crate::rules::Face;
use crate::rules::dice::ByteSource;
use crate::store::{SavedMatch, Shelf, Store, Trouble};

pub trait Device: ByteSource {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// A number unlikely to come up twice. It is for ids, and must not use up the dice's bytes.
    fn unique(&self) -> u64;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Roll,
    /// A [`Wait`] has run out.
    Tick(u32),
    ToggleScoring,
    NewMatch,
    EndMatch,
    Pause,
    Skip,
    Step(Step),
    /// A face of a real die.
    Enter(Face),
    TakeBack,
    /// In practice: the die to keep, by its place in the throw.
    Pick(usize),
    /// In practice: the answer as it now stands in its box.
    Answer(String),
    Check,
    /// Settings that the player chose.
    Choose(Options),
    /// The address changed. `returning` is for a reload or Back, which show an ending again.
    Arrive {
        address: Options,
        returning: bool,
    },
    /// Go to a new address.
    Go(Options),
    /// Swap the address in place.
    Amend(Options),
    /// Forget the match in hand, because its save is gone, and open this address.
    Restart(Options),
    /// Storage may have changed: the match alone, or the record and settings too.
    Refresh {
        everything: bool,
    },
    /// Whether a dialog covers the table.
    Cover(bool),
}

impl Input {
    /// Whether the input answers what is on the felt, and so cannot be meant for dice in the air.
    fn follows_a_throw(&self) -> bool {
        use Input::*;
        matches!(self, ToggleScoring | NewMatch | Enter(_) | TakeBack | Pick(_) | Answer(_) | Check)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    PushAddress(String),
    ReplaceAddress(String),
    /// A `state` message for the embedding page.
    Report(String),
    /// The sound of so many dice, which land after so long.
    Rattle {
        dice: usize,
        millis: u32,
    },
}

pub struct Session {
    device: Rc<dyn Device>,
    store: Store,
    tab: u64,
    embedded: bool,
    address: Options,
    /// The address of the match in hand, which waits while another view is shown.
    match_address: Options,
    settings: Options,
    view: View,
    sitting: Option<Sitting>,
    /// What is wrong with the address. There is no sitting then.
    problem: Option<OptionError>,
    record: Record,
    /// The ids of the results in the record.
    recorded: Vec<u64>,
    covered: bool,
    dice_failed: bool,
    /// Whether the computers were told to skip ahead, and have further to go.
    skipping: bool,
    staging: Staging,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(
        device: Rc<dyn Device>,
        shelf: Rc<dyn Shelf>,
        address: Options,
        returning: bool,
    ) -> Session {
        let store = Store::new(shelf);
        let mut session = Session {
            tab: SavedMatch::id_from(device.unique()),
            device,
            embedded: address.is_on(Name::Embed) == Ok(true),
            address: Options::default(),
            match_address: Options::default(),
            settings: Options::default(),
            view: View::Play,
            sitting: None,
            problem: None,
            record: Record::default(),
            recorded: Vec::new(),
            store,
            covered: false,
            dice_failed: false,
            skipping: false,
            staging: Staging::default(),
            effects: Vec::new(),
        };
        session.read_device();
        session.handle(Input::Arrive { address, returning });
        session
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            _ if input.follows_a_throw() && self.staging.flight().is_some() => {}
            Input::Roll | Input::NewMatch if self.staging.is_busy() => {
                self.staging.note_ignored_press()
            }
            Input::Roll => self.roll(),
            Input::Tick(ticket) => self.tick(ticket),
            Input::ToggleScoring => self.toggle_scoring(),
            Input::NewMatch => self.new_match(),
            Input::EndMatch => self.end_match(),
            Input::Pause => self.pause(),
            Input::Skip => self.skip(),
            Input::Step(step) => self.step(step),
            Input::Enter(face) => self.enter(face),
            Input::TakeBack => self.take_back(),
            Input::Pick(place) => self.answer(Some(place)),
            Input::Answer(text) => self.type_answer(&text),
            Input::Check => self.answer(None),
            Input::Choose(settings) => self.choose(&settings),
            Input::Arrive { address, returning } => self.arrive(address, returning),
            Input::Go(address) => self.go(address),
            Input::Amend(address) => self.amend(address),
            Input::Restart(address) => self.restart(address),
            Input::Refresh { everything } => self.refresh(everything),
            Input::Cover(covered) => self.cover(covered),
        }
        self.finish_step();
    }

    /// A dialog reads the saved match, so the table behind it catches up first.
    fn cover(&mut self, covered: bool) {
        self.covered = covered;
        if covered {
            self.staging.settle();
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    pub fn problem(&self) -> Option<&OptionError> {
        self.problem.as_ref()
    }

    pub fn address(&self) -> &Options {
        &self.address
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn is_embedded(&self) -> bool {
        self.embedded
    }

    #[cfg(test)]
    pub fn record(&self) -> Record {
        self.record
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.store.trouble()
    }

    /// The device's settings, overridden by the address.
    pub fn preference_options(&self) -> Options {
        self.settings.filter(&Name::is_preference).under(&self.address.filter(&Name::is_preference))
    }

    pub fn preferences(&self) -> Preferences {
        Preferences::read(&self.preference_options())
    }
}
