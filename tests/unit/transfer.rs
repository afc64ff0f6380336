use super::formats::EXPORT;
use super::{after_matches, play_matches};
use crate::store::transfer::{Added, ImportError, MAX_FILE_BYTES};
use crate::support::pretend::Pretend;

#[test]
fn importing_merges_and_twice_is_as_once() {
    let (old, new) = (after_matches(1, "", 70), after_matches(2, "", 5));
    play_matches(&old, "game=lives", 2);
    let file = old.store().export();
    assert_eq!(new.store().import(&file), Ok(Added { results: 70, table_games: 2, settings: 0 }));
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
        let store = Pretend::new(1).store();
        store.import(&text).unwrap();
        assert_eq!(store.export(), EXPORT);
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
        (EXPORT.replacen("\"v\": 1", "\"v\": 2", 1).into(), ImportError::Newer { version: 2 }),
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
