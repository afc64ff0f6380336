//! What the pages can ask of the table. It crosses from one wasm to the other as a verb and options.

use crate::options::Options;
use crate::play::Input;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    /// A dialog closed, or could not be loaded. The loader relies on this being first.
    Uncover,
    Go,
    Amend,
    Choose,
    Refresh,
    Restart,
    EndMatch,
}

/// The input that an [`Ask`], sent as its number, stands for.
pub fn input(ask: usize, options: Options) -> Input {
    const ALL: [Ask; 7] =
        [Ask::Uncover, Ask::Go, Ask::Amend, Ask::Choose, Ask::Refresh, Ask::Restart, Ask::EndMatch];
    match ALL.get(ask).unwrap_or(&Ask::Uncover) {
        Ask::Uncover => Input::Cover(false),
        Ask::Go => Input::Go(options),
        Ask::Amend => Input::Amend(options),
        Ask::Choose => Input::Choose(options),
        Ask::Refresh => Input::Refresh { everything: true },
        Ask::Restart => Input::Restart(options),
        Ask::EndMatch => Input::EndMatch,
    }
}
