//! All that is stored as one file, and that file merged into another device.

use serde::{Deserialize, Serialize};

use super::guesses::{self, ByTurn, GUESSES, Guesses};
use super::lesson::{LESSON, Lesson, Run};
use super::merge::Match;
use super::typed_seats::TYPED_SEATS;
use super::{
    LAST_TABLE, Line, MatchResult, SETTINGS, SavedMatch, Store, TypedSeats, spell, valid_settings,
};
use crate::options::Options;

const FORMAT: &str = "going-to-boston";
const VERSION: u64 = 2;

/// Storage that is full of small games makes a file of about 35 MB, or twice that if an editor saves it as UTF-16.
pub const MAX_FILE_BYTES: usize = 100_000_000;

#[derive(Deserialize)]
struct Header {
    format: String,
    v: u64,
}

/// Version 1 ends at `history`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct File {
    format: String,
    v: u64,
    settings: String,
    results: Vec<String>,
    history: Vec<SavedMatch>,
    #[serde(default)]
    waiting: Vec<SavedMatch>,
    #[serde(default)]
    last_table: String,
    #[serde(default)]
    typed_seats: Option<TypedSeats>,
    #[serde(default)]
    lesson: Lesson,
    #[serde(default)]
    trials: Vec<Run>,
    #[serde(default, skip_serializing_if = "ByTurn::is_empty")]
    guesses: ByTurn,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub results: usize,
    pub table_games: usize,
    pub waiting: usize,
    pub thrown_turns: u64,
    pub guesses: usize,
    pub has_scores: bool,
    /// The last table, or names that were typed.
    pub has_names: bool,
    pub settings: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unreadable,
    Empty,
    NotText,
    CutShort,
    NotJson {
        line: usize,
    },
    NotOurs,
    Newer {
        version: u64,
    },
    /// The reader's own account of a missing or mistyped field.
    Malformed(String),
    /// Numbered from 1.
    Result(usize),
    TableGame(usize),
    Waiting(usize),
    Settings,
    Lesson,
    TypedSeats,
    TooManyScores,
    NoRoom,
}

impl Store {
    pub fn export(&self) -> String {
        self.migrate();
        let mut results = self.results();
        results.sort_unstable_by_key(|result| (result.at, result.id));
        // Of two at one table, the first in the file gets the slot.
        let mut waiting = self.waiting();
        waiting.sort_by_key(|listed| !listed.is_at_its_table());
        let waiting = waiting.iter().filter_map(|listed| self.load(listed));
        // A file is taken whole or not at all, so nothing damaged may get into one.
        let file = File {
            format: FORMAT.into(),
            v: VERSION,
            settings: self.settings().to_string(),
            results: results
                .iter()
                .filter(|result| result.is_true())
                .map(MatchResult::pack)
                .collect(),
            history: self.replay(&self.history()),
            waiting: waiting.filter(SavedMatch::is_waiting).collect(),
            last_table: self.last_table().to_string(),
            typed_seats: self.typed_seats(),
            lesson: self.lesson(),
            trials: self.runs(),
            guesses: self.all_guesses(),
        };
        in_ascii(&serde_json::to_string_pretty(&file).unwrap_or_default()) + "\n"
    }

    /// Adds what this device lacks. An error changes nothing.
    pub fn import(&self, text: &str) -> Result<Added, ImportError> {
        let file = read(text)?;
        let plan = self.plan_merge(file.matches()?);
        let (results, table_games, waiting) = (plan.results, plan.table_games, plan.waiting);
        let mut added = Added { results, table_games, waiting, ..Added::default() };
        let mut writes = plan.writes;
        writes.extend(self.lesson_from(&file, &mut added)?);
        writes.extend(self.guesses_from(&file, &mut added));
        writes.extend(self.choices_from(&file, &mut added));
        self.write_all_or_none(&writes).then_some(()).ok_or(ImportError::NoRoom)?;
        plan.retired.iter().for_each(|key| self.shelf.retire(key));
        Ok(added)
    }

    fn lesson_from(
        &self,
        file: &File,
        added: &mut Added,
    ) -> Result<Vec<(String, String)>, ImportError> {
        let mut writes = Vec::new();
        if let Some(lesson) = self.lesson().joined(&file.lesson) {
            lesson.is_sound().then_some(()).ok_or(ImportError::TooManyScores)?;
            writes.push((LESSON.into(), spell(LESSON, &lesson)));
            added.has_scores = true;
        }
        let turns = |run: &Run| run.counts.iter().sum::<u64>();
        let mut runs: Vec<&Run> = file.trials.iter().collect();
        runs.sort_by_key(|run| (run.key(), std::cmp::Reverse(turns(run))));
        runs.dedup_by_key(|run| run.key());
        for run in runs {
            let here = self.read_if(&run.key(), Run::is_sound).map_or(0, |run| turns(&run));
            if turns(run) > here {
                added.thrown_turns += turns(run) - here;
                writes.push((run.key(), spell(&run.key(), run)));
            }
        }
        Ok(writes)
    }

