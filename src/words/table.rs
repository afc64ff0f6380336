//! The labels around the tray, which follow the state of the match.

use super::{count, games, numbers, who};
use crate::game::{Contest, Game, Stage};
use crate::odds::needs::Mark;
use crate::rules::{Goal, Setup, Ties, Turn};
use crate::text::joined;

pub fn roll(turn: &Turn) -> String {
    match turn.dice_due() {
        1 if turn.rules.dice > 1 && turn.is_at_last_die() => "Roll last die".into(),
        1 => "Roll 1 die".into(),
        dice => format!("Roll {dice} dice"),
    }
}

pub fn round(game: &Game) -> String {
    match game.setup().rules.goal().rounds() {
        Some(rounds) => format!("Round {} of {rounds}", game.round()),
        None => format!("Round {}", game.round()),
    }
}

/// How far through a replay the table is.
pub fn progress(shown: &Game, whole: &Game) -> String {
    format!("Throw {} of {}", shown.throw_count(), whole.throw_count())
}

/// What a table game is played for, in the place of the classic match's record.
pub fn aim(game: &Game) -> String {
    let (goal, standings) = (game.setup().rules.goal(), game.standings());
    match goal {
        _ if standings.pot > 0 => format!("Pot {}", standings.pot),
        Goal::Rounds { .. } => "Most points".into(),
        Goal::FirstTo { target, .. } => games::first_to(target),
        Goal::Total { .. } => "Best total".into(),
        Goal::Race { target, .. } => games::race(target),
        Goal::Lives { .. } => format!("{} still in", standings.still_in.count()),
    }
}

/// How two seats stand, as a word and a score line: "Won", "2–1".
pub fn score_line(game: &Game, first: usize) -> (&'static str, String) {
    let label = match measure(game.setup().rules.goal()) {
        Some(ROUNDS_WON) => "Won",
        measure => measure.unwrap_or("Total"),
    };
    (label, format!("{}–{}", count_of(game, first), count_of(game, 1 - first)))
}

/// "Rounds won: You 2, Computer 1".
pub fn spoken_score_line(game: &Game, first: usize) -> String {
    let side = |seat| format!("{} {}", who(game.setup(), seat), count_of(game, seat));
    format!("{}: {}, {}", standings(game.setup().rules.goal()), side(first), side(1 - first))
}

/// What to call the seats' counts.
pub fn standings(goal: Goal) -> &'static str {
    measure(goal).unwrap_or("Grand totals")
}

const ROUNDS_WON: &str = "Rounds won";

/// The name of what the goal counts, unless that is the grand total.
pub fn measure(goal: Goal) -> Option<&'static str> {
    match goal.ties() {
        Some(Ties::Nobody | Ties::Again) => Some(ROUNDS_WON),
        Some(_) => Some("Points"),
        None => goal.lives().map(|_| "Counters"),
    }
}

pub fn result_heading(goal: Goal) -> &'static str {
    match goal {
        Goal::Lives { .. } => "Loses a counter",
        Goal::Total { .. } | Goal::Race { .. } => "Leader",
        _ => "Winner",
    }
}

/// A seat's count by the goal's own measure.
fn count_of(game: &Game, seat: usize) -> String {
    let standings = game.standings();
    match game.setup().rules.goal() {
        Goal::Rounds { .. } | Goal::FirstTo { .. } => numbers::points(standings.points[seat]),
        Goal::Lives { .. } => standings.lives[seat].to_string(),
        Goal::Total { .. } | Goal::Race { .. } => standings.totals[seat].to_string(),
    }
}

pub fn standing(game: &Game, seat: usize) -> String {
    if game.standings().still_in.contains(seat) { count_of(game, seat) } else { "Out".into() }
}

pub fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::RollOff => "Roll-off",
        Stage::Round => "Round",
        Stage::TieBreak => "Tie-break",
        Stage::ExtraRound => "Extra round",
    }
}

/// What the far rail of a larger table holds.
pub fn far_rail(setup: &Setup, mark: Option<Mark>) -> &'static str {
    match (mark, setup.rules.goal().lives()) {
        (None, _) => "Nothing to beat yet",
        (Some(Mark { is_total: true, .. }), _) => "Total to beat",
        (Some(_), Some(_)) => "Worst so far",
        (Some(_), None) => "To beat",
    }
}

/// "Tie-break: Ada (14), Ben (12)", for each pass of it.
pub fn extra_scores(setup: &Setup, passes: &[Contest]) -> String {
    // Only a made-up link has more passes than this, and it can have thousands.
    const MOST_SHOWN: usize = 8;
    let Some(first) = passes.first() else { return String::new() };
    let hidden = passes.len().saturating_sub(MOST_SHOWN);
    let mut shown = Vec::new();
    if hidden > 0 {
        shown.push(count(hidden, "tie"));
    }
    for pass in &passes[hidden..] {
        let scores = pass.results().map(|(seat, score)| format!("{} ({score})", who(setup, seat)));
        shown.push(joined(scores, ", "));
    }
    format!("{}: {}", stage(first.stage), joined(&shown, "; then "))
}
