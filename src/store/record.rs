//! The record: a set of results that only grows, and in which an id counts once.

use std::collections::HashSet;

use super::{Line, MatchResult, Store, fingerprint, parse};
use crate::text::joined;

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
        if kept && singles.len() >= BUNDLE_SIZE && self.write_bundle(&self.read_results(&singles)).1
        {
            singles.iter().for_each(|key| self.shelf.remove(key));
        }
        kept
    }

    /// A bundle is named by its contents and never changed. Answers its key, and whether it was kept.
    pub(super) fn write_bundle(&self, results: &[MatchResult]) -> (String, bool) {
        let data = joined(results.iter().map(MatchResult::pack), " ");
        let key = format!("{BUNDLE}{}", fingerprint(&data));
        let kept = self.write_line(&key, data);
        (key, kept)
    }

    fn read_results(&self, keys: &[String]) -> Vec<MatchResult> {
        let mut results = Vec::new();
        for key in keys {
            let Some(text) = self.own_text(key) else { continue };
            let whole = parse::<Line>(&text)
                .and_then(|line| line.data.split(' ').map(MatchResult::unpack).collect());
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
            let (new_key, kept) = if results.is_empty() {
                (String::new(), true)
            } else {
                self.write_bundle(&results)
            };
            if kept && new_key != key {
                self.shelf.remove(key);
            }
        }
        results
    }
}
