use super::formats::{STORAGE, STORAGE_2};
use crate::play::Input;
use crate::store::{Forget, Shelf, StorageFault};
use crate::testing::hostile;
use crate::testing::matches::{after_matches, finish, game_of, play_matches};
use crate::testing::pretend::{Pretend, play_again, play_on};

/// The fiftieth match is the one whose end also gathers the results into a bundle.
#[test]
fn dying_after_any_write_counts_the_match_exactly_once() {
    let before = after_matches(1, "", 49);
    before.open("").handle(Input::NewMatch);
    for writes in 1..90 {
        let device = Pretend::new(2);
        device.entries.replace(before.entries.borrow().clone());
        device.changes_left.set(Some(writes));
        let mut doomed = device.open("pace=instant");
        let mut saved = String::new();
        while device.changes_left.get() > Some(0) {
            saved = game_of(&doomed).throws().into();
            if !play_on(&mut doomed) {
                break;
            }
        }
        assert!(
            writes < 89 || device.changes_left.get() > Some(0),
            "some writes were never the last"
        );
        device.changes_left.set(None);
        let mut resumed = device.open("pace=instant");
        assert!(game_of(&resumed).throws().starts_with(&saved), "after {writes} writes");
        finish(&mut resumed);
        assert_eq!(device.store().results().len(), 50, "after {writes} writes");
    }
}

#[test]
fn ten_thousand_results_are_exact_and_fit_in_a_megabyte_at_two_bytes_a_character() {
    let device = Pretend::new(1);
    let mut session = device.open("pace=instant");
    let mut wins = 0;
    for _ in 0..10_000 {
        play_again(&mut session);
        finish(&mut session);
        wins += usize::from(game_of(&session).outcome().unwrap().winners.sole() == Some(0));
    }
    assert_eq!((device.store().results().len(), device.open("").record().wins), (10_000, wins));
    let characters: usize = device
        .entries
        .borrow()
        .iter()
        .map(|(key, text)| crate::store::PREFIX.len() + key.len() + text.len())
        .sum();
    assert!(2 * characters < 1_000_000, "{characters}");
}

#[test]
fn a_bundle_cut_short_loses_only_what_was_cut() {
    let device = after_matches(1, "", 52);
    let key = device.keys().into_iter().find(|key| key.starts_with("results:")).unwrap();
    let text = device.get(&key).unwrap();
    let cut = &text[..text.len() - 60];
    device.set(&key, cut);
    let store = device.store();
    assert_eq!((store.results().len(), store.fault()), (50, Some(StorageFault::Damaged)));
    assert!(
        device
            .entries
            .borrow()
            .iter()
            .any(|(key, text)| key.starts_with("damaged:") && text == cut)
    );
    let store = device.store();
    assert_eq!((store.results().len(), store.fault()), (50, None));
}

#[test]
fn dying_while_a_damaged_bundle_is_mended_loses_nothing() {
    for writes in 0..4 {
        let device = after_matches(1, "", 50);
        device
            .entries
            .borrow_mut()
            .iter_mut()
            .filter(|entry| entry.0.starts_with("results:"))
            .for_each(|entry| entry.1.truncate(500));
        device.changes_left.set(Some(writes));
        let found = device.store().results();
        device.changes_left.set(None);
        assert_eq!((found.len(), device.store().results()), (11, found));
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_rest_is_kept() {
    let whole = Pretend::with_entries(STORAGE).get("classic:multiplication").unwrap();
    let [impossible, half_thrown] =
        ["742-51", "642-5"].map(|throws| whole.replace("642-51", throws));
    for damaged in [&whole[..90], &impossible, &half_thrown, "[1,2]"] {
        let device = Pretend::with_entries(STORAGE);
        device.set("classic:multiplication", damaged);
        let mut session = device.open("");
        assert_eq!((session.fault(), session.record().wins), (Some(StorageFault::Damaged), 29));
        session.handle(Input::Roll);
        assert_eq!(game_of(&device.open("")).throw_count(), 1);
        assert!(device.entries.borrow().values().any(|text| text == damaged), "{damaged}");
    }
}

#[test]
fn what_a_newer_version_wrote_is_never_changed() {
    let device = after_matches(1, "", 2);
    device.open("").handle(Input::ToggleScoring);
    device
        .entries
        .borrow_mut()
        .values_mut()
        .for_each(|text| *text = text.replace("\"v\":1", "\"v\":3"));
    let newer = device.entries.borrow().clone();
    play_matches(&device, "", 60);
    let mut session = device.open("");
    session.handle(Input::ToggleScoring);
    assert_eq!((device.store().results().len(), session.fault()), (60, Some(StorageFault::Newer)));
    assert!(newer.iter().all(|(key, text)| device.get(key).as_ref() == Some(text)));
}

#[test]
fn clearing_names_loses_no_match() {
    let device = after_matches(1, "game=single-turn&players=Ada,Ben", 2);
    for players in ["Ada,Ben", "Cy,Ada"] {
        device.open(&format!("game=lives&players={players}")).handle(Input::Roll);
    }
    device.open("players=Ada,Ben&computers=2").handle(Input::Roll);
    let store = device.store();
    store.forget(Forget::Names);
    assert!(
        device.entries.borrow().values().all(|text| !text.contains("Ada") && !text.contains("Ben"))
    );
    assert_eq!((store.history().len(), store.waiting().len()), (2, 3));
    assert_eq!(
        game_of(&device.open("")).throw_count(),
        0,
        "an uncounted match became the classic one"
    );
}

#[test]
fn a_reset_record_is_not_refilled_by_the_finished_match() {
    let device = after_matches(1, "", 3);
    device.store().reset_record();
    device.open("").handle(Input::NewMatch);
    assert!(device.store().results().is_empty());
}

/// A save of three seats, under the key of a match of two, names a seat that the match lacks.
#[test]
fn any_entry_under_any_other_key_does_no_harm() {
    let entries =
        || STORAGE.lines().chain(STORAGE_2.lines()).filter_map(|line| line.split_once(' '));
    for (key, _) in entries() {
        for (_, text) in entries() {
            hostile::saves(format!("{key} {text}").as_bytes());
        }
    }
}
