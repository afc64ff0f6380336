//! Samples that the release build really wrote. They are never edited: a new version adds its own.

use super::game_of;
use crate::options::{Name, Theme};
use crate::support::pretend::Pretend;

/// A line for each entry: its key without the prefix, a space, and its text.
pub const STORAGE: &str = include_str!("../formats/v1-storage.txt");
pub const EXPORT: &str = include_str!("../formats/v1-export.json");

#[test]
fn version_1_storage_opens_whole() {
    let device = Pretend::new(1);
    let entries = STORAGE.lines().filter_map(|line| line.split_once(' '));
    device.entries.borrow_mut().extend(entries.map(|(key, text)| (key.into(), text.into())));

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
    let quiz = &practice.sitting().unwrap().quiz;
    assert_eq!(
        (quiz.asking.unwrap().throw.digits().as_str(), quiz.misses, quiz.right[0]),
        ("51", 1, 1)
    );

    let store = device.store();
    assert_eq!(store.last_table().get(Name::Players), Some("Ada,李,Cy"));
    assert_eq!((store.export().as_str(), store.trouble(), classic.trouble()), (EXPORT, None, None));
}

#[test]
fn a_version_1_file_imports_whole() {
    let store = Pretend::new(1).store();
    let added = store.import(EXPORT.as_bytes()).unwrap();
    assert_eq!((added.results, added.table_games, added.settings), (52, 1, 2));
    assert_eq!(store.export(), EXPORT);
}
