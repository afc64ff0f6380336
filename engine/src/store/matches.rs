//! Matches in progress. Each table has a slot for the one that its link opens, and any other waits beside it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{SavedMatch, Store, fingerprint, is_among, parse, spell};
use crate::options::{Options, Spelled};
use crate::rules::{Practice, Setup};

pub(super) const CLASSIC: &str = "classic:";
/// It begins as version 1's keys do, since a tab of that version takes their absence for Erase everything.
pub(super) const TABLE: &str = "table:2:";
pub(super) const BESIDE: &str = "waiting:";

/// A finished table's match is in the history, and an unstarted one has nothing to lose.
const TABLES_AT_REST: usize = 3;

/// A match in progress, known well enough to list. [`Store::load`] reads the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    pub id: u64,
    pub at: u64,
    /// In characters of storage.
    pub size: usize,
    pub(super) key: String,
    is_at_rest: bool,
    /// Whether its names were cleared where it lay, so that it has yet to move to its new table.
    pub(super) is_astray: bool,
}

impl Waiting {
    /// Whether it is the match that its table's link opens.
    pub fn is_at_its_table(&self) -> bool {
        is_slot(&self.key)
    }
}

/// The id, time and options of a match under way, if its text is just as we write it. Hundreds are listed
/// at every start, and this spares reading through their throws and logs.
fn glance(text: &str) -> Option<(u64, u64, &str)> {
    let mut pieces = text.split('"');
    let mut after =
        |name: &str, skipped: usize| pieces.find(|&piece| piece == name).and(pieces.nth(skipped));
    let number = |piece: &str| piece.trim_matches([':', ',']).parse().ok();
    let (id, at) = (number(after("id", 0)?)?, number(after("at", 0)?)?);
    let (options, throws) = (after("options", 1)?, after("throws", 1)?);
    (!throws.is_empty() && after("counted", 0)? == ":false,").then_some((id, at, options))
}

/// Whether the seats are counted and not named, which only clearing names does.
fn is_nameless(options: &str) -> bool {
    let players = options.strip_prefix("players=").and_then(|rest| rest.split('&').next());
    players.is_some_and(|players| players.parse::<u8>().is_ok())
}

/// Tells one table from another, and has no names in it.
pub fn table_mark(setup: &Setup) -> String {
    fingerprint(&Options::full(setup).to_string()).to_string()
}

pub(super) fn slot(setup: &Setup) -> String {
    if setup.is_classic() {
        let scoring = setup.rules.turn().scoring.text();
        let practice = match setup.practice {
            Practice::Off => "",
            Practice::On => ":practice",
            Practice::Pick => ":pick",
        };
        format!("{CLASSIC}{scoring}{practice}")
    } else {
        format!("{TABLE}{}", table_mark(setup))
    }
}

pub(super) fn beside(id: u64) -> String {
    format!("{BESIDE}{id}")
}

pub(super) fn is_slot(key: &str) -> bool {
    is_among(key, &[CLASSIC, TABLE])
}

/// Whether a change under `key` leaves the record and the settings as they were.
pub fn is_match_key(key: &str) -> bool {
    is_slot(key) || key.starts_with(BESIDE)
}

/// What becomes of a match that found no room, when another tab has saved in its place since.
pub(super) enum Overtaken {
    /// The other tab has only an earlier state of it.
    StillAhead,
    /// The other tab has begun another match, and this one is to wait beside it.
    Beside { key: String, text: String },
}

impl Overtaken {
    /// None if the other tab's save is simply to be followed.
    pub fn of(key: &str, ours: &str, theirs: &str) -> Option<Overtaken> {
        let (ours, theirs) = (parse::<SavedMatch>(key, ours)?, parse::<SavedMatch>(key, theirs)?);
        if ours.id == theirs.id {
            let is_ahead =
                ours.options == theirs.options && ours.digits().starts_with(&theirs.digits());
            return is_ahead.then_some(Overtaken::StillAhead);
        }
        let key = beside(ours.id);
        (!ours.is_at_rest()).then(|| Overtaken::Beside { text: spell(&key, &ours), key })
    }
}

impl Store {
    pub fn saved_match(&self, setup: &Setup) -> Option<SavedMatch> {
        let saved: SavedMatch = self.read(&slot(setup))?;
        if !setup.is_classic() && is_nameless(&saved.options) {
            self.seat_nameless();
            return self.read(&slot(setup));
        }
        Some(saved)
    }

    /// Whether this table's link opens on thrown dice. It sets nothing aside, as reading the match might.
    pub fn has_throws(&self, setup: &Setup) -> bool {
        let key = slot(setup);
        let saved = self.shelf.get(&key).and_then(|text| parse::<SavedMatch>(&key, &text));
        saved.is_some_and(|saved| !saved.digits().is_empty())
    }

