//! When storage is full, play goes on in memory, and nothing stored is given up for it.

use crate::play::{Change, Input};
use crate::store::{Forget, StorageFault, Store};
use crate::testing::matches::{after_matches, game_of, play_to};
use crate::testing::pretend::{Pretend, play_again, play_on};

const FAMILY: &str = "game=lives&players=Ada,Ben";

#[test]
fn whole_matches_are_played_in_memory_and_saved_once_there_is_room() {
    for link in ["", FAMILY] {
        let device = after_matches(1, link, 49);
        let shelf = device.page_shelf();
        let mut session = device.open_on(shelf.clone(), &format!("pace=instant&{link}"));
        play_again(&mut session);
        let stored = play_to(&mut session, 2);
        device.fill_up();
        for _ in 0..3 {
            // A save shrinks as earlier matches leave its log, and that room is taken too.
            while play_on(&mut session) {
                device.fill_up();
            }
            play_again(&mut session);
        }
        play_to(&mut session, 1);
        let counts =
            |store: Store| (store.results().len() + store.history().len(), store.waiting().len());
        assert_eq!(
            (counts(Store::new(shelf)), session.fault()),
            ((52, 1), Some(StorageFault::Full))
        );
        assert_eq!(counts(device.store()), (49, 1));
        assert!(game_of(&device.open(link)).throws().starts_with(&stored));

        device.quota.set(None);
        let one_more = game_of(&session).throw_count() + 1;
        let throws = play_to(&mut session, one_more);
        assert_eq!((counts(device.store()), session.fault()), ((52, 1), None));
        assert_eq!(game_of(&device.open(link)).throws(), throws);
    }
}

#[test]
fn clearing_names_needs_no_room() {
    // Names shorter than the ones that take their place.
    let device = after_matches(1, "game=single-turn&players=Q,Z", 3);
    let throws = play_to(&mut device.open("game=lives&players=Q,Z"), 4);
    device.fill_up();
    device.store().forget(Forget::Names);
    assert!(device.entries.borrow().values().all(|text| !text.contains("Q,Z")));
    assert_eq!(game_of(&device.open("game=lives&players=2")).throws(), throws);
    assert_eq!(device.store().history().len(), 3);
}

#[test]
fn a_tab_that_could_not_save_follows_one_that_has_since() {
    for link in ["", FAMILY] {
        let device = Pretend::new(1);
        let mut first = device.open(link);
        play_to(&mut first, 2);
        device.fill_up();
        play_to(&mut first, 7);
        device.quota.set(None);
        let further = play_to(&mut device.open(link), 12);
        first.handle(Input::Refresh(Change::Matches));
        let throws = play_to(&mut first, 13);
        assert!(throws.starts_with(&further), "{throws} after {further}");
        assert_eq!((game_of(&device.open(link)).throws(), first.fault()), (&*throws, None));
    }
}

#[test]
fn an_unsaved_match_waits_beside_one_that_another_tab_began_at_its_table() {
    let device = Pretend::new(1);
    let mut first = device.open(FAMILY);
    device.fill_up();
    let unsaved = play_to(&mut first, 4);
    device.quota.set(None);
    play_to(&mut device.open(FAMILY), 2);
    first.handle(Input::Refresh(Change::Matches));
    play_to(&mut first, 3);
    let store = device.store();
    let waiting: Vec<String> =
        store.waiting().iter().map(|one| store.load(one).unwrap().throws).collect();
    assert_eq!(waiting, [game_of(&first).throws(), &unsaved]);
}
