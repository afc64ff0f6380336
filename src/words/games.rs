//! What to call a game, and a match of it.

use super::{MOST_NAMED, names, who};
use crate::game::Game;
use crate::options::nearest_game;
use crate::rules::{Goal, Keep, Scoring, SeatSet, Setup, Ties};

pub fn race(target: usize) -> String {
    format!("Race to {target}")
}

pub fn first_to(target: usize) -> String {
    format!("First to {target}")
}

/// The game, by the rule that marks it most.
pub fn name(setup: &Setup) -> String {
    let (turn, is_pair) = (setup.rules.turn(), setup.seats.len() == 2);
    match setup.rules.goal() {
        _ if setup.is_classic() => "Classic match",
        Goal::Race { target, .. } => return race(target),
        Goal::Lives { .. } => "Lives",
        Goal::Total { .. } => "Running total",
        _ if turn.keep == Keep::Low => "Low Boston",
        _ if turn.ace_seven => "Ace counts seven",
        goal if goal.ties() == Some(Ties::Carry) => "Carry-over",
        // Only between two is the first to three the best of five.
        Goal::FirstTo { target: 3, .. } if is_pair => "Best of five",
        Goal::FirstTo { target: 4, .. } if is_pair => "Best of seven",
        Goal::FirstTo { target, .. } => return first_to(target),
        Goal::Rounds { rounds: 1, .. } => "Single turn",
        Goal::Rounds { .. } => "Table game",
    }
    .into()
}

/// The game, and how it is being played.
pub fn short_title(setup: &Setup) -> String {
    let (mut title, scoring) = (name(setup), setup.rules.turn().scoring);
    let asides = [
        (super::rules::scoring(scoring), setup.is_classic() || scoring == Scoring::Multiplication),
        ("practice", setup.practice),
        ("real dice", setup.real_dice),
    ];
    for (aside, _) in asides.iter().filter(|(_, applies)| *applies) {
        title = title + ", " + aside;
    }
    title
}

pub fn title(setup: &Setup) -> String {
    let (_, is_as_named) = nearest_game(setup);
    short_title(setup) + if is_as_named { "" } else { ", with house rules" }
}

/// Everybody, or enough of a class to tell it from another.
fn players(setup: &Setup) -> String {
    match setup.seats.len() {
        count @ ..=MOST_NAMED => names(setup, SeatSet::everyone(count)),
        count => {
            let [first, second, third] = [0, 1, 2].map(|seat| who(setup, seat));
            format!("{first}, {second}, {third} and {} others", count - 3)
        }
    }
}

/// "Lives: Ada and Ben".
pub fn with_players(setup: &Setup) -> String {
    format!("{}: {}", title(setup), players(setup))
}

/// "Ada and Ben, round 3".
pub fn progress(game: &Game) -> String {
    format!("{}, round {}", players(game.setup()), game.round())
}
