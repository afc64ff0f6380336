//! Samples that the release build really wrote. They are never edited: a new version adds its own.

use crate::odds::Ways;
use crate::options::{Name, Options, Theme};
use crate::testing::matches::{finish, game_of};
use crate::testing::pretend::Pretend;

/// A line for each entry: its key without the prefix, a space, and its text.
pub const STORAGE: &str = include_str!("../../../../tests/formats/v1-storage.txt");
pub const EXPORT: &str = include_str!("../../../../tests/formats/v1-export.json");
pub const STORAGE_2: &str = include_str!("../../../../tests/formats/v2-storage.txt");
const EXPORT_2: &str = include_str!("../../../../tests/formats/v2-export.json");
const TEACHING_2: &str = include_str!("../../../../tests/formats/v2-teaching.txt");
const TEACHING_EXPORT_2: &str = include_str!("../../../../tests/formats/v2-teaching-export.json");
const LANGUAGE_2: &str = include_str!("../../../../tests/formats/v2-language.txt");
/// A match in progress of every kind, and for each its link and what that release showed.
const WAITING: &str = include_str!("../../../../tests/formats/v1-waiting.txt");
const WAITING_SHOWN: &str = include_str!("../../../../tests/formats/v1-waiting-shown.jsonl");

#[test]
fn every_kind_of_version_1_match_is_found_by_its_link_and_plays_to_its_end() {
    let device = Pretend::with_entries(WAITING);
    for line in WAITING_SHOWN.lines() {
        let shown: serde_json::Value = line.parse().unwrap();
        let mut session = device.open(shown["link"].as_str().unwrap());
        let asking = session.sitting().unwrap().quiz().asking.map(|played| played.throw.digits());
        assert_eq!(shown["throws"], game_of(&session).throws(), "{line}");
        assert_eq!(shown["asking"], asking.unwrap_or_default());
        let scene = session.scene().unwrap();
        let latest: Vec<&str> = scene.log.lines.iter().rev().take(2).map(String::as_str).collect();
        assert_eq!(shown["log"], serde_json::json!(latest));
        assert!(scene.status.round.contains(shown["round"].as_str().unwrap()), "{line}");
        finish(&mut session);
    }
    let store = device.store();
    assert_eq!((store.results().len(), store.history().len(), store.waiting().len()), (3, 15, 0));
}

#[test]
fn version_1_storage_opens_whole() {
    let device = Pretend::with_entries(STORAGE);
    let classic = device.open("");
    assert_eq!(
        (classic.record().wins, classic.record().losses, classic.preferences().theme),
        (29, 23, Theme::Dark)
    );
    assert_eq!(
        (game_of(&classic).throws(), classic.sitting().unwrap().log().len()),
        ("642-51", 40)
    );
    assert_eq!(game_of(&device.open("game=lives&players=Ada,李,Cy&computers=3")).throws(), "6-2");
    let practice = device.open("practice=on&scoring=addition");
    let quiz = &practice.sitting().unwrap().quiz();
    assert_eq!(
        (quiz.asking.unwrap().throw.digits().as_str(), quiz.misses, quiz.right[0]),
        ("51", 1, 1)
    );

    let store = device.store();
    assert_eq!(store.last_table().get(Name::Players), Some("Ada,李,Cy"));
    assert_holds(&store.export(), EXPORT);
    assert_eq!((store.waiting().len(), store.fault(), classic.fault()), (3, None, None));
}

fn assert_holds(file: &str, earlier: &str) {
    let [file, earlier]: [serde_json::Value; 2] =
        [file, &earlier.replace("\"v\": 1,", "")].map(|text| text.parse().unwrap());
    for (field, value) in earlier.as_object().unwrap() {
        assert_eq!(file[field], *value, "{field}");
    }
}

/// Version 1 prunes whatever it can read under `table:` and `history:`.
#[test]
fn dying_in_the_migration_loses_nothing_and_leaves_nothing_for_version_1_to_prune() {
    let both = format!(
        "{WAITING}\n{}",
        STORAGE.lines().find(|line| line.starts_with("history:")).unwrap()
    );
    let whole = Pretend::with_entries(&both).store().export();
    for writes in 0..36 {
        let device = Pretend::with_entries(&both);
        device.changes_left.set(Some(writes));
        device.store().migrate();
        assert!(
            writes < 35 || device.changes_left.get() > Some(0),
            "some writes were never the last"
        );
        device.changes_left.set(None);
        assert_eq!(device.store().export(), whole, "after {writes} writes");
        for (key, text) in device.entries.borrow().iter() {
            let is_pruned = key.starts_with("table:") || key.starts_with("history:");
            assert!(!(is_pruned && text.starts_with("{\"v\":1")), "{key}");
        }
    }
}

