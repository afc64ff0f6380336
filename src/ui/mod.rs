//! The Yew app. Each component's styles are in the sheet of the same name under `styles`.
//!
//! A class says what an element is, and `data-` attributes say its state.

mod app;
mod pages;
mod parts;
mod prelude;
mod table;

pub use app::{BUTTON_KEYS, CLICKER_KEYS, FirstScreen, Later, start};
