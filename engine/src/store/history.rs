//! Finished table games. The classic match's are in the record.
//!
//! Each is a line with a short head, from which it can be listed and tallied without being replayed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::base64::{ID_DIGITS, TIME_DIGITS, put, take};
use super::people::People;
use super::record::BUNDLE_SIZE;
use super::{Line, SavedMatch, Store, bundled, fingerprint, spell};
use crate::game::Game;
use crate::options::Options;
use crate::rules::{Face, Setup};

/// Begins the key of a single game and that of a bundle.
pub(super) const GAMES: &str = "game";
const SINGLE: &str = "game:";
const BUNDLE: &str = "games:";

const PEOPLE_DIGITS: usize = 7;
const HEAD: usize = ID_DIGITS + TIME_DIGITS + PEOPLE_DIGITS + 1;
/// In the winner's place.
const DRAW: u64 = 63;
/// A digit below this is two faces, and one from here up is the odd one at the end.
const PAIRS: usize = 36;
/// Gathering needs room for two copies, so a longer game stays single.
const MOST_CHARS_GATHERED: usize = 4_000;

/// A finished game, known well enough to list. [`Store::replay`] reads the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: u64,
    pub at: u64,
    /// In characters of storage.
    pub size: usize,
    people: u64,
    /// By the order of [`People`].
    winner: usize,
    key: Rc<str>,
}

/// One game's text, in its three parts.
#[derive(Clone)]
struct Entry {
    head: String,
    options: String,
    faces: String,
}

fn short_mark(people: &People) -> u64 {
    people.mark % (1 << (6 * PEOPLE_DIGITS))
}

impl Entry {
    fn of(saved: &SavedMatch) -> Option<Entry> {
        let game = saved.game()?;
        let (people, winner) = (People::at(game.setup()), game.outcome()?.winners.sole());
        let winner = people.seats.iter().position(|&seat| Some(seat) == winner);
        let (mut head, mut faces) = (String::new(), String::new());
        put(&mut head, saved.id, ID_DIGITS);
        put(&mut head, saved.at, TIME_DIGITS);
        put(&mut head, short_mark(&people), PEOPLE_DIGITS);
        put(&mut head, winner.map_or(DRAW, |place| place as u64), 1);
        for pair in game.faces().chunks(2) {
            let digit = pair
                .get(1)
                .map_or(PAIRS + pair[0].index(), |second| 6 * pair[0].index() + second.index());
            put(&mut faces, digit as u64, 1);
        }
        Some(Entry { head, options: Options::parse(&saved.options).to_string(), faces })
    }

    /// Whichever lines have the right shape. One with no options has those of the line before.
    fn all_in(data: &str) -> Vec<Entry> {
        let mut before = "";
        let entry = |line| {
            let (head, rest) = str::split_at_checked(line, HEAD)?;
            let (options, faces) = rest.split_once(';')?;
            before = if options.is_empty() { before } else { options };
            Some(Entry { head: head.into(), options: before.into(), faces: faces.into() })
        };
        data.split([' ', '"']).filter_map(entry).collect()
    }

    fn id(&self) -> Option<u64> {
        take(&mut self.head.as_bytes(), ID_DIGITS)
    }

    fn saved(&self) -> Option<SavedMatch> {
        let (head, digits) = (&mut self.head.as_bytes(), &mut self.faces.as_bytes());
        let (id, at) = (take(head, ID_DIGITS)?, take(head, TIME_DIGITS)?);
        let mut faces = Vec::new();
        while !digits.is_empty() {
            match take(digits, 1)? as usize {
                pair @ ..PAIRS => faces.extend([Face::ALL[pair / 6], Face::ALL[pair % 6]]),
                odd => faces.push(*Face::ALL.get(odd - PAIRS)?),
            }
        }
        let saved = SavedMatch { id, at, options: self.options.clone(), ..Default::default() };
        let game = Game::after(Rc::new(saved.setup()?), &faces).ok().filter(Game::is_over)?;
        Some(SavedMatch { throws: game.throws().into(), ..saved })
    }
}

fn text_of(entries: &[Entry]) -> String {
    let line = |(place, entry): (usize, &Entry)| {
        let is_repeated = place > 0 && entries[place - 1].options == entry.options;
        format!("{}{};{}", entry.head, if is_repeated { "" } else { &entry.options }, entry.faces)
    };
    spell(GAMES, &Line { data: entries.iter().enumerate().map(line).collect::<Vec<_>>().join(" ") })
}

fn bundle_of(mut entries: Vec<Entry>) -> (String, String) {
    entries.sort_by(|one, other| one.options.cmp(&other.options));
    let text = text_of(&entries);
    (format!("{BUNDLE}{}", fingerprint(&text)), text)
}

/// The keys and texts that hold these games.
pub(super) fn bundles(mut games: Vec<SavedMatch>) -> Vec<(String, String)> {
    games.sort_by(|one, other| one.options.cmp(&other.options));
    let bundle = |games: &[SavedMatch]| bundle_of(games.iter().filter_map(Entry::of).collect());
    games.chunks(BUNDLE_SIZE).map(bundle).collect()
}

