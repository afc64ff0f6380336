//! The few things done to the page directly, because Yew has no word for them.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent};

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
    #[wasm_bindgen(method, getter)]
    fn style(this: &Loose) -> Loose;
    #[wasm_bindgen(method, js_name = setProperty)]
    fn set_property(this: &Loose, name: &str, value: f64);
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn find_all(selector: &str) -> Vec<Element> {
    let Ok(all) = document().query_selector_all(selector) else { return Vec::new() };
    (0..all.length()).filter_map(|index| Some(all.get(index)?.unchecked_into())).collect()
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

/// Focuses an element in a dialog or on a page, and scrolls it into sight.
pub fn bring_forward(selector: &str) {
    find(selector).map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// The same for something tall.
pub fn show_from_top(selector: &str) {
    focus(selector);
    find(selector).inspect(|element| element.scroll_into_view_with_bool(true));
}

/// The same, with as much as will fit of what is above it.
pub fn show_from_foot(selector: &str) {
    focus(selector);
    find(selector).inspect(|element| element.scroll_into_view_with_bool(false));
}

/// Scrolls a box sideways, just so far that the whole of a cell in it can be seen.
pub fn scroll_across_to(scroller: &str, cell: &str) -> Option<()> {
    let (scroller, cell) = (find(scroller)?, find(&format!("{scroller} {cell}"))?);
    let [inner, outer] = [&cell, &scroller].map(|part| part.get_bounding_client_rect().right());
    scroller.scroll_by_with_x_and_y((inner - outer).max(0.0).ceil(), 0.0);
    Some(())
}

/// Whether the pointer was beyond the element's edges. A dialog's backdrop counts as the dialog.
pub fn is_outside(event: &MouseEvent, selector: &str) -> bool {
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    find(selector).map(|element| element.get_bounding_client_rect()).is_some_and(|frame| {
        !(frame.left()..=frame.right()).contains(&x) || !(frame.top()..=frame.bottom()).contains(&y)
    })
}

/// How far across the element the pointer is, from 0 to 100 if it is over it.
pub fn percent_across(selector: &str, pointer: &MouseEvent) -> Option<f64> {
    let frame = find(selector)?.get_bounding_client_rect();
    Some(100.0 * (f64::from(pointer.client_x()) - frame.left()) / frame.width())
}

/// The element goes on hearing of this pointer until it is lifted, wherever it goes.
pub fn capture(selector: &str, press: &PointerEvent) {
    find(selector).map(|element| element.set_pointer_capture(press.pointer_id()));
}

pub fn focus_is_in(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|active| matches!(active.closest(selector), Ok(Some(_))))
}

pub fn scroll_to(top: f64) {
    super::window().scroll_to_with_x_and_y(0.0, top);
}

/// Whether the middle of the element is in the window.
pub fn is_in_sight(selector: &str) -> bool {
    let height = find("html").map_or(0, |root| root.client_height());
    find(selector).is_some_and(|element| (0.0..height.into()).contains(&middle(&element).1))
}

fn middle(element: &Element) -> (f64, f64, f64) {
    let frame = element.get_bounding_client_rect();
    (frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0, frame.width())
}

/// Tells the style sheet how far each of `movers` is from its one of `targets`, and how much smaller that is.
pub fn aim(movers: &str, targets: &str) {
    let all = |selector| document().query_selector_all(selector).ok();
    let (Some(movers), Some(targets)) = (all(movers), all(targets)) else { return };
    for index in 0..movers.length() {
        let (Some(mover), Some(target)) = (movers.get(index), targets.get(index)) else { return };
        let (from, to) = (middle(mover.unchecked_ref()), middle(target.unchecked_ref()));
        let style = mover.unchecked_ref::<Loose>().style();
        style.set_property("--to-x", to.0 - from.0);
        style.set_property("--to-y", to.1 - from.1);
        style.set_property("--to-scale", to.2 / from.2);
    }
}

/// Scrolls the box `outer` alone, and only if its cell `inner` is out of its sight.
pub fn reveal(outer: &str, inner: &str) {
    let (Some(outer), Some(inner)) = (find(outer), find(inner)) else { return };
    let (frame, cell) = (middle(&outer), middle(&inner));
    // Sticky headings cover the edges, so a cell near one is brought to the middle.
    let shift =
        |offset: f64, room: i32| if offset.abs() > 0.2 * f64::from(room) { offset } else { 0.0 };
    outer.scroll_by_with_x_and_y(
        shift(cell.0 - frame.0, outer.client_width()),
        shift(cell.1 - frame.1, outer.client_height()),
    );
}
