//! A browser tab in memory: a session, and the history that its effects write.

use std::ops::Deref;
use std::rc::Rc;

use super::pretend::{Pretend, play_on};
use crate::game::Game;
use crate::options::{Options, View};
use crate::play::{Effect, Input, Session};

pub struct Tab {
    device: Rc<Pretend>,
    session: Session,
    pub history: Vec<String>,
    place: usize,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Tab {
    pub fn open(device: &Rc<Pretend>, link: &str) -> Tab {
        let session = Session::new(device.clone(), device.clone(), Options::parse(link), false);
        let mut tab = Tab { device: device.clone(), session, history: vec![link.into()], place: 0 };
        tab.carry_out();
        tab
    }

    pub fn handle(&mut self, input: Input) {
        self.session.handle(input);
        self.carry_out();
    }

    fn carry_out(&mut self) {
        for effect in self.session.take_effects() {
            match effect {
                Effect::PushAddress(address) => self.push(address),
                Effect::ReplaceAddress(address) => self.history[self.place] = address,
                Effect::Report(_) | Effect::Rattle { .. } => {}
            }
        }
    }

    fn push(&mut self, address: String) {
        self.place += 1;
        self.history.truncate(self.place);
        self.history.push(address);
    }

    /// What the address bar shows.
    pub fn link(&self) -> &str {
        &self.history[self.place]
    }

    pub fn game(&self) -> &Game {
        &self.sitting().expect("a match is in hand").game
    }

    pub fn follow(&mut self, link: &str) {
        self.push(link.into());
        self.handle(Input::Arrive { address: Options::parse(link), returning: false });
    }

    pub fn back(&mut self) {
        self.place -= 1;
        self.handle(Input::Arrive { address: Options::parse(self.link()), returning: true });
    }

    pub fn reload(&mut self) {
        self.session = self.device.open(self.link());
        self.carry_out();
    }

    pub fn show(&mut self, view: View) {
        self.handle(Input::Go(self.address_of(view)));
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
