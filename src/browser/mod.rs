//! The only code that touches randomness, storage, the address, the parent frame and the like.

pub mod address;
pub mod device;
pub mod dom;
pub mod files;
mod intl;
pub mod language;
pub mod loader;
pub mod look;
pub mod sharing;
pub mod sight;
pub mod sound;
pub mod storage;
pub mod typing;
pub mod wake_lock;
pub mod worked_turns;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn is_framed() -> bool {
    window().parent().ok().flatten() != Some(window())
}

/// Sends JSON to the embedding page. It holds no names, so any page may have it.
pub fn post_to_parent(json: &str) {
    if let (Ok(Some(parent)), Ok(message)) = (window().parent(), js_sys::JSON::parse(json)) {
        let _ = parent.post_message(&message, "*");
    }
}
