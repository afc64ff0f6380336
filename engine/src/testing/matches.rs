//! Matches to test with.

use std::rc::Rc;

use crate::game::Game;
use crate::options::{Link, Options};
use crate::play::Session;
use crate::testing::pretend::{Pretend, play_again, play_on};

pub fn game(link: &str) -> Game {
    let link = Link::read(&Options::parse(link)).unwrap();
    Game::after(link.setup, &link.faces).unwrap()
}

pub fn game_of(session: &Session) -> &Game {
    session.sitting().unwrap().game()
}

pub fn finish(session: &mut Session) {
    while play_on(session) {}
}

/// Plays until the match has this many throws, and answers them.
pub fn play_to(session: &mut Session, throws: usize) -> String {
    while game_of(session).throw_count() < throws && play_on(session) {}
    game_of(session).throws().into()
}

/// A device on which `count` matches at `address` have been played out.
pub fn after_matches(seed: u64, address: &str, count: usize) -> Rc<Pretend> {
    let device = Pretend::new(seed);
    play_matches(&device, address, count);
    device
}

pub fn play_matches(device: &Rc<Pretend>, address: &str, count: usize) {
    let mut session = device.open(&format!("pace=instant&{address}"));
    for _ in 0..count {
        play_again(&mut session);
        finish(&mut session);
    }
}
