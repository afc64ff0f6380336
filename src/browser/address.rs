//! The address bar.

use wasm_bindgen::JsValue;

use super::window;
use crate::options::Options;

fn href() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's own address, and what follows its `?` and its `#`.
fn parts(href: &str) -> (&str, &str, &str) {
    let (before, fragment) = href.split_once('#').unwrap_or((href, ""));
    let (page, query) = before.split_once('?').unwrap_or((before, ""));
    (page, query, fragment)
}

/// The fragment overrides the query.
pub fn read() -> Options {
    let href = href();
    let (_, query, fragment) = parts(&href);
    Options::parse(query).under(&Options::parse(fragment))
}

/// This page with `options`. They go in the fragment, so that names never reach a server.
pub fn link(options: &str) -> String {
    format!("{}{}{options}", parts(&href()).0, if options.is_empty() { "" } else { "#" })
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

/// Marks this entry of the history as visited. Answers whether it was already, as after Back or a
/// reload. Options in a query move to the fragment, or they would cling to every later link.
pub fn visit() -> bool {
    let Ok(history) = window().history() else { return false };
    let was_visited = history.state().is_ok_and(|state| state.is_truthy());
    let has_query = !Options::parse(parts(&href()).1).is_empty();
    let tidied = has_query.then(|| link(&read().to_string()));
    let _ = history.replace_state_with_url(&JsValue::TRUE, "", tidied.as_deref());
    was_visited
}

// A sandboxed frame may refuse either of these, and the game plays on without them.

pub fn push(options: &str) {
    let _ = window()
        .history()
        .map(|history| history.push_state_with_url(&JsValue::TRUE, "", Some(&link(options))));
}

pub fn replace(options: &str) {
    let _ = window()
        .history()
        .map(|history| history.replace_state_with_url(&JsValue::TRUE, "", Some(&link(options))));
}
