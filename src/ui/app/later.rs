//! The later part of the wasm, and how far its download has got.

use std::pin::Pin;

use engine::play::archive::{Archive, Whole};
use engine::play::scene::Scene;
use yew::Html;

use crate::ui::pages::{Visit, draw_pages, draw_question};
use crate::ui::table::Pictures;

/// The only ways from the first part into the later one.
#[derive(Clone, Copy)]
pub struct Later {
    pub(super) draw_pages: fn(Option<Visit>) -> Html,
    pub(super) archive: &'static dyn Archive,
    pub(super) pictures: Pictures,
    pub(super) tell_of_pictures: fn(&mut Scene),
}

impl Later {
    /// Whichever part of the wasm calls this has all of that code in it.
    pub fn linked() -> Later {
        Later {
            draw_pages,
            archive: &Whole,
            pictures: Pictures(draw_question),
            tell_of_pictures: Scene::tell_of_pictures,
        }
    }
}

/// Downloads it, and gives None if it did not come.
pub type Fetch = fn() -> Pin<Box<dyn Future<Output = Option<Later>>>>;

#[derive(Clone, Copy)]
pub enum Download {
    Unwanted,
    Coming,
    /// Play goes on without it, and the next move to a page, a dialog or an address tries again.
    Failed {
        was_awaited: bool,
    },
    Here(Later),
}

impl Download {
    pub fn later(self) -> Option<Later> {
        if let Download::Here(later) = self { Some(later) } else { None }
    }
}
