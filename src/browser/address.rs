//! The address bar, and the tab's history.

use engine::options::{Options, wear};
use engine::play::History;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::Window;

use super::{document, window};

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

/// What tells this frame from the others in its article: its name, and how many before it have the same.
pub fn frame_identity() -> String {
    let own = window();
    let parent = own.parent().ok().flatten().unwrap_or_else(window);
    // Another site's frame will not give its name.
    let frames = (0..parent.length()).filter_map(|place| Reflect::get_u32(&parent, place).ok());
    let twins = (frames.map(JsCast::unchecked_into::<Window>).take_while(|frame| *frame != own))
        .filter(|frame| frame.name() == own.name())
        .filter(|frame| frame.location().pathname() == own.location().pathname());
    format!("{} {}", own.name().unwrap_or_default(), twins.count())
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

    fn came_from_the_game(&self) -> bool {
        document().referrer().starts_with(&folder())
    }
}
