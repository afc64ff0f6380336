//! A browser tab in memory: a session, and the history that it writes.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use super::pretend::{Pretend, play_on};
use crate::game::Game;
use crate::options::{View, wear};
use crate::play::archive::Whole;
use crate::play::{Dialog, History, Input, Session};

pub struct Entries {
    /// Each is an address and its note.
    pub all: RefCell<Vec<(String, Option<String>)>>,
    place: Cell<usize>,
    /// As in a browser, Back takes a while.
    is_going_back: Cell<bool>,
    is_from_the_game: Cell<bool>,
}

impl Entries {
    pub fn at(link: &str, note: Option<&str>) -> Rc<Entries> {
        let all = RefCell::new(vec![(format!("#{link}"), note.map(String::from))]);
        Rc::new(Entries {
            all,
            place: Cell::new(0),
            is_going_back: Cell::new(false),
            is_from_the_game: Cell::new(false),
        })
    }

    fn add(&self, address: String, note: Option<String>) {
        self.place.set(self.place.get() + 1);
        self.all.borrow_mut().splice(self.place.get().., [(address, note)]);
    }
}

impl History for Entries {
    fn address(&self) -> String {
        self.all.borrow()[self.place.get()].0.clone()
    }

    fn note(&self) -> Option<String> {
        self.all.borrow()[self.place.get()].1.clone()
    }

    fn push(&self, note: &str, address: Option<&str>) -> bool {
        self.add(self.address(), None);
        self.replace(note, address);
        true
    }

    fn replace(&self, note: &str, address: Option<&str>) {
        assert!(!self.is_going_back.get(), "this would be written to the entry that is being left");
        let address = address.map_or(self.address(), String::from);
        self.all.borrow_mut()[self.place.get()] = (address, Some(note.into()));
    }

    fn back(&self) {
        assert!(!self.is_going_back.replace(true), "the game goes Back twice");
    }

    fn came_from_the_game(&self) -> bool {
        self.is_from_the_game.get()
    }
}

pub struct Tab {
    device: Rc<Pretend>,
    pub session: Session,
    pub history: Rc<Entries>,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Tab {
    pub fn open(device: &Rc<Pretend>, link: &str) -> Tab {
        Tab::with(device, Entries::at(link, None))
    }

    /// Follows an embed's link to the full game, on `device`.
    pub fn open_full_game(&self, device: &Rc<Pretend>) -> Tab {
        let history = Entries::at(&self.in_full_game().to_string(), None);
        history.is_from_the_game.set(true);
        Tab::with(device, history)
    }

    fn with(device: &Rc<Pretend>, history: Rc<Entries>) -> Tab {
        let shelf = device.shelf_for(&history.address());
        let session = Session::new(device.clone(), shelf, history.clone(), &Whole);
        Tab { device: device.clone(), session, history }
    }

    pub fn handle(&mut self, input: Input) {
        self.session.handle(input);
        self.finish_going_back();
    }

    pub fn finish_going_back(&mut self) {
        if self.history.is_going_back.take() {
            self.back();
        }
    }

    /// The options that the address bar shows.
    pub fn link(&self) -> String {
        wear::address_parts(&self.history.address()).2.into()
    }

    pub fn entries(&self) -> usize {
        self.history.all.borrow().len()
    }

    pub fn game(&self) -> &Game {
        self.sitting().expect("a match is in hand").game()
    }

    pub fn follow(&mut self, link: &str) {
        self.history.add(format!("#{link}"), None);
        self.handle(Input::Arrive);
    }

    /// Back, or Forward. Answers whether the history goes that far.
    pub fn travel(&mut self, by: isize) -> bool {
        let place = self.history.place.get().checked_add_signed(by);
        let Some(place) = place.filter(|&place| place < self.entries()) else { return false };
        self.history.place.set(place);
        self.handle(Input::Arrive);
        true
    }

    pub fn back(&mut self) {
        assert!(self.travel(-1), "Back leaves the site");
    }

    pub fn reload(&mut self) {
        *self = Tab::with(&self.device, self.history.clone());
        self.finish_going_back();
    }

    pub fn show(&mut self, view: View) {
        self.handle(Input::Show(view));
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.handle(Input::Open(dialog));
    }

    /// Plays until the match has this many throws, or is over.
    pub fn play_to(&mut self, throws: usize) {
        while self.game().throw_count() < throws && play_on(&mut self.session) {}
    }

    pub fn finish(&mut self) {
        self.play_to(usize::MAX);
    }
}
