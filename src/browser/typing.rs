//! Text on its way into a box, and moving between boxes.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlInputElement, HtmlTextAreaElement, InputEvent};

use super::dom;

/// What a `paste` or a `beforeinput` is about to put in.
pub fn incoming(event: &Event) -> Option<String> {
    match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => paste.clipboard_data()?.get_data("text/plain").ok(),
        None => event.dyn_ref::<InputEvent>()?.data(),
    }
}

/// The text before what is selected, and after it.
pub fn around_selection(area: &HtmlTextAreaElement) -> (String, String) {
    // The browser counts in UTF-16.
    let text = js_sys::JsString::from(area.value());
    let [start, end] = [area.selection_start(), area.selection_end()]
        .map(|place| place.ok().flatten().unwrap_or(0));
    (text.slice(0, start).into(), text.slice(end, text.length()).into())
}

/// As the Tab key would: a box's text is selected.
pub fn move_to(selector: &str) {
    dom::bring_forward(selector);
    dom::find(selector)
        .and_then(|control| control.dyn_into().ok())
        .inspect(HtmlInputElement::select);
}
