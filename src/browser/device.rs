//! The browser's dice and clock.

use js_sys::{Date, Math};

use crate::play::Device;
use crate::rules::dice::ByteSource;

pub struct Browser;

impl ByteSource for Browser {
    fn fill(&self, bytes: &mut [u8]) -> bool {
        getrandom::fill(bytes).is_ok()
    }
}

impl Device for Browser {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn unique(&self) -> u64 {
        (Math::random() * (1u64 << 53) as f64) as u64 ^ self.now()
    }
}

/// A moment as the reader's language writes it.
pub fn local_time(millis: u64) -> String {
    let style =
        js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(millis as f64).into()).to_locale_string("default", &style).into()
}
