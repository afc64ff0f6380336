//! The few things done to the page directly, because Yew has no word for them.

use js_sys::{Number, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, MouseEvent, PointerEvent};

use super::{document, window};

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

/// What the box or menu that fired `event` now holds.
pub fn value(event: &Event) -> String {
    let value = event.target().and_then(|control| Reflect::get(&control, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// Sets or removes a `data-` attribute of the root element, for the style sheets.
pub fn mark_page(attribute: &str, value: Option<&str>) {
    // Even the same value again would restyle the whole page.
    if let Some(root) =
        find("html").filter(|root| root.get_attribute(attribute).as_deref() != value)
    {
        let _ = value.map_or_else(
            || root.remove_attribute(attribute),
            |value| root.set_attribute(attribute, value),
        );
    }
}

pub fn set_style(element: &Element, name: &str, value: &str) {
    let _ = element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
}

/// Never scrolls, since in an embed that would move the article.
pub fn focus(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find(selector)
        .map(|element| element.unchecked_into::<HtmlElement>().focus_with_options(&options));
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
    let [inner, outer] = [&cell, &scroller].map(Element::get_bounding_client_rect);
    let beyond = (inner.right() - outer.right()).max(0.0) - (outer.left() - inner.left()).max(0.0);
    scroller.scroll_by_with_x_and_y(beyond.abs().ceil().copysign(beyond), 0.0);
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
    window().scroll_to_with_x_and_y(0.0, top);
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
    for (mover, target) in find_all(movers).iter().zip(&find_all(targets)) {
        let (from, to) = (middle(mover), middle(target));
        for (name, value) in
            [("--to-x", to.0 - from.0), ("--to-y", to.1 - from.1), ("--to-scale", to.2 / from.2)]
        {
            let text = Number::from(value).to_fixed(3).map(String::from);
            set_style(mover, name, &text.unwrap_or_default());
        }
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

/// Scrolls the dialog alone, so that a fold that has just opened shows as much as it can below its title.
pub fn show_unfolded(toggle: &Event) {
    /// In pixels, for the dialog's head and foot.
    const COVERED: f64 = 72.0;
    let (Some(fold), Some(dialog)) = (target(toggle, "details[open]"), find("dialog")) else {
        return;
    };
    let [inner, outer] = [&fold, &dialog].map(Element::get_bounding_client_rect);
    let hidden =
        (inner.bottom() - outer.bottom() + COVERED).min(inner.top() - outer.top() - COVERED);
    dialog.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
}
