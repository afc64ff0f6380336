//! What to call a game, and a match of it.

use super::{MOST_NAMED, names};
use crate::game::Game;
use crate::options::nearest_game;
use crate::rules::{Goal, Keep, Scoring, SeatSet, Setup, Ties};
use crate::say;

/// The game, by the rule that marks it most.
pub fn name(setup: &Setup) -> String {
    let turn = setup.rules.turn();
    match setup.rules.goal() {
        _ if setup.is_classic() => say!(game_classic),
        _ if setup.is_chase() => say!(game_chase),
        Goal::Race { target, .. } => say!(game_race, target),
        Goal::Lives { .. } => say!(game_lives),
        Goal::Total { .. } => say!(game_running_total),
        _ if turn.keep == Keep::Low => say!(game_low),
        _ if turn.ace_seven => say!(game_ace_seven),
        goal if goal.ties() == Some(Ties::Carry) => say!(game_carry_over),
        Goal::FirstTo { target, .. } => first_to(target, setup.seats.len()),
        Goal::Rounds { rounds: 1, .. } => say!(game_single_turn),
        Goal::Rounds { .. } => say!(game_table),
    }
}

/// Only between two is the first to three the best of five.
pub fn first_to(target: usize, seats: usize) -> String {
    match (target, seats) {
        (3, 2) => say!(game_best_of_five),
        (4, 2) => say!(game_best_of_seven),
        _ => say!(game_first_to, target),
    }
}

/// The game, and how it is being played.
pub fn short_title(setup: &Setup) -> String {
    let (mut title, scoring) = (name(setup), setup.rules.turn().scoring);
    if setup.is_classic() || scoring == Scoring::Multiplication {
        title = say!(title_with_scoring, title, scoring);
    }
    if setup.is_practice() {
        title = say!(title_with_practice, title, practice = setup.practice);
    }
    if setup.real_dice { say!(title_with_real_dice, title) } else { title }
}

pub fn title(setup: &Setup) -> String {
    let ((_, is_as_named), title) = (nearest_game(setup), short_title(setup));
    if is_as_named { title } else { say!(title_with_house_rules, title) }
}

/// "5 rounds, 3 dice".
pub fn in_brief(setup: &Setup) -> String {
    let (dice, real) = (setup.rules.turn().dice, setup.real_dice);
    let length = match setup.rules.goal() {
        Goal::Rounds { rounds, .. } | Goal::Total { rounds, .. } => say!(brief_rounds, rounds),
        Goal::FirstTo { target, .. } | Goal::Race { target, .. } => say!(game_first_to, target),
        Goal::Lives { lives } => say!(brief_counters, lives),
    };
    say!(brief_rules, length, dice, real)
}

/// Everybody, or enough of a class to tell it from another.
fn players(setup: &Setup) -> String {
    match setup.seats.len() {
        count @ ..=MOST_NAMED => names(setup, SeatSet::everyone(count)),
        count => {
            let [first, second, third] = [0, 1, 2].map(|seat| setup.name(seat));
            say!(players_and_others, first, second, third, others = count - 3)
        }
    }
}

/// "Lives: Ada and Ben".
pub fn with_players(setup: &Setup) -> String {
    say!(title_with_detail, title = title(setup), detail = players(setup))
}

/// "Ada and Ben, round 3".
pub fn progress(game: &Game) -> String {
    say!(match_progress, players = players(game.setup()), round = game.round())
}

/// "Lives: Ada and Ben, round 2".
pub fn with_progress(game: &Game) -> String {
    say!(title_with_detail, title = title(game.setup()), detail = progress(game))
}
