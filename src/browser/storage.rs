//! Local storage, with memory standing in for whatever it will not take.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage as _};
use js_sys::{Array, JsString, Map, Object};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, Event, MessageEvent, Storage, StorageEvent, StorageEventInit};

use super::{dom, loader, window};
use crate::store::{Overflow, PREFIX, PROBE, Shelf, StorageFault};

/// Storage is nearly full when it has no room for this many more characters. Most browsers give five million in all.
const SPARE_CHARS: i32 = 600_000;
/// No browser is nearly full with fewer than this, so there is no need to try.
const ROOMY_CHARS: u32 = 1_800_000;

pub fn shelf() -> Rc<dyn Shelf> {
    // gloo-storage throws when storage is blocked, so web-sys has to try it first.
    let works =
        matches!(window().local_storage(), Ok(Some(storage)) if storage.get_item(PREFIX).is_ok());
    let memory = Rc::new(Memory(loader::unsaved()));
    if works {
        Rc::new(Overflow { disk: Rc::new(Disk(LocalStorage::raw())), memory })
    } else {
        memory
    }
}

/// The key of ours that another tab has changed. It is empty if all of storage was cleared.
pub fn changed_key(event: &Event) -> Option<String> {
    let key = dom::key(event).unwrap_or_else(|| PREFIX.into());
    key.strip_prefix(PREFIX).filter(|&key| key != PROBE).map(String::from)
}

/// Turns a key that another tab could only announce into the event that storing it would have made.
pub fn hear_announcements() -> Option<EventListener> {
    let channel = BroadcastChannel::new(PREFIX).ok()?;
    Some(EventListener::new(&channel, "message", |message| {
        let Some(key) = message.unchecked_ref::<MessageEvent>().data().as_string() else { return };
        let change = StorageEventInit::new();
        change.set_key(Some(&full(&key)));
        let _ = StorageEvent::new_with_event_init_dict("storage", &change)
            .and_then(|event| window().dispatch_event(&event));
    }))
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// They cross into the wasm as one text, which is far quicker than one by one.
fn our_keys(keys: &Array) -> Vec<String> {
    let keys = String::from(keys.join("\n"));
    keys.lines().filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
}

struct Disk(Storage);

impl Shelf for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(&full(key)).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.set_item(&full(key), text).inspect(|()| loader::stored()).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.0.remove_item(&full(key));
    }

    fn keys(&self) -> Vec<String> {
        our_keys(&Object::keys(&self.0))
    }

    fn announce(&self, key: &str) {
        let _ = BroadcastChannel::new(PREFIX).and_then(|channel| channel.post_message(&key.into()));
    }

    /// Browsers do not say how much room there is, and other apps may share it, so this tries.
    fn is_nearly_full(&self) -> bool {
        let texts = Object::values(&self.0);
        let used: u32 = texts.iter().map(|text| text.unchecked_into::<JsString>().length()).sum();
        if used < ROOMY_CHARS {
            return false;
        }
        let filler = JsString::from("x").repeat(SPARE_CHARS);
        let fits = js_sys::Reflect::set(&self.0, &full(PROBE).into(), &filler).is_ok();
        self.remove(PROBE);
        !fits
    }
}

/// The loader holds it, so that the table and the pages see the same.
struct Memory(Map);

impl Shelf for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(&full(key).into()).as_string()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.set(&full(key).into(), &text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.delete(&full(key).into());
    }

    fn keys(&self) -> Vec<String> {
        our_keys(&Array::from(&self.0.keys()))
    }

    /// It is asked only where it is all that there is.
    fn fault(&self) -> Option<StorageFault> {
        Some(StorageFault::Blocked)
    }
}
