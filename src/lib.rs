//! Going to Boston, the dice game, for the browser.
//!
//! The crate is an application. It offers other code one thing, [`score_link`].

mod bridge;
mod browser;
mod figures;
mod game;
mod look;
mod odds;
mod options;
mod paste;
mod play;
mod publish;
mod reports;
mod rules;
mod store;
mod text;
mod ui;
mod words;

// These need the crate's private items, so they are modules of it.
#[cfg(any(test, fuzzing))]
#[path = "../tests/support/mod.rs"]
pub mod support;
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;

#[doc(hidden)]
pub use browser::host::follow_host;
#[cfg(feature = "first-screen")]
#[doc(hidden)]
pub use ui::{first_screen, still_turn};
#[doc(hidden)]
pub use ui::{start_pages, start_table};

/// Plays the `throws` of a link's options, and gives the `state` message that an embed would send.
///
/// ```
/// let state = going_to_boston::score_link("game=classic&throws=642-51-3").unwrap();
/// assert!(state.contains(r#""totals":[14,0]"#));
/// ```
///
/// # Errors
///
/// The sentence that a player would see, naming the option that is wrong.
pub fn score_link(options: &str) -> Result<String, String> {
    let played = options::Link::read(&options::Options::parse(options))
        .and_then(|link| Ok(game::Game::after(link.setup, &link.faces)?));
    played
        .map(|game| options::state_message(&game))
        .map_err(|error| words::problems::option(&error))
}
