use super::formats::EXPORT;
use crate::odds::trial::Trial;
use crate::store::transfer::{Added, ImportError, MAX_FILE_BYTES};
use crate::testing::matches::{after_matches, finish, game_of, play_matches, play_to};
use crate::testing::pretend::Pretend;

fn exported_after(file: &str) -> String {
    let store = Pretend::new(1).store();
    store.import(file).unwrap();
    store.export()
}

#[test]
fn importing_merges_and_twice_is_as_once() {
    let (old, new) = (after_matches(1, "", 70), after_matches(2, "", 5));
    play_matches(&old, "game=lives", 2);
    let file = old.store().export();
    assert_eq!(
        new.store().import(&file),
        Ok(Added { results: 70, table_games: 2, ..Added::default() })
    );
    let merged = new.entries.borrow().clone();
    assert_eq!(new.store().import(&file), Ok(Added::default()));
    assert_eq!(*new.entries.borrow(), merged);
    assert_eq!(old.store().import(&new.store().export()).map(|added| added.results), Ok(5));
    assert_eq!(old.store().export(), new.store().export());
}

#[test]
fn a_resaved_file_imports_the_same() {
    // With a byte-order mark, UTF-16 is the browser's to read: see tests/browser/storage.spec.js.
    let unmarked_utf16 = |order: fn(u16) -> [u8; 2]| {
        String::from_utf8(EXPORT.encode_utf16().flat_map(order).collect()).unwrap()
    };
    let resaved = [
        format!("\u{feff}{EXPORT}"),
        EXPORT.replace('\n', "\r\n"),
        EXPORT.replace('\n', "\r"),
        EXPORT.replace("\n  ", "\n\t"),
        EXPORT.parse::<serde_json::Value>().unwrap().to_string(),
        unmarked_utf16(u16::to_le_bytes),
        unmarked_utf16(u16::to_be_bytes),
    ];
    for text in resaved {
        assert_eq!(exported_after(&text), exported_after(EXPORT));
    }
}

