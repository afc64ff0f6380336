//! The browser's dice and clock.

use engine::play::Device;
use engine::rules::dice::ByteSource;
use engine::say;
use js_sys::{Date, Math};

use super::{intl, language};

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

/// "Today" with the time, "Yesterday", or the date as the reader's language writes it.
pub fn local_day(millis: u64) -> String {
    let (moment, today) = (Date::new(&(millis as f64).into()), Date::new_0());
    let (year, month, date) = (today.get_full_year(), today.get_month(), today.get_date());
    let yesterday = Date::new_with_year_month_day(year, month as i32, date as i32 - 1);
    let written = |style| -> String {
        moment.to_locale_string(&language::locale(), &intl::options(style)).into()
    };
    match moment.to_date_string() {
        day if day == today.to_date_string() => {
            say!(today_at, time = written(r#"{"timeStyle":"short"}"#))
        }
        day if day == yesterday.to_date_string() => say!(yesterday),
        _ => written(r#"{"dateStyle":"medium"}"#),
    }
}
