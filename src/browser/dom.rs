//! The few things done to the page directly, because Yew has no word for them.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

use super::document;

#[wasm_bindgen]
extern "C" {
    /// Anything with these members, whichever web-sys type it has.
    type Loose;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Loose) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn key(this: &Loose) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn persisted(this: &Loose) -> Option<bool>;
    #[wasm_bindgen(method)]
    fn focus(this: &Loose, options: &JsValue);
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The nearest element at or above the event's target that matches `selector`.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// What the control that fired `event` now holds.
pub fn value(event: &Event) -> String {
    event.target().and_then(|target| target.unchecked_into::<Loose>().value()).unwrap_or_default()
}

/// The key of a keyboard event, or of a storage event.
pub fn key(event: &Event) -> Option<String> {
    event.unchecked_ref::<Loose>().key()
}

/// Whether a `pageshow` is for a page that had been put by, rather than the first showing.
pub fn was_restored(event: &Event) -> bool {
    event.unchecked_ref::<Loose>().persisted() != Some(false)
}

/// Sets a `data-` attribute on the root element, for the style sheets.
pub fn mark_page(attribute: &str, value: &str) {
    if let Some(root) =
        find("html").filter(|root| root.get_attribute(attribute).as_deref() != Some(value))
    {
        let _ = root.set_attribute(attribute, value);
    }
}

/// Never scrolls, since in an embed that would move the article.
pub fn focus(selector: &str) {
    if let (Some(element), Ok(options)) =
        (find(selector), js_sys::JSON::parse(r#"{"preventScroll":true}"#))
    {
        element.unchecked_ref::<Loose>().focus(&options);
    }
}

pub fn focus_is_in(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|active| matches!(active.closest(selector), Ok(Some(_))))
}

pub fn scroll_to_top() {
    super::window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls the box `outer` alone, and only if the cell `inner` is out of its sight.
pub fn reveal(outer: &str, inner: &str) {
    let (Some(outer), Some(inner)) = (find(outer), find(inner)) else { return };
    let (frame, cell) = (outer.get_bounding_client_rect(), inner.get_bounding_client_rect());
    // Sticky headings cover the edges, so a cell near one is brought to the middle.
    let shift = |offset: f64, room: f64| {
        if (offset / room - 0.5).abs() > 0.2 { offset - room / 2.0 } else { 0.0 }
    };
    outer.scroll_by_with_x_and_y(
        shift(cell.x() - frame.x(), frame.width()),
        shift(cell.y() - frame.y(), frame.height()),
    );
}
