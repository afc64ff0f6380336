//! Local storage, with memory standing in for whatever it will not take.

use std::rc::Rc;

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::{Map, Object};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::{loader, window};
use crate::store::{PREFIX, Shelf, StorageFault};

struct DeviceShelf {
    storage: Option<Storage>,
    /// What could not be written. The loader holds it, so that the table and the pages see the same.
    unsaved: Map,
}

pub fn shelf() -> Rc<dyn Shelf> {
    // gloo-storage throws when storage is blocked, so web-sys has to try it first.
    let works =
        matches!(window().local_storage(), Ok(Some(storage)) if storage.get_item(PREFIX).is_ok());
    Rc::new(DeviceShelf { storage: works.then(LocalStorage::raw), unsaved: loader::unsaved() })
}

fn our_keys(keys: impl Iterator<Item = JsValue>) -> impl Iterator<Item = String> {
    keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()))
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl DeviceShelf {
    fn unsaved_keys(&self) -> Vec<String> {
        our_keys(js_sys::Array::from(&self.unsaved.keys()).iter()).collect()
    }

    fn write_through(&self, key: &str, text: &str) -> bool {
        let written =
            self.storage.as_ref().is_some_and(|storage| storage.set_item(&full(key), text).is_ok());
        if written {
            self.unsaved.delete(&full(key).into());
        }
        written
    }
}

impl Shelf for DeviceShelf {
    fn get(&self, key: &str) -> Option<String> {
        let key = full(key);
        self.unsaved
            .get(&key.as_str().into())
            .as_string()
            .or_else(|| self.storage.as_ref()?.get_item(&key).ok()?)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.write_through(key, text) {
            self.unsaved.set(&full(key).into(), &text.into());
            // With no storage at all, memory is as good as it gets.
            return self.storage.is_none();
        }
        if self.unsaved.size() > 0 {
            for waiting in self.unsaved_keys() {
                self.get(&waiting).map(|text| self.write_through(&waiting, &text));
            }
        }
        true
    }

    fn remove(&self, key: &str) {
        self.unsaved.delete(&full(key).into());
        self.storage.as_ref().map(|storage| storage.remove_item(&full(key)));
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.unsaved_keys();
        if let Some(storage) = &self.storage {
            let stored: Vec<String> =
                our_keys(Object::keys(storage).iter()).filter(|key| !keys.contains(key)).collect();
            keys.extend(stored);
        }
        keys
    }

    fn fault(&self) -> Option<StorageFault> {
        match self.storage {
            None => Some(StorageFault::Blocked),
            Some(_) => (self.unsaved.size() > 0).then_some(StorageFault::Full),
        }
    }
}
