//! What became of saving, and of an imported file.

use super::{count, list};
use crate::store::StorageFault;
use crate::store::transfer::{Added, ImportError, MAX_FILE_BYTES};

pub fn fault(fault: StorageFault) -> &'static str {
    match fault {
        StorageFault::Blocked => "This browser blocks storage here, so nothing is being saved.",
        StorageFault::Full => {
            "Storage is full, so this is not being saved. Saving resumes when there is room."
        }
        StorageFault::NearlyFull => "Storage is nearly full. Export, and remove some matches.",
        StorageFault::Newer => {
            "Some data was saved by a newer version. It is left untouched, and nothing is saved over it."
        }
        StorageFault::Damaged => {
            "Some saved data was damaged, and has been set aside. The rest is safe."
        }
    }
}

pub const MAKE_ROOM: &str = "Make room";

pub const SAFARI_MAC: &str = "Safari clears this record after seven days of browsing without a visit here, and an app in \
    the Dock does not share it. Export it to keep it, or to take it there.";
pub const SAFARI_IOS: &str = "Safari clears this record after seven days of browsing without a visit here, and an app on \
    the Home Screen does not share it. Export it to keep it, or to take it there.";
pub const SAFARI_APP: &str = "This app does not share Safari’s record. To bring that here, export it in Safari and then import it.";

pub fn imported(added: &Added) -> String {
    let kinds = [
        (added.results, "classic result"),
        (added.table_games, "table game"),
        (added.waiting, "waiting match"),
        (added.thrown_turns as usize, "thrown turn"),
        (added.has_scores.into(), "list of class scores"),
        (added.has_names.into(), "list of names"),
        (added.settings, "setting"),
    ];
    let parts: Vec<String> =
        kinds.iter().filter(|kind| kind.0 > 0).map(|kind| count(kind.0, kind.1)).collect();
    if parts.is_empty() {
        "Nothing was added: this device already has everything in that file.".into()
    } else {
        format!("Added {}.", list(&parts, " and "))
    }
}

/// For a file that got no further than memory.
pub fn imported_unsaved(fault: StorageFault) -> Option<&'static str> {
    match fault {
        StorageFault::Blocked => Some(
            "That file was not saved, because this browser blocks storage here. Keep the file: what it holds shows only until this page closes.",
        ),
        StorageFault::Full => Some(
            "That file was not saved whole, because storage is full. Keep the file, and import it again when there is room.",
        ),
        StorageFault::NearlyFull | StorageFault::Newer | StorageFault::Damaged => None,
    }
}

pub fn refused(error: &ImportError) -> String {
    let cause = match error {
        ImportError::TooLarge => {
            format!("it is too large: the limit is {} MB", MAX_FILE_BYTES / 1_000_000)
        }
        ImportError::Unreadable => "the browser could not read it".into(),
        ImportError::Empty => "it is empty".into(),
        ImportError::NotText => "it is not text in UTF-8 or UTF-16".into(),
        ImportError::CutShort => "it is cut short".into(),
        ImportError::NotJson { line } => format!("its JSON is damaged at line {line}"),
        ImportError::NotOurs => "it is not a record exported from Going to Boston".into(),
        ImportError::Newer { version } => {
            format!("it comes from a newer version of the game (format {version})")
        }
        ImportError::Malformed(detail) => {
            format!("it is damaged ({})", detail.chars().take(120).collect::<String>())
        }
        ImportError::Result(number) => format!("result number {number} in it is damaged"),
        ImportError::TableGame(number) => format!("table game number {number} in it is damaged"),
        ImportError::Waiting(number) => format!("waiting match number {number} in it is damaged"),
        ImportError::Lesson => "the lesson in it is damaged".into(),
        ImportError::TypedSeats => "the list of names in it is damaged".into(),
        ImportError::TooManyScores => {
            "its class scores would not fit in the box beside those that are there".into()
        }
        ImportError::Settings => "a setting in it has an impossible value".into(),
        ImportError::NoRoom => "this browser’s storage has no room for it".into(),
    };
    format!("That file was not imported, because {cause}. Nothing has changed.")
}
