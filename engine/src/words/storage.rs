//! What became of saving, and of an imported file.

use super::{all_of, sentences, shortened};
use crate::say;
use crate::store::StorageFault;
use crate::store::transfer::{Added, ImportError, MAX_FILE_BYTES};

/// As much of the JSON reader's own account as is worth showing.
const MOST_CHARS_OF_DETAIL: usize = 120;

pub fn fault(fault: StorageFault) -> String {
    match fault {
        StorageFault::Blocked => say!(storage_blocked),
        StorageFault::Full => say!(storage_full),
        StorageFault::NearlyFull => say!(storage_nearly_full),
        StorageFault::Newer => say!(storage_newer),
        StorageFault::Damaged => say!(storage_damaged),
    }
}

pub fn imported(added: &Added) -> String {
    let things = [
        (added.results > 0).then(|| say!(imported_results, count = added.results)),
        (added.table_games > 0).then(|| say!(imported_table_games, count = added.table_games)),
        (added.waiting > 0).then(|| say!(imported_waiting, count = added.waiting)),
        (added.thrown_turns > 0).then(|| say!(imported_turns, count = added.thrown_turns)),
        (added.guesses > 0).then(|| say!(imported_guesses, count = added.guesses)),
        added.has_scores.then(|| say!(imported_scores)),
        added.has_names.then(|| say!(imported_names)),
        (added.settings > 0).then(|| say!(imported_settings, count = added.settings)),
    ];
    let things = all_of(things.into_iter().flatten());
    if things.is_empty() { say!(imported_nothing) } else { say!(imported, things) }
}

/// For a file that got no further than memory.
pub fn imported_unsaved(fault: StorageFault) -> Option<String> {
    match fault {
        StorageFault::Blocked => Some(say!(import_blocked)),
        StorageFault::Full => Some(say!(import_full)),
        StorageFault::NearlyFull | StorageFault::Newer | StorageFault::Damaged => None,
    }
}

pub fn refused(error: &ImportError) -> String {
    let refusal = match *error {
        ImportError::TooLarge => say!(import_too_large, megabytes = MAX_FILE_BYTES / 1_000_000),
        ImportError::Unreadable => say!(import_unreadable),
        ImportError::Empty => say!(import_empty),
        ImportError::NotText => say!(import_not_text),
        ImportError::CutShort => say!(import_cut_short),
        ImportError::NotJson { line } => say!(import_not_json, line),
        ImportError::NotOurs => say!(import_not_ours),
        ImportError::Newer { version } => say!(import_newer, version),
        ImportError::Malformed(ref detail) => {
            say!(import_malformed, detail = shortened(detail, MOST_CHARS_OF_DETAIL))
        }
        ImportError::Result(number) => say!(import_result, number),
        ImportError::TableGame(number) => say!(import_table_game, number),
        ImportError::Waiting(number) => say!(import_waiting, number),
        ImportError::Lesson => say!(import_lesson),
        ImportError::TypedSeats => say!(import_names),
        ImportError::TooManyScores => say!(import_too_many_scores),
        ImportError::Settings => say!(import_settings),
        ImportError::NoRoom => say!(import_no_room),
    };
    sentences([refusal, say!(nothing_changed)].map(Some))
}