#[test]
fn anything_else_is_refused_with_its_cause_and_changes_nothing() {
    let first_result = EXPORT.split('"').find(|piece| piece.len() == 43).unwrap();
    let forged = format!("{}C{}", &first_result[..15], &first_result[16..]);
    let refusals: [(Vec<u8>, _); 10] = [
        (vec![b' '; MAX_FILE_BYTES + 1], ImportError::TooLarge),
        ("\n".into(), ImportError::Empty),
        (b"\x89PNG\r\n".into(), ImportError::NotText),
        (EXPORT[..200].into(), ImportError::CutShort),
        (EXPORT.replacen(',', ";", 1).into(), ImportError::NotJson { line: 2 }),
        (r#"{"best":2048}"#.into(), ImportError::NotOurs),
        (EXPORT.replacen("\"v\": 1", "\"v\": 3", 1).into(), ImportError::Newer { version: 3 }),
        (EXPORT.replace(first_result, &forged).into(), ImportError::Result(1)),
        (EXPORT.replace("\"throws\": \"", "\"throws\": \"7").into(), ImportError::TableGame(1)),
        (EXPORT.replace("theme=dark", "theme=pink").into(), ImportError::Settings),
    ];
    for (bytes, cause) in refusals {
        let device = Pretend::new(1);
        assert_eq!(device.store().import(&String::from_utf8_lossy(&bytes)), Err(cause));
        assert!(device.entries.borrow().is_empty());
    }
}

const FAMILY: &str = "game=lives&players=Ada,Ben";

#[test]
fn sixty_newer_games_join_sixty_that_are_there() {
    let (here, there) = (after_matches(1, "game=single-turn", 60), Pretend::new(2));
    there.clock.set(here.clock.get());
    play_matches(&there, "game=single-turn", 60);
    assert_eq!(here.store().import(&there.store().export()).unwrap().table_games, 60);
    assert_eq!(here.store().history().len(), 120);
}

#[test]
fn matches_in_progress_resume_on_another_device() {
    let (here, there) = (Pretend::new(1), Pretend::new(2));
    let links = ["", "practice=on", FAMILY];
    let played = links.map(|link| play_to(&mut there.open(link), 2));
    assert_eq!(here.store().import(&there.store().export()).unwrap().waiting, 3);
    assert_eq!(links.map(|link| play_to(&mut here.open(link), 0)), played);
}

#[test]
fn different_matches_at_one_table_are_both_kept() {
    for link in ["", FAMILY] {
        let (here, there) = (Pretend::new(1), Pretend::new(2));
        let [ours, theirs] = [&here, &there].map(|device| play_to(&mut device.open(link), 2));
        let (store, file) = (here.store(), there.store().export());
        assert_eq!(store.import(&file).unwrap().waiting, 1);
        assert_eq!(store.import(&file), Ok(Added::default()));
        assert_eq!(game_of(&here.open(link)).throws(), ours);
        store.bring_to_table(store.waiting().iter().find(|one| !one.is_at_its_table()).unwrap());
        assert_eq!((game_of(&here.open(link)).throws(), store.waiting().len()), (&*theirs, 2));
    }
}

#[test]
fn a_match_carried_to_and_fro_stays_one_match() {
    for link in ["", FAMILY] {
        let (here, there) = (Pretend::new(1), Pretend::new(2));
        play_to(&mut here.open(link), 2);
        let early = here.store().export();
        there.store().import(&early).unwrap();
        let further = play_to(&mut there.open(link), 7);
        here.store().import(&there.store().export()).unwrap();
        assert_eq!(game_of(&here.open(link)).throws(), further);

        finish(&mut there.open(link));
        let store = here.store();
        store.import(&there.store().export()).unwrap();
        assert_eq!(store.import(&early), Ok(Added::default()));
        assert_eq!((store.waiting().len(), store.results().len() + store.history().len()), (0, 1));
    }
}

#[test]
fn a_match_played_on_at_both_devices_becomes_two() {
    let (here, there) = (Pretend::new(1), Pretend::new(2));
    play_to(&mut here.open(FAMILY), 2);
    there.store().import(&here.store().export()).unwrap();
    [&here, &there].iter().for_each(|device| finish(&mut device.open(FAMILY)));
    for (to, from) in [(&here, &there), (&there, &here), (&here, &there)] {
        to.store().import(&from.store().export()).unwrap();
        assert_eq!(to.store().history().len(), 2);
    }
}

#[test]
fn two_lessons_are_joined_once() {
    let (here, there) = (Pretend::new(1).store(), Pretend::new(2).store());
    let turn = crate::testing::matches::game("").setup().new_turn(0);
    for (id, store, scores) in [(1, &here, "14 12"), (2, &there, "9 18")] {
        store.save_scores(scores.into(), id);
        store.add_thrown(id, 0, turn, &Trial::of([10, 11, 11]), &[]);
    }
    let added = here.import(&there.export()).unwrap();
    assert_eq!((added.has_scores, added.thrown_turns), (true, 3));
    assert_eq!(here.import(&there.export()), Ok(Added::default()));
    let thrown = here.thrown(turn, &crate::odds::Ways::of(turn)).0;
    assert_eq!((&*here.lesson().scores, thrown.count(11)), ("14 12\n9 18", 4));
}

#[test]
fn a_file_that_does_not_fit_changes_nothing() {
    let (here, there) = (after_matches(1, FAMILY, 1), after_matches(2, FAMILY, 60));
    let (before, file) = (here.entries.borrow().clone(), there.store().export());
    let roomy = Pretend::new(3);
    roomy.store().import(&file).unwrap();
    here.quota.set(Some(here.used() + roomy.used() - 1));
    let store = here.store();
    assert_eq!(store.import(&file), Err(ImportError::NoRoom));
    assert_eq!((&*here.entries.borrow(), store.fault()), (&before, None));
}
