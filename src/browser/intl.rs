//! Plurals, numbers and lists as the browser's `Intl` has them.

use std::cell::RefCell;

use engine::words::language::{Conventions, Joint};
use js_sys::Intl::{NumberFormat, PluralRules};
use js_sys::{Array, Function, JSON, JsString, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type ListFormat;

    #[wasm_bindgen(constructor)]
    fn new(locales: &Array, options: &Object) -> ListFormat;

    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: Vec<String>) -> String;
}

pub struct Intl {
    locales: Array,
    plurals: PluralRules,
    /// By their options. Making one is slow, and a table has hundreds of numbers.
    formats: RefCell<Vec<(String, Function)>>,
}

pub fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_or_default().unchecked_into()
}

impl Intl {
    pub fn of(locale: &str) -> Intl {
        let locales = Array::of1(&locale.into());
        let plurals = PluralRules::new(&locales, &Object::new());
        Intl { locales, plurals, formats: RefCell::default() }
    }

    fn written(&self, value: f64, style: &str, places: usize) -> String {
        let wanted = format!(
            r#"{{"style":"{style}","minimumFractionDigits":{places},"maximumFractionDigits":{places}}}"#
        );
        let mut formats = self.formats.borrow_mut();
        let place = formats.iter().position(|(own, _)| *own == wanted).unwrap_or_else(|| {
            let format = NumberFormat::new(&self.locales, &options(&wanted)).format();
            formats.push((wanted, format));
            formats.len() - 1
        });
        let text = formats[place].1.call1(&JsValue::NULL, &value.into());
        text.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

impl Conventions for Intl {
    fn plural_form(&self, number: u64) -> String {
        self.plurals.select(number as f64).into()
    }

    fn number(&self, value: f64, places: usize) -> String {
        self.written(value, "decimal", places)
    }

    fn percent(&self, percentage: f64, places: usize) -> String {
        self.written(percentage / 100.0, "percent", places)
    }

    fn list(&self, items: Vec<String>, joint: Joint) -> String {
        let kind = match joint {
            Joint::And => r#"{"type":"conjunction"}"#,
            Joint::Or => r#"{"type":"disjunction"}"#,
        };
        ListFormat::new(&self.locales, &options(kind)).format(items)
    }

    fn capital(&self, letter: char) -> String {
        JsString::from(letter).to_upper_case().into()
    }
}
