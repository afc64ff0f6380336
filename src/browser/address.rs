//! The address bar, and the tab's history.

use wasm_bindgen::JsValue;
use web_sys::History;

use super::window;
use crate::options::{Options, address_parts, wear};
use crate::play::{Arrival, Entry};

fn href() -> String {
    window().location().href().unwrap_or_default()
}

pub fn read() -> Options {
    Options::of_link(&href())
}

/// This page with `options`. They go in the fragment, so that names never reach a server.
pub fn link(options: &str) -> String {
    let joint = if options.is_empty() { "" } else { "#" };
    wear::protected(format!("{}{joint}{options}", address_parts(&href()).0))
}

/// The address of a file beside this page.
pub fn beside(file: &str) -> String {
    let page = link("");
    format!("{}/{file}", page.rsplit_once('/').map_or("", |(folder, _)| folder))
}

/// A page opened from disk has no address that anybody else could use.
pub fn is_shareable() -> bool {
    href().starts_with("http")
}

/// The entry that the tab is at, which is marked as visited. Options in a query move to the
/// fragment, or they would cling to every later link.
pub fn visit() -> (Entry, Arrival) {
    let state = window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL);
    let table = state.as_string().map(|table| Options::parse(&table));
    let entry = Entry { address: read(), table };
    let has_query = !Options::parse(address_parts(&href()).1).is_empty();
    write(&entry, has_query, History::replace_state_with_url);
    (entry, if state.is_null() { Arrival::Link } else { Arrival::Revisit })
}

pub fn push(entry: &Entry) {
    write(entry, true, History::push_state_with_url);
}

pub fn replace(entry: &Entry) {
    write(entry, true, History::replace_state_with_url);
}

type Writer = fn(&History, &JsValue, &str, Option<&str>) -> Result<(), JsValue>;

/// A sandboxed frame may refuse, and the game plays on without.
fn write(entry: &Entry, with_address: bool, writer: Writer) {
    let state = entry.table.as_ref().map_or(JsValue::TRUE, |table| table.to_string().into());
    let address = with_address.then(|| link(&entry.address.to_string()));
    let _ = window().history().map(|history| writer(&history, &state, "", address.as_deref()));
}

/// Adds a copy of the present entry, for Back to take away. Answers whether that was allowed.
pub fn push_copy() -> bool {
    window().history().and_then(|history| history.push_state(&history.state()?, "")).is_ok()
}

pub fn back() {
    let _ = window().history().map(|history| history.back());
}
