//! The labels around the tray, which follow the state of the match.

use std::cmp::Reverse;

use super::{MOST_NAMED, in_a_row, numbers};
use crate::game::{Contest, Game, Points};
use crate::odds::needs::Mark;
use crate::options::spell;
use crate::rules::{Goal, Setup, Ties, Turn};
use crate::say;

/// What a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Rounds,
    Points,
    Counters,
    Total,
}

spell!(Measure { Rounds => "rounds", Points => "points", Counters => "counters", Total => "total" });

impl Measure {
    pub fn of(goal: Goal) -> Measure {
        match (goal.ties(), goal.lives()) {
            (Some(Ties::Nobody | Ties::Again), _) => Measure::Rounds,
            (Some(_), _) => Measure::Points,
            (None, Some(_)) => Measure::Counters,
            (None, None) => Measure::Total,
        }
    }

    pub fn name(self) -> String {
        say!(measure_name, measure = self)
    }
}

pub fn roll(turn: &Turn) -> String {
    match turn.dice_due() {
        1 if turn.rules.dice > 1 && turn.is_at_last_die() => say!(roll_last),
        dice => say!(roll, dice),
    }
}

pub fn round(game: &Game) -> String {
    match game.setup().rules.goal().rounds() {
        Some(rounds) => say!(round_of, round = game.round(), rounds),
        None => say!(round_number, round = game.round()),
    }
}

/// What a table game is played for, where the standings do not show it.
pub fn aim(game: &Game) -> String {
    let standings = game.standings();
    match game.setup().rules.goal() {
        _ if standings.pot > 0 => say!(aim_pot, pot = standings.pot),
        Goal::FirstTo { target, .. } => say!(game_first_to, target),
        Goal::Race { target, .. } => say!(game_race, target),
        Goal::Lives { .. } if standings.still_in.count() < game.setup().seats.len() => {
            say!(aim_still_in, count = standings.still_in.count())
        }
        _ => String::new(),
    }
}

/// How two seats stand: "2–1".
pub fn score(game: &Game, first: usize) -> String {
    numbers::dashed(count_of(game, first), count_of(game, 1 - first))
}

/// "Rounds won: You 2, Computer 1".
pub fn spoken_score(game: &Game, seats: &[usize]) -> String {
    let setup = game.setup();
    let side = |&seat| say!(seat_with_count, who = setup.name(seat), count = count_of(game, seat));
    let seats = in_a_row(seats.iter().map(side));
    say!(standings_spoken, measure = Measure::of(setup.rules.goal()).name(), seats)
}

/// The same after a round: for a larger table, the few with most points. Its other verdicts have the score in them.
pub fn match_score(game: &Game) -> Option<String> {
    let (setup, points) = (game.setup(), &game.standings().points);
    if setup.seats.len() == 2 {
        let near = setup.people().sole().unwrap_or(0);
        return Some(spoken_score(game, &[near, 1 - near]));
    }
    let mut seats: Vec<usize> =
        (0..points.len()).filter(|&seat| points[seat] > Points::default()).collect();
    seats.sort_by_key(|&seat| Reverse(points[seat]));
    seats.truncate(MOST_NAMED);
    (!seats.is_empty()).then(|| spoken_score(game, &seats))
}

/// "Ada: 2 rounds won."
pub fn spoken_standing(game: &Game, seat: usize) -> String {
    let (who, measure) = (game.setup().name(seat), Measure::of(game.setup().rules.goal()));
    say!(seat_standing, who, measure, count = count_of(game, seat))
}

/// A seat's count by the goal's own measure.
fn count_of(game: &Game, seat: usize) -> String {
    let standings = game.standings();
    match Measure::of(game.setup().rules.goal()) {
        Measure::Rounds | Measure::Points => numbers::points(standings.points[seat]),
        Measure::Counters => standings.lives[seat].to_string(),
        Measure::Total => standings.totals[seat].to_string(),
    }
}

pub fn standing(game: &Game, seat: usize) -> String {
    if game.standings().still_in.contains(seat) { count_of(game, seat) } else { say!(seat_out) }
}

/// What the far rail of a larger table holds.
pub fn far_rail(setup: &Setup, mark: Mark) -> String {
    match setup.rules.goal().lives() {
        _ if mark.is_total => say!(total_to_beat),
        Some(_) => say!(worst_so_far),
        None => say!(to_beat),
    }
}

/// "Tie-break: Ada (14), Ben (12)", for each pass of it.
pub fn extra_scores(setup: &Setup, passes: &[Contest]) -> Option<String> {
    // Only a made-up link has more passes than this, and it can have thousands.
    const MOST_SHOWN: usize = 8;
    let stage = say!(stage_name, stage = passes.first()?.stage);
    let count = passes.len().saturating_sub(MOST_SHOWN);
    let scores = |pass: &Contest| {
        let score = |(seat, score)| say!(seat_with_score, who = setup.name(seat), score);
        in_a_row(pass.results().map(score))
    };
    let hidden = (count > 0).then(|| say!(earlier_ties, count));
    let seats = (hidden.into_iter().chain(passes[count..].iter().map(scores)))
        .reduce(|earlier, later| say!(passes_then, earlier, later))?;
    Some(say!(extra_turn, stage, seats))
}
