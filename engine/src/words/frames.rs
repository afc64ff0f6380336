//! What a screen reader calls the element's frame.

use super::language::in_english;
use crate::options::{Spelled, View};
use crate::say;

/// What the element names its frames after.
pub fn kinds() -> impl Iterator<Item = View> {
    View::VALUES.iter().copied().filter(|&view| view.is_figure() || view == View::Play)
}

/// The element gives a frame its English title as its `name`, by which its match is stored. This is
/// the same in the language in use, and None for any other name.
pub fn title(name: &str) -> Option<String> {
    let number = name.rsplit(' ').next().and_then(|last| last.parse::<usize>().ok());
    let title = |view: View| match number {
        Some(number) => say!(frame_name_numbered, view, number),
        None => say!(frame_name, view),
    };
    kinds().find(|&view| in_english(|| title(view)) == name).map(title)
}
