//! The record: a set of results that only grows, and in which an id counts once.

use std::collections::HashSet;

use super::{Line, MatchResult, Store, bundled, fingerprint, spell};

/// Begins the key of a single result and that of a bundle.
pub(super) const RESULTS: &str = "result";
const SINGLE: &str = "result:";
const BUNDLE: &str = "results:";

/// Ten thousand keys would slow every start, so results are gathered this many to a key.
pub(super) const BUNDLE_SIZE: usize = 50;

impl Store {
    pub fn results(&self) -> Vec<MatchResult> {
        let mut seen = HashSet::new();
        let mut results = self.read_results(&self.record_keys());
        results.retain(|result| seen.insert(result.id));
        results
    }

    /// These change whenever the results do, since no entry of the record is ever rewritten.
    pub fn record_keys(&self) -> Vec<String> {
        self.keys(&[RESULTS])
    }

    /// Each result has a key of its own, so that two tabs never write over each other.
    pub fn add_result(&self, result: &MatchResult) -> bool {
        let kept = self.write_line(&format!("{SINGLE}{}", result.id), result.pack());
        let mut singles = self.keys(&[SINGLE]);
        singles.retain(|key| self.may_change(key));
        if kept && singles.len() >= BUNDLE_SIZE {
            self.gather(&singles, bundle(&self.read_results(&singles)));
        }
        kept
    }

    /// Puts a bundle in the place of its singles, if there is room for both at once.
    pub(super) fn gather(&self, singles: &[String], (key, text): (String, String)) {
        match self.put(&key, &text) {
            true => singles.iter().for_each(|single| self.shelf.remove(single)),
            false if self.may_change(&key) => self.shelf.remove(&key),
            false => {}
        }
    }

    fn read_results(&self, keys: &[String]) -> Vec<MatchResult> {
        let mut results = Vec::new();
        for key in keys {
            let Some(text) = self.own_text(key) else { continue };
            let whole = bundled(key, &text)
                .and_then(|data| data.split(' ').map(MatchResult::unpack).collect());
            results.append(&mut whole.unwrap_or_else(|| self.salvage(key, &text)));
        }
        results
    }

    /// Keeps every whole result in damaged text.
    fn salvage(&self, key: &str, text: &str) -> Vec<MatchResult> {
        let results: Vec<MatchResult> =
            text.split([' ', '"']).filter_map(MatchResult::unpack).collect();
        // The damaged entry goes last, so that a page that dies here has lost nothing.
        if self.copy_aside(key) {
            let (new_key, mended) = bundle(&results);
            if (results.is_empty() || self.put(&new_key, &mended)) && new_key != key {
                self.shelf.remove(key);
            }
        }
        results
    }
}

/// A bundle is named by its contents and never changed. Answers its key and its text.
pub(super) fn bundle(results: &[MatchResult]) -> (String, String) {
    let data = results.iter().map(MatchResult::pack).collect::<Vec<_>>().join(" ");
    (format!("{BUNDLE}{}", fingerprint(&data)), spell(BUNDLE, &Line { data }))
}
