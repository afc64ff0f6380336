//! The names that the game's own addresses stand for, since a browser's history is beyond Clear names.

use super::{Line, Store};

pub(super) const NAMES: &str = "names:";

impl Store {
    /// The tag of this `players` option. `unused` makes one if it has none: a hash could be guessed from.
    pub fn tag_of_names(&self, names: &str, unused: impl FnOnce() -> u32) -> String {
        if let Some(tag) = self.tag_of(names) {
            return tag;
        }
        let tag = unused().to_string();
        self.write_line(&format!("{NAMES}{tag}"), names.into());
        tag
    }

    pub fn remove_tag_of(&self, names: &str) {
        self.tag_of(names).inspect(|tag| self.shelf.remove(&format!("{NAMES}{tag}")));
    }

    fn tag_of(&self, names: &str) -> Option<String> {
        let mut tags = self.keys(&[NAMES]).into_iter().map(|mut key| key.split_off(NAMES.len()));
        tags.find(|tag| self.names_tagged(tag).as_deref() == Some(names))
    }

    pub fn names_tagged(&self, tag: &str) -> Option<String> {
        self.read::<Line>(&format!("{NAMES}{tag}")).map(|line| line.data)
    }
}
