//! Text on its way into a box, and moving between boxes.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlInputElement, InputEvent};

use super::dom;

/// What a `paste` or a `beforeinput` is about to put in.
pub fn incoming(event: &Event) -> Option<String> {
    match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => paste.clipboard_data()?.get_data("text/plain").ok(),
        None => event.dyn_ref::<InputEvent>()?.data(),
    }
}

/// As the Tab key would: a box's text is selected.
pub fn move_to(selector: &str) {
    dom::bring_forward(selector);
    dom::find(selector)
        .and_then(|control| control.dyn_into().ok())
        .inspect(HtmlInputElement::select);
}
