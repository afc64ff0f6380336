//! The header's More menu. The header is static HTML, so that it shows before the wasm.

use crate::browser::dom;

pub const MORE: &str = "more";
const BUTTON: &str = "[data-open=more]";
const OPEN_BUTTON: &str = "[data-open=more][aria-expanded=true]";

pub fn toggle_more() {
    expand(dom::find(OPEN_BUTTON).is_none());
}

pub fn close_more() {
    if dom::find(OPEN_BUTTON).is_some() {
        // The focus must not vanish with the menu, and a dialog gives it back to where it was.
        if dom::focus_is_in("#more") {
            dom::focus(BUTTON);
        }
        expand(false);
    }
}

fn expand(is_open: bool) {
    if let Some(button) = dom::find(BUTTON) {
        let _ = button.set_attribute("aria-expanded", if is_open { "true" } else { "false" });
    }
}
