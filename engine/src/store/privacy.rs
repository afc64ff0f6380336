//! Forgetting: names, the record, or everything. Only our own keys are ever touched.

use super::builder::{self, BUILDER};
use super::history::{self, GAMES};
use super::lesson::{LESSON, Lesson};
use super::matches::{BESIDE, TABLE, slot};
use super::migration::{OLD_HISTORY, OLD_TABLE};
use super::name_lists::NAMES;
use super::record::RESULTS;
use super::typed_seats::TYPED_SEATS;
use super::{DAMAGED, LAST_TABLE, Line, SavedMatch, StorageFault, Store, is_among, parse, spell};
use crate::options::{Options, Spelled, spell};
use crate::paste::scores;
use crate::rules::SeatName;

/// Begins a key that is written and removed at once, so that other tabs get an event for it.
const FORGET: &str = "forget:";

/// What open tabs have to let go of too. They hold nothing of the record that they do not read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forget {
    Names,
    Everything,
}

spell!(Forget { Names => "names", Everything => "everything" });

impl Forget {
    /// What another tab has forgotten, if a change under `key` is its word of that.
    pub fn told_by(key: &str) -> Option<Forget> {
        Forget::find(key.strip_prefix(FORGET)?)
    }
}

/// The entry with its seats counted and not named, which is never longer.
fn without_names(key: &str, text: &str) -> Option<String> {
    if key == LAST_TABLE {
        let table = Options::parse(&parse::<Line>(key, text)?.data);
        return Some(spell(key, &Line { data: table.without_names().to_string() }));
    }
    match_without_names(key, text)
        .or_else(|| builder::without_names(key, text))
        .or_else(|| history::with_options(key, text, &|options| Some(options.without_names())))
}

fn match_without_names(key: &str, text: &str) -> Option<String> {
    let saved: SavedMatch =
        is_among(key, &[OLD_TABLE, BESIDE, OLD_HISTORY]).then(|| parse(key, text))??;
    // The classic match has no names, and must stay what it is.
    saved.setup().is_none_or(|setup| !setup.is_classic()).then_some(())?;
    Some(spell(key, &saved.with_options(&Options::parse(&saved.options).without_names())))
}

fn lesson_without_names(key: &str, text: &str) -> Option<String> {
    let mut lesson: Lesson = (key == LESSON).then(|| parse(key, text))??;
    lesson.scores = scores::without_names(&lesson.scores);
    Some(spell(key, &lesson))
}

impl Store {
    pub fn forget(&self, forgotten: Forget) {
        if forgotten == Forget::Names {
            self.clear_names_in_lesson();
        }
        self.clear(forgotten);
        let key = format!("{FORGET}{}", forgotten.text());
        if !self.write_line(&key, String::new()) {
            self.shelf.announce(&key);
        }
        self.shelf.remove(&key);
    }

    /// Another tab has forgotten this, but could not reach what this page holds in memory.
    pub fn forget_unsaved(&self, forgotten: Forget) {
        if self.shelf.fault() == Some(StorageFault::Full) {
            self.clear(forgotten);
        }
    }

    /// The same, for a page that can have written only matches and their names.
    pub fn forget_unsaved_matches(&self, forgotten: Forget) {
        match forgotten {
            _ if self.shelf.fault() != Some(StorageFault::Full) => {}
            Forget::Names => {
                self.remove_all(NAMES);
                self.shelf.rewrite(&match_without_names);
                self.seat_nameless();
            }
            Forget::Everything => self.remove_all(""),
        }
    }

    pub fn clear_names_in_lesson(&self) {
        // Reading sets it aside if it is damaged.
        self.lesson();
        self.shelf.rewrite(&lesson_without_names);
    }

    fn clear(&self, forgotten: Forget) {
        match forgotten {
            Forget::Names => self.clear_names(),
            Forget::Everything => self.remove_all(""),
        }
    }

    /// Gives every seat its default name. No match is lost by it, and it needs no room.
    fn clear_names(&self) {
        // Reading sets aside whatever is damaged.
        self.migrate();
        let _ = (self.history(), self.last_table(), self.builder_choices());
        self.saves(&[TABLE, BESIDE]).iter().for_each(|save| drop(self.load(save)));
        for kind in
            [OLD_TABLE, BESIDE, OLD_HISTORY, GAMES, LAST_TABLE, LESSON, TYPED_SEATS, NAMES, BUILDER]
        {
            self.remove_all(&format!("{DAMAGED}{kind}"));
        }
        self.remove_typed_seats();
        self.remove_all(NAMES);
        self.shelf.rewrite(&without_names);
        self.seat_nameless();
    }

    /// Moves each match whose names were cleared to a table with default names.
    pub fn seat_nameless(&self) {
        for listed in self.saves(&[TABLE, BESIDE]).iter().filter(|save| save.is_astray) {
            let Some(saved) = self.load(listed) else { continue };
            let Some(mut setup) = saved.setup() else { continue };
            // Two tables may have differed only in their names, and each needs a place of its own.
            for table in 2.. {
                let key = slot(&setup);
                if !setup.is_classic() && (key == listed.key || self.shelf.get(&key).is_none()) {
                    break;
                }
                setup.seats[0].name = SeatName::FirstAtTable(table);
            }
            let saved = saved.with_options(&Options::full(&setup));
            match slot(&setup) == listed.key {
                true => self.save_match(&setup, &saved),
                false => self.move_match(&listed.key, &saved, &setup),
            }
        }
    }

    /// Forgets finished matches, and keeps settings and matches in progress.
    pub fn reset_record(&self) {
        self.migrate();
        [RESULTS, GAMES].iter().for_each(|kind| self.remove_all(kind));
    }

    fn remove_all(&self, kind: &str) {
        self.keys(&[kind]).iter().for_each(|key| self.shelf.remove(key));
    }
}
