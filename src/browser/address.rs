//! The address bar, and the tab's history.

use engine::options::{Options, wear};
use engine::play::History;

use super::window;

fn href() -> String {
    window().location().href().unwrap_or_default()
}

pub fn options() -> Options {
    Options::of_link(&href())
}

/// This page with `options`.
pub fn link(options: &Options) -> String {
    wear::link(&href(), options)
}

/// The folder that this page is in, with its slash.
pub fn folder() -> String {
    let page = link(&Options::default());
    page.trim_end_matches(|letter| letter != '/').into()
}

/// A page opened from disk has no address that anybody else could use.
pub fn is_shareable() -> bool {
    href().starts_with("http")
}

/// A sandboxed frame may refuse any of this, and the game plays on without.
pub struct TabHistory;

impl History for TabHistory {
    fn address(&self) -> String {
        href()
    }

    fn note(&self) -> Option<String> {
        window().history().ok()?.state().ok()?.as_string()
    }

    fn push(&self, note: &str, address: Option<&str>) -> bool {
        window()
            .history()
            .and_then(|tab| tab.push_state_with_url(&note.into(), "", address))
            .is_ok()
    }

    fn replace(&self, note: &str, address: Option<&str>) {
        let _ = window().history().map(|tab| tab.replace_state_with_url(&note.into(), "", address));
    }

    fn back(&self) {
        let _ = window().history().map(|tab| tab.back());
    }
}