#[test]
fn version_1_storage_that_is_full_opens_whole_and_stays_whole() {
    let device = Pretend::with_entries(WAITING);
    let whole = Pretend::with_entries(WAITING).store().export();
    device.fill_up();
    for _ in 0..2 {
        assert_eq!(device.store().export(), whole);
    }
}

#[test]
fn a_version_1_file_imports_whole() {
    let store = Pretend::new(1).store();
    let added = store.import(EXPORT).unwrap();
    assert_eq!((added.results, added.table_games, added.settings), (52, 1, 2));
    assert_holds(&store.export(), EXPORT);
}

#[test]
fn version_2_storage_opens_whole() {
    let device = Pretend::with_entries(STORAGE_2);
    let classic = device.open("");
    assert_eq!((game_of(&classic).throws(), classic.preferences().theme), ("642-51", Theme::Dark));
    let lives = device.open("game=lives&players=Ada,李,Cy&computers=3&first=seat");
    assert_eq!(game_of(&lives).throws(), "552-43");

    let store = device.store();
    assert_eq!(store.tally(&Options::parse("players=Zoë,Ada").setup().unwrap()), [30, 22]);
    assert_eq!(store.lesson().scores, "Ada 14, Zoë 12");
    assert_eq!(
        store
            .typed_seats()
            .unwrap()
            .seating()
            .names()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        ["Jo Okafor", "Kit Lind"]
    );
    assert_eq!((store.results().len(), store.history().len(), store.waiting().len()), (2, 52, 3));
    assert_eq!((store.export().as_str(), store.fault()), (EXPORT_2, None));
}

#[test]
fn a_version_2_file_imports_whole() {
    let store = Pretend::new(1).store();
    let added = store.import(EXPORT_2).unwrap();
    assert_eq!(
        (added.results, added.table_games, added.waiting, added.thrown_turns),
        (2, 52, 3, 100)
    );
    assert_eq!(store.export(), EXPORT_2);
}

#[test]
fn what_a_lesson_stores_in_version_2_opens_and_imports_whole() {
    let device = Pretend::with_entries(TEACHING_2);
    for (link, faces) in [("practice=pick", "462"), ("players=Mum,Ada&learners=2", "351")] {
        let asking = device.open(link).sitting().unwrap().quiz().asking;
        assert_eq!(asking.unwrap().throw.digits(), faces);
    }
    let elsewhere = Pretend::new(1).store();
    elsewhere.import(TEACHING_EXPORT_2).unwrap();
    let turn = Options::default().setup().unwrap().new_turn(0);
    for store in [device.store(), elsewhere] {
        assert_eq!(store.guesses(turn, &Ways::of(turn)), [10, 13, 10]);
        assert!(
            store
                .typed_seats()
                .unwrap()
                .seating()
                .seats()
                .iter()
                .map(|seat| seat.only_rolls)
                .eq([true, false])
        );
        assert_eq!((store.waiting().len(), store.fault()), (2, None));
    }
}

#[test]
fn a_chosen_language_and_a_log_of_earlier_matches_in_version_2_open_whole() {
    let device = Pretend::with_entries(LANGUAGE_2);
    let session = device.open("players=Ada,Ben&rounds=1&scoring=multiplication");
    let log = session.sitting().unwrap().log();
    assert_eq!((session.asked_language(), log.len()), ("de", 11));
    assert_eq!(log[2], "Ada threw 3 and scored 6 + 5 + 3 = 14.");
    assert_eq!(log[8], "New match, scored by multiplication.");
}

#[test]
fn an_earlier_match_that_is_impossible_costs_only_its_lines_of_the_log() {
    let device = Pretend::with_entries(
        &LANGUAGE_2.replace(r#""addition","throws":"642"#, r#""addition","throws":"942"#),
    );
    let session = device.open("players=Ada,Ben&rounds=1&scoring=multiplication");
    assert_eq!((game_of(&session).throws(), session.sitting().unwrap().log().len()), ("552-43", 2));
}
