//! A shelf that can fill up, with memory behind it.
//!
//! What does not fit waits in memory, and reads as if it had been written. Meanwhile nothing that
//! is stored makes way for it, and it never goes over what another tab has stored since.

use std::rc::Rc;

use super::matches::{Overtaken, is_slot};
use super::shelf::{Rewrite, Shelf, StorageFault};
use super::{fingerprint, holds_matches};

pub struct Overflow {
    pub disk: Rc<dyn Shelf>,
    pub memory: Rc<dyn Shelf>,
}

/// A change that the disk has yet to take.
struct Held {
    /// The mark of the stored text that it is to replace.
    over: String,
    /// None for a removal.
    text: Option<String>,
}

fn mark(stored: Option<&str>) -> String {
    stored.map(|text| fingerprint(text).to_string()).unwrap_or_default()
}

impl Overflow {
    fn hold(&self, key: &str, text: Option<&str>) {
        let over = mark(self.disk.get(key).as_deref());
        self.memory.set(key, &text.map_or(over.clone(), |text| format!("{over}\n{text}")));
    }

    fn held(&self, key: &str) -> Option<Held> {
        let entry = self.memory.get(key)?;
        let (over, text) =
            entry.split_once('\n').map_or((&*entry, None), |(over, text)| (over, Some(text)));
        let stored = self.disk.get(key);
        if mark(stored.as_deref()) != over {
            self.memory.remove(key);
            match Overtaken::of(key, text?, &stored?)? {
                Overtaken::StillAhead => self.hold(key, text),
                Overtaken::Beside { key, text } => self.hold(&key, Some(&text)),
            }
            return self.held(key);
        }
        Some(Held { over: over.into(), text: text.map(String::from) })
    }

    /// New entries go first. A match's place is taken, or an entry retired, only once they are all in.
    fn flush(&self) {
        let all = self.memory.keys().into_iter().filter_map(|key| Some((self.held(&key)?, key)));
        let mut all: Vec<(Held, String)> = all.collect();
        let step = |held: &Held, key: &str| match held.text {
            None => 2,
            Some(_) => usize::from(is_slot(key) && !held.over.is_empty()),
        };
        all.sort_by_key(|(held, key)| step(held, key));
        let mut last_step = usize::MAX;
        for (held, key) in all {
            if step(&held, &key) > last_step {
                return;
            }
            match &held.text {
                Some(text) if !self.disk.set(&key, text) => {
                    if holds_matches(&key) {
                        last_step = step(&held, &key);
                    }
                    continue;
                }
                Some(_) => {}
                None => self.disk.remove(&key),
            }
            self.memory.remove(&key);
        }
    }
}

impl Shelf for Overflow {
    fn get(&self, key: &str) -> Option<String> {
        self.held(key).map_or_else(|| self.disk.get(key), |held| held.text)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if self.memory.keys().is_empty() && self.disk.set(key, text) {
            return true;
        }
        self.hold(key, Some(text));
        self.flush();
        self.memory.get(key).is_none()
    }

    fn remove(&self, key: &str) {
        self.memory.remove(key);
        self.disk.remove(key);
        self.flush();
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.disk.keys();
        for key in self.memory.keys() {
            keys.retain(|stored| *stored != key);
            keys.extend(self.get(&key).map(|_| key));
        }
        keys
    }

    fn retire(&self, key: &str) {
        self.hold(key, None);
        self.flush();
    }

    fn rewrite(&self, change: Rewrite) {
        for key in self.disk.keys() {
            let held = self.held(&key);
            let Some(text) = self.disk.get(&key).and_then(|text| change(&key, &text)) else {
                continue;
            };
            match (self.disk.set(&key, &text), held) {
                (_, Some(held)) => self.hold(&key, held.text.as_deref()),
                (false, None) => self.hold(&key, Some(&text)),
                (true, None) => {}
            }
        }
        for key in self.memory.keys() {
            if let Some(text) = self.held(&key).and_then(|held| change(&key, &held.text?)) {
                self.hold(&key, Some(&text));
            }
        }
        self.flush();
    }

    fn announce(&self, key: &str) {
        self.disk.announce(key);
    }

    fn fault(&self) -> Option<StorageFault> {
        (!self.memory.keys().is_empty()).then_some(StorageFault::Full)
    }

    fn is_nearly_full(&self) -> bool {
        self.disk.is_nearly_full()
    }
}
