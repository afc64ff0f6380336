//! The browser's storage, with memory standing in for whatever it will not take.

use std::rc::Rc;
use std::sync::Once;

use engine::options::Name;
use engine::store::{EmbedShelf, Overflow, PREFIX, PROBE, Scratch, Shelf, Store, is_news};
use gloo_events::EventListener;
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::{JsString, Object};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, Event, MessageEvent, Storage, StorageEvent, StorageEventInit};

use super::{address, is_framed, window};

/// Storage is nearly full when it has no room for this many more characters. Most browsers give five million in all.
const SPARE_CHARS: i32 = 600_000;
/// No browser is nearly full with fewer than this, so there is no need to try.
const ROOMY_CHARS: u32 = 1_800_000;

thread_local!(static SHELF: Rc<dyn Shelf> = open());

/// The page has one, since what is in its memory must be the same to every reader.
pub fn shelf() -> Rc<dyn Shelf> {
    SHELF.with(Rc::clone)
}

pub fn store() -> Store {
    Store::new(shelf())
}

fn open() -> Rc<dyn Shelf> {
    // The builder's preview is a new game each time, and nobody's record.
    let frame = window().frame_element().ok().flatten();
    if frame.is_some_and(|frame| frame.has_attribute("data-boston-preview")) {
        return Rc::<Scratch>::default();
    }
    let device = backed(window().local_storage(), LocalStorage::raw);
    if !address::options().choice_or(Name::Embed, false) {
        return device;
    }
    let tab = backed(window().session_storage(), SessionStorage::raw);
    Rc::new(EmbedShelf::new(device, tab, &address::frame_identity()))
}

/// gloo-storage throws when storage is blocked, so web-sys has `tried` it first.
fn backed(tried: Result<Option<Storage>, JsValue>, storage: fn() -> Storage) -> Rc<dyn Shelf> {
    match tried {
        Ok(Some(tried)) if tried.get_item(PREFIX).is_ok() => {
            Rc::new(Overflow { disk: Rc::new(Disk(storage())), memory: Rc::<Scratch>::default() })
        }
        _ => Rc::new(Scratch::for_blocked_storage()),
    }
}

/// The key of ours that another tab has changed. It is empty if all of storage was cleared.
pub fn changed_key(event: &Event) -> Option<String> {
    let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_else(|| PREFIX.into());
    key.strip_prefix(PREFIX).filter(|key| is_news(key)).map(String::from)
}

/// Asks the browser not to clear storage. Firefox would put that to the player, so there it waits for installing.
fn ask_to_persist() {
    let navigator = window().navigator();
    let is_firefox = navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"));
    if !is_firefox
        && !is_framed()
        && js_sys::Reflect::has(&navigator, &"storage".into()) == Ok(true)
    {
        yew::platform::spawn_local(async move {
            if let Ok(answer) = navigator.storage().persist() {
                let _ = answer.await;
            }
        });
    }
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

/// From then on there is something to lose.
static FIRST_WRITE: Once = Once::new();

struct Disk(Storage);

impl Shelf for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(&full(key)).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0
            .set_item(&full(key), text)
            .inspect(|()| FIRST_WRITE.call_once(ask_to_persist))
            .is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.0.remove_item(&full(key));
    }

    fn keys(&self) -> Vec<String> {
        // They cross into the wasm as one text, which is far quicker than one by one.
        let keys = String::from(Object::keys(&self.0).join("\n"));
        keys.lines().filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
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
