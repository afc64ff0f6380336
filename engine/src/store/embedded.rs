//! What an embed keeps. Only its results outlast the tab, and it never sees the full game's matches or settings.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::RESULTS;
use super::{DAMAGED, Shelf, StorageFault, Store, fingerprint};
use crate::options::Options;

/// Begins every key in a tab's storage.
pub(super) const EMBED: &str = "embed:";
pub(super) const PLACE: &str = "place:";

pub struct EmbedShelf {
    device: Rc<dyn Shelf>,
    tab: Rc<dyn Shelf>,
    /// Begins this embed's keys among those of the others in its tab.
    own: String,
}

impl EmbedShelf {
    /// `frame` tells this embed from the others in its article, and is the same after a reload.
    pub fn new(device: Rc<dyn Shelf>, tab: Rc<dyn Shelf>, frame: &str) -> EmbedShelf {
        EmbedShelf { device, tab, own: format!("{EMBED}{}:", fingerprint(frame)) }
    }

    fn locate(&self, key: &str) -> (&dyn Shelf, String) {
        match is_of_record(key) {
            true => (&*self.device, key.into()),
            false => (&*self.tab, format!("{}{key}", self.own)),
        }
    }
}

fn is_of_record(key: &str) -> bool {
    key.strip_prefix(DAMAGED).unwrap_or(key).starts_with(RESULTS)
}

impl Shelf for EmbedShelf {
    fn get(&self, key: &str) -> Option<String> {
        let (shelf, key) = self.locate(key);
        shelf.get(&key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let (shelf, key) = self.locate(key);
        shelf.set(&key, text)
    }

    fn remove(&self, key: &str) {
        let (shelf, key) = self.locate(key);
        shelf.remove(&key);
    }

    fn retire(&self, key: &str) {
        let (shelf, key) = self.locate(key);
        shelf.retire(&key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.device.keys();
        keys.retain(|key| is_of_record(key));
        keys.extend(
            self.tab.keys().iter().filter_map(|key| Some(key.strip_prefix(&self.own)?.into())),
        );
        keys
    }

    fn fault(&self) -> Option<StorageFault> {
        self.device.fault().or(self.tab.fault())
    }
}

/// Where the reader has got to in an embed: what an entry of the tab's history is to the full game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub address: String,
    pub note: String,
}

fn place_key(given: &Options) -> String {
    format!("{PLACE}{}", fingerprint(&given.to_string()))
}

impl Store {
    /// `given` is what the article asked for.
    pub fn place(&self, given: &Options) -> Option<Place> {
        self.read(&place_key(given))
    }

    pub fn save_place(&self, given: &Options, place: &Place) {
        self.write(&place_key(given), place);
    }
}
