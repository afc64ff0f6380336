//! Samples that the release build really wrote. They are never edited: a new version adds its own.

use super::{finish, game_of};
use crate::options::{Name, Theme};
use crate::support::pretend::Pretend;

/// A line for each entry: its key without the prefix, a space, and its text.
pub const STORAGE: &str = include_str!("../formats/v1-storage.txt");
pub const EXPORT: &str = include_str!("../formats/v1-export.json");
/// A match in progress of every kind, and for each its link and what that release showed.
const WAITING: &str = include_str!("../formats/v1-waiting.txt");
const WAITING_SHOWN: &str = include_str!("../formats/v1-waiting-shown.jsonl");

#[test]
fn every_kind_of_version_1_match_is_found_by_its_link_and_plays_to_its_end() {
    let device = Pretend::with_entries(WAITING);
    for line in WAITING_SHOWN.lines() {
        let shown: serde_json::Value = line.parse().unwrap();
        let mut session = device.open(shown["link"].as_str().unwrap());
        let asking = session.sitting().unwrap().quiz().asking.map(|played| played.throw.digits());
        assert_eq!(shown["throws"], game_of(&session).throws(), "{line}");
        assert_eq!(shown["asking"], asking.unwrap_or_default());
        finish(&mut session);
    }
    let store = device.store();
    assert_eq!(
        (store.results().len(), store.history().len(), store.waiting_matches().len()),
        (3, 15, 0)
    );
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
    assert_eq!((store.export().as_str(), store.fault(), classic.fault()), (EXPORT, None, None));
}

#[test]
fn a_version_1_file_imports_whole() {
    let store = Pretend::new(1).store();
    let added = store.import(EXPORT).unwrap();
    assert_eq!((added.results, added.table_games, added.settings), (52, 1, 2));
    assert_eq!(store.export(), EXPORT);
}
