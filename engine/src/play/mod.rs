//! A page's dealings with one match at a time: input in, effects out. It knows no browser.

pub mod archive;
mod backdrop;
mod chances;
mod embedded;
mod hands;
mod home;
pub mod keys;
mod navigation;
mod navigator;
mod pacing;
mod quiz;
mod rematch;
mod remembered;
mod route;
pub mod scene;
mod screen;
mod sitting;
mod staging;
#[cfg(test)]
mod tests;
mod throwing;

use std::rc::Rc;

use archive::Archive;
pub use backdrop::Backdrop;
pub use chances::{Chances, Suspense};
use embedded::EmbedHistory;
pub use navigator::History;
use navigator::Navigator;
pub use remembered::{Change, Offer, Record};
pub use screen::{Dialog, Screen};
pub use sitting::{Message, Sitting, Step};
use staging::Staging;
pub use staging::{Tempo, Wait};

use crate::options::{Name, Options, Plan, Preferences, View};
use crate::rules::Face;
use crate::rules::dice::ByteSource;
use crate::store::{Forget, SavedMatch, Shelf, StorageFault, Store};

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
    Pause,
    /// Past the computers' throws.
    Skip,
    SkipToResult,
    /// From the last throw that a replay came with.
    PlayOn,
    Step(Step),
    /// A face of a real die.
    Enter(Face),
    TakeBack,
    /// In practice: the die to keep, by its place in the throw.
    Pick(usize),
    /// In practice: the answer as it now stands in its box.
    Answer(String),
    Check,
    /// The browser has moved to another entry of its history.
    Arrive,
    Show(View),
    ShowPlan(Plan),
    LeaveReplay,
    /// Go to this game.
    Go(Options),
    /// Swap the page's address in place.
    Amend(Options),
    Open(Dialog),
    Close,
    /// Settings that the player chose.
    Choose(Options),
    EndMatch,
    Refresh(Change),
    /// Another language has come into use.
    Retell,
    /// Some tab has cleared this from storage.
    Forget(Forget),
}

impl Input {
    /// Whether it shows that somebody is at the screen.
    pub fn is_press(&self) -> bool {
        !matches!(
            self,
            Input::Tick(_) | Input::Arrive | Input::Refresh(_) | Input::Retell | Input::Forget(_)
        )
    }

    /// Whether the input answers what is on the felt, and so cannot be meant for dice in the air.
    fn follows_a_throw(&self) -> bool {
        use Input::*;
        matches!(self, ToggleScoring | NewMatch | Enter(_) | TakeBack | Pick(_) | Answer(_) | Check)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The player has gone somewhere by a control that is no longer there.
    Moved,
    /// A `state` message for the embedding page.
    Report(String),
    /// The sound of so many dice, which land after so long.
    Rattle { dice: usize, millis: u32 },
}

pub struct Session {
    device: Rc<dyn Device>,
    store: Store,
    archive: &'static dyn Archive,
    is_embedded: bool,
    tab: u64,
    navigator: Navigator,
    settings: Options,
    /// None if the address is refused.
    sitting: Option<Sitting>,
    /// At the plain address, until a press: the match last played, if it is not the one in hand.
    offer: Option<Offer>,
    record: Record,
    /// The ids of the results in the record.
    recorded: Vec<u64>,
    is_nearly_full: bool,
    dice_failed: bool,
    /// Whether the computers were told to skip ahead, and have further to go.
    skipping: bool,
    staging: Staging,
    effects: Vec<Effect>,
}

impl Session {
    /// An embed's `shelf` is a [`crate::store::EmbedShelf`].
    pub fn new(
        device: Rc<dyn Device>,
        shelf: Rc<dyn Shelf>,
        mut history: Rc<dyn History>,
        archive: &'static dyn Archive,
    ) -> Session {
        let is_embedded = Options::of_link(&history.address()).choice_or(Name::Embed, false);
        if is_embedded {
            history = Rc::new(EmbedHistory { frame: history, store: Store::new(shelf.clone()) });
        }
        let mut session = Session {
            tab: SavedMatch::id_from(device.unique()),
            navigator: Navigator::new(history, Store::new(shelf.clone()), device.clone()),
            device,
            store: Store::new(shelf),
            archive,
            is_embedded,
            settings: Options::default(),
            sitting: None,
            offer: None,
            record: Record::default(),
            recorded: Vec::new(),
            is_nearly_full: false,
            dice_failed: false,
            skipping: false,
            staging: Staging::default(),
            effects: Vec::new(),
        };
        archive.migrate(&session.store);
        session.store.seat_nameless();
        session.read_device();
        session.handle(Input::Arrive);
        session
    }

    pub fn handle(&mut self, input: Input) {
        if input.follows_a_throw() || matches!(input, Input::Roll) {
            self.offer = None;
        }
        match input {
            _ if input.follows_a_throw() && self.staging.flight().is_some() => {}
            Input::Roll | Input::NewMatch if self.staging.is_busy() => {
                self.staging.note_ignored_press()
            }
            Input::Roll => self.roll(),
            Input::Tick(ticket) => self.tick(ticket),
            Input::ToggleScoring => self.toggle_scoring(),
            Input::NewMatch => self.new_match(),
            Input::Pause => self.pause(),
            Input::Skip => self.skip(),
            Input::SkipToResult => self.skip_to_result(),
            Input::PlayOn => self.play_on(),
            Input::Step(step) => self.step(step),
            Input::Enter(face) => self.enter(face),
            Input::TakeBack => self.take_back(),
            Input::Pick(place) => self.answer(Some(place)),
            Input::Answer(text) => self.type_answer(&text),
            Input::Check => self.answer(None),
            Input::Arrive => self.arrive(),
            Input::Show(view) => self.show(view),
            Input::ShowPlan(plan) => self.show_plan(plan),
            Input::LeaveReplay => self.leave_replay(),
            Input::Go(game) => self.go(&game),
            Input::Amend(address) => self.amend(address),
            Input::Open(dialog) => self.open_dialog(dialog),
            Input::Close => self.navigator.close_dialog(),
            Input::Choose(settings) => self.choose(&settings),
            Input::EndMatch => self.end_match(),
            Input::Refresh(change) => self.refresh(change),
            Input::Retell => self.retell(),
            Input::Forget(forgotten) => self.forget(forgotten),
        }
        let is_mine = self.sitting().is_some_and(|sitting| !sitting.home().is_anothers(self.tab));
        if is_mine && self.is_instant() && self.computers_run() {
            self.throw_for_computers(usize::MAX);
        }
        if let Some(sitting) = &mut self.sitting {
            sitting.announce();
        }
        self.keep_changes();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    pub fn address(&self) -> &Options {
        self.navigator.address()
    }

    pub fn screen(&self) -> &Screen {
        self.navigator.screen()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.navigator.dialog()
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    #[cfg(test)]
    pub fn record(&self) -> Record {
        self.record
    }

    pub fn fault(&self) -> Option<StorageFault> {
        self.store.fault()
    }

    /// The tag that the address or else the settings give. It is empty if neither does.
    pub fn asked_language(&self) -> &str {
        self.address().given(Name::Lang).or(self.settings.given(Name::Lang)).unwrap_or_default()
    }

    /// The device's settings, overridden by the address.
    pub fn preferences(&self) -> Preferences {
        Preferences::read(&self.settings.under(&self.address().filter(Name::is_preference)))
    }
}