    /// For a save that is well-formed, but could never have been played.
    pub fn reject_match(&self, setup: &Setup) {
        self.set_aside(&slot(setup));
    }

    pub fn save_match(&self, setup: &Setup, saved: &SavedMatch) {
        self.write(&slot(setup), saved);
    }

    /// Leaves a save that another tab has made since.
    pub fn remove_match_saved_by(&self, tab: u64, setup: &Setup) {
        if self.saved_match(setup).and_then(|saved| saved.play).is_some_and(|play| play.tab == tab)
        {
            self.shelf.remove(&slot(setup));
        }
    }

    /// The table that a table game is at now, if its names have changed. Of several, the first to save it.
    pub fn table_of(&self, id: u64) -> Option<Setup> {
        self.load(self.saves(&[TABLE]).iter().rfind(|save| save.id == id)?)?.setup()
    }

    pub fn has_no_tables(&self) -> bool {
        self.keys(&[TABLE]).is_empty()
    }

    pub fn drop_tables_at_rest(&self) {
        let at_rest = self.saves(&[TABLE]).into_iter().filter(|save| save.is_at_rest);
        at_rest.skip(TABLES_AT_REST).for_each(|save| self.shelf.remove(&save.key));
    }

    /// Every match in progress, newest first.
    pub fn waiting(&self) -> Vec<Waiting> {
        let mut waiting = self.saves(&[CLASSIC, TABLE, BESIDE]);
        // A move that was cut short leaves a match in both places.
        let seated: Vec<u64> =
            waiting.iter().filter(|save| save.is_at_its_table()).map(|save| save.id).collect();
        waiting.retain(|save| {
            !save.is_at_rest && (save.is_at_its_table() || !seated.contains(&save.id))
        });
        waiting
    }

    /// The match in progress that this table's link opens.
    pub fn waiting_at(&self, setup: &Setup) -> Option<Waiting> {
        self.listed(slot(setup)).filter(|save| !save.is_at_rest)
    }

    /// None if another has taken its place since it was listed.
    pub fn load(&self, listed: &Waiting) -> Option<SavedMatch> {
        let saved = self.read_if(&listed.key, |saved: &SavedMatch| saved.game().is_some());
        saved.filter(|saved| saved.id == listed.id)
    }

    /// Makes this the match that its table's link opens. One that was there waits beside it.
    pub fn bring_to_table(&self, listed: &Waiting) {
        if let Some(saved) = self.load(listed)
            && let Some(setup) = saved.setup()
        {
            self.move_match(&listed.key, &saved, &setup);
        }
    }

    /// Seats a match from elsewhere. Of two copies of one, that which has gone further stays.
    pub fn take_in(&self, saved: SavedMatch, table: &Setup) {
        let here = self.saved_match(table).filter(|here| !here.digits().is_empty());
        let id = match here {
            Some(here) if here.digits().starts_with(&saved.digits()) => return,
            Some(here) if saved.digits().starts_with(&here.digits()) => here.id,
            _ => saved.id,
        };
        self.move_match(&beside(id), &SavedMatch { id, ..saved }, table);
    }

    pub(super) fn move_match(&self, from: &str, saved: &SavedMatch, table: &Setup) {
        let to = slot(table);
        if from == to || !self.may_change(&to) {
            return;
        }
        if let Some(other) = self.read::<SavedMatch>(&to)
            && other.id != saved.id
            && !other.is_at_rest()
        {
            self.write(&beside(other.id), &other);
        }
        self.write(&to, saved);
        self.shelf.retire(from);
    }

    /// Only ever at its owner's asking.
    pub fn remove_waiting(&self, ids: &BTreeSet<u64>) {
        let copies = self.saves(&[CLASSIC, TABLE, BESIDE]).into_iter();
        copies.filter(|save| ids.contains(&save.id)).for_each(|save| self.shelf.remove(&save.key));
    }

    /// Newest first.
    pub(super) fn saves(&self, kinds: &[&str]) -> Vec<Waiting> {
        let mut found: Vec<Waiting> =
            self.keys(kinds).into_iter().filter_map(|key| self.listed(key)).collect();
        found.sort_unstable_by_key(|save| Reverse((save.at, save.id)));
        found
    }

    fn listed(&self, key: String) -> Option<Waiting> {
        let text = self.own_text(&key)?;
        let (id, at, is_at_rest, is_nameless) = match glance(&text) {
            Some((id, at, options)) => (id, at, false, is_nameless(options)),
            None => {
                let saved: SavedMatch = self.read(&key)?;
                (saved.id, saved.at, saved.is_at_rest(), is_nameless(&saved.options))
            }
        };
        Some(Waiting { id, at, size: text.len(), key, is_at_rest, is_astray: is_nameless })
    }
}
