//! A browser tab in memory: a session, and the history that its effects and its dialogs write.

use std::ops::Deref;
use std::rc::Rc;

use super::pretend::{Pretend, play_on};
use crate::bridge::{Dialog, Reply};
use crate::game::Game;
use crate::options::{Options, View};
use crate::play::{Arrival, Effect, Entry, Input, Session};

pub struct Tab {
    device: Rc<Pretend>,
    session: Session,
    pub history: Vec<Entry>,
    place: usize,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

fn entry(link: &str) -> Entry {
    Entry { address: Options::parse(link), table: None }
}

impl Tab {
    pub fn open(device: &Rc<Pretend>, link: &str) -> Tab {
        let session = Session::new(device.clone(), device.page_shelf(), entry(link), Arrival::Link);
        let mut tab = Tab { device: device.clone(), session, history: vec![entry(link)], place: 0 };
        tab.carry_out();
        tab
    }

    pub fn handle(&mut self, input: Input) {
        self.session.handle(input);
        self.carry_out();
    }

    pub fn reply(&mut self, reply: Reply) {
        self.handle(Input::Reply(reply));
    }

    fn carry_out(&mut self) {
        for effect in self.session.take_effects() {
            match effect {
                Effect::PushEntry(entry) => self.push(entry),
                Effect::ReplaceEntry(entry) => self.history[self.place] = entry,
                Effect::Moved | Effect::Report(_) | Effect::Rattle { .. } => {}
            }
        }
    }

    fn push(&mut self, entry: Entry) {
        self.place += 1;
        self.history.truncate(self.place);
        self.history.push(entry);
    }

    /// What the address bar shows.
    pub fn link(&self) -> String {
        self.history[self.place].address.to_string()
    }

    pub fn game(&self) -> &Game {
        self.sitting().expect("a match is in hand").game()
    }

    pub fn follow(&mut self, link: &str) {
        self.push(entry(link));
        self.handle(Input::Arrive(entry(link), Arrival::Link));
    }

    /// Back, or Forward. Answers whether the history goes that far.
    pub fn travel(&mut self, by: isize) -> bool {
        let place = self.place.checked_add_signed(by).filter(|&place| place < self.history.len());
        if let Some(place) = place {
            self.place = place;
            self.handle(Input::Arrive(self.history[place].clone(), Arrival::Revisit));
        }
        place.is_some()
    }

    pub fn back(&mut self) {
        assert!(self.travel(-1), "Back leaves the site");
    }

    pub fn reload(&mut self) {
        let (device, entry) = (&self.device, self.history[self.place].clone());
        self.session = Session::new(device.clone(), device.page_shelf(), entry, Arrival::Revisit);
        self.carry_out();
    }

    pub fn show(&mut self, view: View) {
        self.handle(Input::Show(view));
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.request()?.dialog
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        if self.dialog().is_none() {
            self.push(self.history[self.place].clone());
        }
        self.reply(Reply::Open(dialog));
    }

    /// Plays until the match has this many throws, or is over.
    pub fn play_to(&mut self, throws: usize) {
        while self.game().throw_count() < throws && play_on(&mut self.session) {
            self.carry_out();
        }
    }

    pub fn finish(&mut self) {
        self.play_to(usize::MAX);
    }
}
