//! How much of a frame its reader can see. It may be taller than their screen.

use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DomRectReadOnly, IntersectionObserver, IntersectionObserverEntry};

use super::dom;

/// Answers once, after the next drawing.
pub fn of_frame(on_seen: impl FnOnce(DomRectReadOnly) + 'static) -> Option<()> {
    let answer = Closure::once_into_js(move |entries: Array, observer: IntersectionObserver| {
        observer.disconnect();
        on_seen(entries.get(0).unchecked_into::<IntersectionObserverEntry>().intersection_rect());
    });
    IntersectionObserver::new(answer.unchecked_ref()).ok()?.observe(&dom::find("html")?);
    Some(())
}
