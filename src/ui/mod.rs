//! The screens. `table` and `pages` are two Yew apps, each in a wasm of its own.

mod bridge;
mod die;
mod pages;
mod table;
mod text;
mod widgets;

pub use pages::start_pages;
pub use table::start_table;
