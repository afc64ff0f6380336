//! What the page needs to know before its wasm has come. static/loader/first-screen.js reads it.

use serde::Serialize;

use super::{Store, spell};

pub const FIRST_PAINT: &str = "first-paint";

#[derive(Default, PartialEq, Serialize)]
pub struct FirstPaint {
    /// None where it follows the device.
    pub theme: Option<&'static str>,
    /// None where it follows the browser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    /// The parts of the first screen that would be untrue, between spaces.
    pub unsure: String,
}

impl Store {
    /// It is only a hint, so one that finds no room does not wait for any.
    pub fn save_first_paint(&self, hint: &FirstPaint) {
        let text = (*hint != FirstPaint::default()).then(|| spell(FIRST_PAINT, hint));
        if self.shelf.get(FIRST_PAINT) != text
            && !text.is_some_and(|text| self.shelf.set(FIRST_PAINT, &text))
        {
            self.shelf.remove(FIRST_PAINT);
        }
    }
}
