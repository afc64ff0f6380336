//! The named games, each in a line.

use crate::options::{NamedGame, nearest_game};
use crate::rules::Setup;

/// A title and a description.
pub fn describe(game: &NamedGame) -> (&'static str, &'static str) {
    match game.name {
        "classic" => ("Classic match", "Five rounds against the computer, for your record."),
        "running-total" => ("Running total", "Add up five rounds; the highest total wins."),
        "race" => ("Race to 100", "Keep adding until somebody reaches 100."),
        "lives" => ("Lives", "The worst score loses one of three counters."),
        "low" => ("Low Boston", "Keep the lowest die; the lowest score wins."),
        "ace-seven" => ("Ace counts seven", "A one is the best die you can throw."),
        "carry-over" => ("Carry-over", "Tied rounds build a pot for the next winner."),
        "single-turn" => ("Single turn", "One turn each, and the best score wins."),
        "best-of-five" => ("Best of five", "Two players; the first to three rounds wins."),
        "best-of-seven" => ("Best of seven", "Two players; the first to four rounds wins."),
        _ => ("Table game", "The usual game: the best score takes each of five rounds."),
    }
}

/// What to call a match with this set-up.
pub fn title(setup: &Setup) -> String {
    let (game, same_rules) = nearest_game(setup);
    let (title, _) = describe(game);
    match super::rules::scoring(setup.rules.turn().scoring) {
        scoring if setup.is_classic() => format!("{title}, {scoring}"),
        _ if same_rules && game.name == "classic" => "Classic rules".into(),
        _ if same_rules => title.into(),
        _ => format!("{title}, with house rules"),
    }
}
