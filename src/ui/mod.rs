//! The screens. `table` and `pages` are two Yew apps, each in a wasm of its own, and share `parts`.

mod pages;
mod parts;
mod table;
mod translator_proof;

pub use pages::start_pages;
#[cfg(feature = "first-screen")]
pub use pages::still_turn;
#[cfg(feature = "first-screen")]
pub use table::first_screen;
pub use table::start_table;
use translator_proof::translator_proof;
