//! The seam between the stored formats and whatever holds them.

use std::cell::RefCell;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Blocked,
    Full,
    NearlyFull,
    Newer,
    Damaged,
}

impl StorageFault {
    pub fn wants_room(self) -> bool {
        matches!(self, StorageFault::Full | StorageFault::NearlyFull)
    }
}

/// Given a key and its text, answers the new text, or None to leave it.
pub type Rewrite<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

/// A place for text under keys. It sees only our keys, without [`super::PREFIX`].
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Answers `false` if there was no room.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// Removes an entry whose contents have just been written elsewhere, once they are safely there.
    fn retire(&self, key: &str) {
        self.remove(key);
    }

    /// Changes entries where they lie, so that a shorter text needs no room.
    fn rewrite(&self, change: Rewrite) {
        for key in self.keys() {
            if let Some(text) = self.get(&key).and_then(|text| change(&key, &text)) {
                self.set(&key, &text);
            }
        }
    }

    /// Tells other tabs of a write under `key` that found no room.
    fn announce(&self, _key: &str) {}

    fn fault(&self) -> Option<StorageFault> {
        None
    }

    fn is_nearly_full(&self) -> bool {
        false
    }
}

/// For what is to last only as long as the page.
#[derive(Default)]
pub struct Scratch {
    entries: RefCell<BTreeMap<String, String>>,
    fault: Option<StorageFault>,
}

impl Scratch {
    pub fn for_blocked_storage() -> Scratch {
        Scratch { fault: Some(StorageFault::Blocked), ..Scratch::default() }
    }
}

impl Shelf for Scratch {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.entries.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn fault(&self) -> Option<StorageFault> {
        self.fault
    }
}