    fn guesses_from(&self, file: &File, added: &mut Added) -> Option<(String, String)> {
        let mut turns = self.all_guesses();
        for (turn, theirs) in file.guesses.iter().filter(|(_, theirs)| !theirs.is_empty()) {
            let ours = turns.entry(turn.clone()).or_default();
            let news = guesses::news(ours, theirs);
            added.guesses += news.len();
            ours.extend(news);
        }
        (added.guesses > 0).then(|| (GUESSES.into(), spell(GUESSES, &Guesses { turns })))
    }

    /// Whatever has been chosen or typed on this device stays.
    fn choices_from(&self, file: &File, added: &mut Added) -> Vec<(String, String)> {
        let line = |key: &str, options: Options| {
            (key.to_string(), spell(key, &Line { data: options.to_string() }))
        };
        let (chosen, last_table) = (self.settings(), Options::parse(&file.last_table));
        let mut writes = Vec::new();
        if self.last_table().is_empty() && !last_table.is_empty() {
            writes.push(line(LAST_TABLE, last_table));
        }
        if let Some(typed) = file.typed_seats.as_ref().filter(|_| self.typed_seats().is_none()) {
            writes.push((TYPED_SEATS.into(), spell(TYPED_SEATS, typed)));
        }
        writes.retain(|(key, _)| self.may_change(key));
        added.has_names = !writes.is_empty();
        let settings = Options::parse(&file.settings).filter(|name| chosen.get(name).is_none());
        if !settings.is_empty() && self.may_change(SETTINGS) {
            added.settings = settings.iter().count();
            writes.push(line(SETTINGS, chosen.under(&settings)));
        }
        writes
    }

    fn write_all_or_none(&self, writes: &[(String, String)]) -> bool {
        let mut before = Vec::new();
        let fits = writes.iter().filter(|(key, _)| self.may_change(key)).all(|(key, text)| {
            before.push((key, self.shelf.get(key)));
            self.shelf.set(key, text)
        });
        for (key, text) in before.into_iter().rev().filter(|_| !fits) {
            match text {
                Some(text) => _ = self.shelf.set(key, &text),
                None => self.shelf.remove(key),
            }
        }
        fits
    }
}

/// With every other character as an escape, so that no editor's choice of encoding can spoil a name.
fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}

impl File {
    /// Each is played through, to be sure that it could have been.
    fn matches(&self) -> Result<Vec<Match>, ImportError> {
        let results = (1..).zip(&self.results).map(|(number, text)| {
            let result = MatchResult::unpack(text).filter(MatchResult::is_true);
            result.map(Match::Result).ok_or(ImportError::Result(number))
        });
        let finished = (1..).zip(&self.history).map(|(number, saved)| {
            saved
                .is_finished()
                .then(|| Match::Finished(saved.clone()))
                .ok_or(ImportError::TableGame(number))
        });
        let waiting = (1..).zip(&self.waiting).map(|(number, saved)| {
            saved
                .is_waiting()
                .then(|| Match::Waiting(saved.clone()))
                .ok_or(ImportError::Waiting(number))
        });
        results.chain(finished).chain(waiting).collect()
    }
}

fn read(text: &str) -> Result<File, ImportError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    // Export writes this character as an escape, so here it stands for bytes that were not text.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(ImportError::NotText);
    }
    // What editors add. Our file is all ASCII, so UTF-16 with no mark adds nothing but zeros.
    let text = &text.replace(['\0', '\u{1a}', '\u{feff}'], "");
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let header: Header = serde_json::from_str(text).map_err(|error| match error {
        _ if error.is_data() || !text.trim_start().starts_with('{') => ImportError::NotOurs,
        _ if error.is_eof() => ImportError::CutShort,
        _ => ImportError::NotJson { line: error.line() },
    })?;
    match header.v {
        _ if header.format != FORMAT => return Err(ImportError::NotOurs),
        1..=VERSION => {}
        0 => return Err(ImportError::NotOurs),
        version => return Err(ImportError::Newer { version }),
    }
    let file: File =
        serde_json::from_str(text).map_err(|error| ImportError::Malformed(error.to_string()))?;

    let settings = Options::parse(&file.settings);
    if valid_settings(&settings) != settings {
        Err(ImportError::Settings)
    } else if !file.lesson.is_sound()
        || !file.trials.iter().all(Run::is_sound)
        || !guesses::are_sound(&file.guesses)
    {
        Err(ImportError::Lesson)
    } else if !file.typed_seats.iter().all(TypedSeats::is_sound) {
        Err(ImportError::TypedSeats)
    } else {
        Ok(file)
    }
}
