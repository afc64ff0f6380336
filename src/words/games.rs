//! What to call a game, and a match of it.

use super::names;
use crate::game::Game;
use crate::options::{NamedGame, nearest_game};
use crate::rules::{Goal, Scoring, SeatSet, Setup};

pub fn name(game: &NamedGame) -> &'static str {
    match game.name {
        "classic" => "Classic match",
        "running-total" => "Running total",
        "race" => "Race to 100",
        "lives" => "Lives",
        "low" => "Low Boston",
        "ace-seven" => "Ace counts seven",
        "carry-over" => "Carry-over",
        "single-turn" => "Single turn",
        "best-of-five" => "Best of five",
        "best-of-seven" => "Best of seven",
        _ => "Table game",
    }
}

pub fn race(target: usize) -> String {
    format!("Race to {target}")
}

pub fn first_to(target: usize) -> String {
    format!("First to {target}")
}

pub fn title(setup: &Setup) -> String {
    let (game, same_rules) = nearest_game(setup);
    let mut title = match setup.rules.goal() {
        Goal::Race { target, .. } => race(target),
        // Only between two is the first to three the best of five.
        Goal::FirstTo { target, .. } if setup.seats.len() > 2 || !matches!(target, 3 | 4) => {
            first_to(target)
        }
        _ if game.name == "classic" && !setup.is_classic() => "Classic rules".into(),
        _ => name(game).into(),
    };
    let scoring = setup.rules.turn().scoring;
    let asides = [
        (super::rules::scoring(scoring), setup.is_classic() || scoring == Scoring::Multiplication),
        ("practice", setup.practice),
        ("real dice", setup.real_dice),
        ("with house rules", !same_rules),
    ];
    for (aside, _) in asides.iter().filter(|(_, applies)| *applies) {
        title = title + ", " + aside;
    }
    title
}

/// "Ada and Ben, round 3".
pub fn progress(game: &Game) -> String {
    let setup = game.setup();
    format!("{}, round {}", names(setup, SeatSet::everyone(setup.seats.len())), game.round())
}
