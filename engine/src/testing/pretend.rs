//! A device in memory: seeded dice, a clock, and a shelf that can fill up or die.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::tab::Entries;
use crate::options::{Name, Options};
use crate::play::archive::Whole;
use crate::play::scene::Motion;
use crate::play::{Device, Input, Session};
use crate::rules::Face;
use crate::rules::dice::ByteSource;
use crate::store::{EmbedShelf, Overflow, Scratch, Shelf, Store};

#[derive(Default)]
pub struct Pretend {
    pub entries: RefCell<BTreeMap<String, String>>,
    /// The storage of a tab that has an article in it.
    pub of_article: Rc<Scratch>,
    /// Changes that the shelf still takes. After that it is as if the page had died.
    pub changes_left: Cell<Option<usize>>,
    /// How many characters it has room for, if there is a limit.
    pub quota: Cell<Option<usize>>,
    pub dice_fail: Cell<bool>,
    /// Bytes that come before the seeded ones.
    script: RefCell<VecDeque<u8>>,
    seed: Cell<u64>,
    pub clock: Cell<u64>,
}

impl Pretend {
    pub fn new(seed: u64) -> Rc<Pretend> {
        Rc::new(Pretend {
            seed: Cell::new(seed),
            clock: Cell::new(1_800_000_000_000),
            ..Pretend::default()
        })
    }

    /// `lines` are each a key, a space, and the text stored under it.
    pub fn with_entries(lines: &str) -> Rc<Pretend> {
        let device = Pretend::new(1);
        let entries = lines.lines().filter_map(|line| line.split_once(' '));
        device.entries.borrow_mut().extend(entries.map(|(key, text)| (key.into(), text.into())));
        device
    }

    pub fn open(self: &Rc<Self>, address: &str) -> Session {
        self.open_on(self.shelf_for(&format!("#{address}")), address)
    }

    pub fn open_on(self: &Rc<Self>, shelf: Rc<dyn Shelf>, address: &str) -> Session {
        Session::new(self.clone(), shelf, Entries::at(address, Some("")), &Whole)
    }

    pub fn shelf_for(self: &Rc<Self>, link: &str) -> Rc<dyn Shelf> {
        match Options::of_link(link).choice_or(Name::Embed, false) {
            true => Rc::new(EmbedShelf::new(self.page_shelf(), self.of_article.clone(), "")),
            false => self.page_shelf(),
        }
    }

    /// This shelf as a page has it, with that page's memory behind it.
    pub fn page_shelf(self: &Rc<Self>) -> Rc<dyn Shelf> {
        Rc::new(Overflow { disk: self.clone(), memory: Rc::new(Scratch::default()) })
    }

    /// The next dice show these faces.
    pub fn script(&self, faces: &str) {
        self.script
            .borrow_mut()
            .extend(faces.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'1'));
    }

    pub fn store(self: &Rc<Self>) -> Store {
        Store::new(self.page_shelf())
    }

    /// From now on it has room for no more than it holds.
    pub fn fill_up(&self) {
        self.quota.set(Some(self.used()));
    }

    pub fn used(&self) -> usize {
        self.entries.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// SplitMix64.
    pub fn random(&self) -> u64 {
        self.seed.set(self.seed.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        let mixed = (self.seed.get() ^ self.seed.get() >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn takes_change(&self) -> bool {
        let left = self.changes_left.get();
        self.changes_left.set(left.map(|left| left.saturating_sub(1)));
        left != Some(0)
    }
}

impl ByteSource for Pretend {
    fn fill(&self, bytes: &mut [u8]) -> bool {
        bytes.fill_with(|| {
            self.script.borrow_mut().pop_front().unwrap_or_else(|| self.random() as u8)
        });
        !self.dice_fail.get()
    }
}

impl Device for Pretend {
    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn unique(&self) -> u64 {
        self.random()
    }
}

impl Shelf for Pretend {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        // As in a browser, a text that is no longer than the one it replaces always fits.
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + text.len()).saturating_sub(freed);
        let fits =
            self.quota.get().is_none_or(|quota| growth == 0 || self.used() + growth <= quota);
        let taken = fits && self.takes_change();
        if taken {
            self.entries.borrow_mut().insert(key.into(), text.into());
        }
        taken
    }

    fn remove(&self, key: &str) {
        if self.takes_change() {
            self.entries.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

/// Lets the timer that is set run out, and answers how long that took.
pub fn tick(session: &mut Session) -> u32 {
    let wait = session.wait().expect("a timer is set");
    session.handle(Input::Tick(wait.ticket));
    wait.millis
}

/// Lets the dice land and settle, but no computer throw.
pub fn come_to_rest(session: &mut Session) {
    while session
        .scene()
        .is_some_and(|scene| !matches!(scene.felt.thrown.motion, Motion::Ready | Motion::Still))
    {
        tick(session);
    }
}

/// Waits out the ending, and presses New match.
pub fn play_again(session: &mut Session) {
    come_to_rest(session);
    session.handle(Input::NewMatch);
}

/// Does whatever the match is waiting for. Answers whether there was anything to do.
pub fn play_on(session: &mut Session) -> bool {
    let Some(sitting) = session.sitting().filter(|sitting| !sitting.game().is_over()) else {
        return false;
    };
    match (session.wait(), sitting.quiz().asking) {
        (Some(wait), _) => session.handle(Input::Tick(wait.ticket)),
        (None, Some(played)) if played.turn.is_over() => {
            session.handle(Input::Answer(played.turn.total().to_string()));
            session.handle(Input::Check);
        }
        (None, Some(played)) => {
            session.handle(Input::Pick(played.turn.rules.best_die(&played.throw)))
        }
        (None, None) if sitting.awaits_play_on() => session.handle(Input::PlayOn),
        (None, None) if sitting.wants_real_dice() => {
            // Faces that follow no short cycle, or every tie-break could tie again.
            let count = sitting.game().throws().len() + sitting.entered().len();
            session.handle(Input::Enter(Face::ALL[(count * count / 7 + count / 11) % 6]));
        }
        (None, None) => session.handle(Input::Roll),
    }
    true
}
