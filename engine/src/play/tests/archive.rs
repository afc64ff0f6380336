//! A session whose archive is late, or never comes.

use std::rc::Rc;

use crate::options::Options;
use crate::play::archive::{NotYet, Whole};
use crate::play::{Input, Session};
use crate::rules::Face;
use crate::store::Forget;
use crate::testing::pretend::{Pretend, play_again, play_on};
use crate::testing::tab::Entries;

const TABLE: &str = "game=table&players=Ada,Ben&rounds=1&first=seat&pace=instant";

fn open_without(device: &Rc<Pretend>, link: &str) -> Session {
    Session::new(device.clone(), device.page_shelf(), Entries::at(link, None), &NotYet)
}

fn finish(session: &mut Session) {
    while !session.sitting().unwrap().game().is_over() {
        play_on(session);
    }
}

#[test]
fn only_a_saved_table_game_wants_it() {
    let wants = |link: &str| open_without(&Pretend::new(1), link).wants_archive();
    assert!(wants(TABLE));
    for link in ["", &format!("{TABLE}&embed=on"), &format!("{TABLE}&throws=642")] {
        assert!(!wants(link), "{link}");
    }
}

#[test]
fn games_finished_without_it_reach_the_history_once_it_comes_or_at_the_next_start() {
    for comes in [true, false] {
        let device = Pretend::new(1);
        let mut session = open_without(&device, TABLE);
        for _ in 0..3 {
            play_again(&mut session);
            device.script("666-66-6-111-11-1");
            finish(&mut session);
        }
        assert!(device.store().has_any_to_migrate());
        if comes {
            session.take_archive(&Whole);
        } else {
            device.open("");
        }
        assert_eq!(
            device.store().tally(&Options::parse(TABLE).setup().unwrap()).iter().sum::<u64>(),
            3
        );
        assert!(!device.store().has_any_to_migrate());
    }
}

#[test]
fn a_last_die_that_is_taken_back_without_it_leaves_nothing_in_the_history() {
    let device = Pretend::new(1);
    let mut session = open_without(&device, &format!("{TABLE}&real-dice=on"));
    for face in [[5; 6], [0; 6]].concat() {
        session.handle(Input::Enter(Face::ALL[face]));
    }
    assert!(device.store().has_any_to_migrate());
    session.handle(Input::TakeBack);
    session.take_archive(&Whole);
    assert_eq!(device.store().history(), []);
}

#[test]
fn clearing_names_reaches_what_found_no_room_without_it() {
    let device = Pretend::new(1);
    device.fill_up();
    let mut session = open_without(&device, TABLE);
    finish(&mut session);
    session.handle(Input::Forget(Forget::Names));
    device.quota.set(None);
    play_again(&mut session);
    session.take_archive(&Whole);
    assert_eq!(device.store().history().len(), 1);
    assert!(!format!("{:?}", device.entries.borrow()).contains("Ada"));
}
