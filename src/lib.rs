//! Going to Boston, the dice game, for the browser.
//!
//! The crate is an application. It offers other code one thing, [`score_link`].

#[doc(hidden)]
pub mod browser;
#[doc(hidden)]
pub mod ui;

use engine::game::Game;
use engine::options::{Link, Options, state_message};
use engine::words::problems;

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
    Link::read(&Options::mended(options))
        .and_then(|link| Ok(Game::after(link.setup, &link.faces)?))
        .map(|game| state_message(&game))
        .map_err(|error| problems::option(&error))
}