/// The text under `key`, with other options for any game that `change` gives some for.
pub(super) fn with_options(
    key: &str,
    text: &str,
    change: &dyn Fn(&Options) -> Option<Options>,
) -> Option<String> {
    let data = key.starts_with(GAMES).then(|| bundled(key, text))??;
    let changed = |entry: Entry| match change(&Options::parse(&entry.options)) {
        Some(options) => Entry::of(&entry.saved()?.with_options(&options)),
        None => Some(entry),
    };
    let entries: Vec<Entry> = Entry::all_in(&data).into_iter().filter_map(changed).collect();
    Some(text_of(&entries)).filter(|changed| changed != text)
}

fn heads(key: &Rc<str>, data: &str) -> Option<Vec<Finished>> {
    let head = |line: &str| {
        let rest = &mut line.as_bytes();
        let (id, at) = (take(rest, ID_DIGITS)?, take(rest, TIME_DIGITS)?);
        let (people, winner) = (take(rest, PEOPLE_DIGITS)?, take(rest, 1)? as usize);
        Some(Finished { id, at, size: line.len(), people, winner, key: key.clone() })
    };
    data.split_terminator(' ').map(head).collect()
}

impl Store {
    /// Newest first, and each once.
    pub fn history(&self) -> Vec<Finished> {
        let mut games = self.heads();
        games.sort_unstable_by_key(|game| Reverse((game.at, game.id)));
        let mut seen = std::collections::HashSet::with_capacity(games.len());
        games.retain(|game| seen.insert(game.id));
        games
    }

    /// By seat, the matches that each has won outright among just these people.
    pub fn tally(&self, setup: &Setup) -> Vec<u64> {
        let (people, mut wins) = (People::at(setup), vec![0; setup.seats.len()]);
        let (mark, mut seen) = (short_mark(&people), BTreeSet::new());
        for game in self.heads() {
            if game.people == mark
                && seen.insert(game.id)
                && let Some(&seat) = people.seats.get(game.winner)
            {
                wins[seat] += 1;
            }
        }
        wins
    }

    /// The games themselves, in the same order, less any that has gone since or is damaged.
    pub fn replay(&self, listed: &[Finished]) -> Vec<SavedMatch> {
        let mut read: BTreeMap<&str, Vec<Entry>> = BTreeMap::new();
        let games = listed.iter().filter_map(|game| {
            let entries = read.entry(&game.key).or_insert_with(|| self.entries(&game.key));
            entries.iter().find(|entry| entry.id() == Some(game.id))?.saved()
        });
        games.collect()
    }

    /// Each game has a key of its own at first, so that two tabs never write over each other.
    pub fn add_to_history(&self, finished: &SavedMatch) -> bool {
        let key = format!("{SINGLE}{}", finished.id);
        let kept = Entry::of(finished).is_some_and(|entry| self.put(&key, &text_of(&[entry])));
        let mut singles = self.keys(&[SINGLE]);
        singles.retain(|key| {
            let is_whole = |text: &String| bundled(key, text).is_some();
            self.own_text(key)
                .filter(is_whole)
                .is_some_and(|text| text.len() <= MOST_CHARS_GATHERED)
        });
        if kept && singles.len() >= BUNDLE_SIZE {
            self.gather(
                &singles,
                bundle_of(singles.iter().flat_map(|key| self.entries(key)).collect()),
            );
        }
        kept
    }

    /// Only ever at their owner's asking. It needs no room.
    pub fn remove_from_history(&self, ids: &BTreeSet<u64>) {
        let holders = self.heads().into_iter().filter(|game| ids.contains(&game.id));
        for key in holders.map(|game| game.key).collect::<BTreeSet<_>>() {
            let mut left = self.entries(&key);
            left.retain(|entry| !entry.id().is_some_and(|id| ids.contains(&id)));
            self.keep_only(&key, &left);
        }
    }

    fn keep_only(&self, key: &str, entries: &[Entry]) {
        if entries.is_empty() {
            self.shelf.remove(key);
        } else {
            self.shelf.set(key, &text_of(entries));
        }
    }

    fn entries(&self, key: &str) -> Vec<Entry> {
        self.own_text(key).map(|text| Entry::all_in(&text)).unwrap_or_default()
    }

    fn heads(&self) -> Vec<Finished> {
        let mut games = Vec::new();
        for key in self.keys(&[GAMES]).into_iter().map(Rc::<str>::from) {
            let read = || self.own_text(&key).map(|text| heads(&key, &bundled(&key, &text)?));
            let mut found = read();
            if let Some(None) = found {
                self.salvage_games(&key);
                found = read();
            }
            games.append(&mut found.flatten().unwrap_or_default());
        }
        games
    }

    /// Keeps every whole game in damaged text.
    fn salvage_games(&self, key: &str) {
        let whole = self.entries(key).into_iter().filter_map(|entry| Entry::of(&entry.saved()?));
        let whole: Vec<Entry> = whole.collect();
        if self.copy_aside(key) {
            self.keep_only(key, &whole);
        }
    }
}
