//! The labels around the tray, which follow the state of the match.

use super::{count, numbers, who};
use crate::game::{Contest, Game, Stage};
use crate::rules::{Goal, Keep, SeatSet, Setup, Ties, Turn};

pub fn roll(turn: &Turn) -> String {
    match turn.dice_due() {
        1 if turn.rules.dice > 1 && turn.kept().len() + 1 == turn.rules.dice => {
            "Roll last die".into()
        }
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

/// What a table game is played for, in the place of the classic match's record.
pub fn aim(game: &Game) -> String {
    let (goal, standings) = (game.setup().rules.goal(), game.standings());
    match goal {
        _ if standings.pot > 0 => format!("Pot {}", standings.pot),
        Goal::Rounds { .. } => "Most points".into(),
        Goal::FirstTo { target, .. } => format!("First to {target}"),
        Goal::Total { .. } => "Best total".into(),
        Goal::Race { target, .. } => format!("Race to {target}"),
        Goal::Lives { .. } => format!("{} still in", standings.still_in.count()),
    }
}

/// The name of what the goal counts, unless that is the grand total.
pub fn measure(goal: Goal) -> Option<&'static str> {
    match goal.ties() {
        Some(Ties::Nobody | Ties::Again) => Some("Rounds won"),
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
pub fn standing(game: &Game, seat: usize) -> String {
    let standings = game.standings();
    match game.setup().rules.goal() {
        Goal::Rounds { .. } | Goal::FirstTo { .. } => numbers::points(standings.points[seat]),
        Goal::Lives { .. } if standings.lives[seat] == 0 => "Out".into(),
        Goal::Lives { .. } => standings.lives[seat].to_string(),
        Goal::Total { .. } | Goal::Race { .. } => standings.totals[seat].to_string(),
    }
}

pub fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::RollOff => "Roll-off",
        Stage::Round => "Round",
        Stage::TieBreak => "Tie-break",
        Stage::ExtraRound => "Extra round",
    }
}

/// Why an extra throw is happening.
pub fn occasion(setup: &Setup, stage: Stage) -> &'static str {
    match stage {
        Stage::RollOff => "Roll-off: most pips starts",
        Stage::Round => "",
        Stage::TieBreak if setup.rules.goal().lives().is_some() => {
            "Tie-break: worst loses a counter"
        }
        Stage::TieBreak => "Tie-break for the round",
        Stage::ExtraRound => "Extra round: level at the top",
    }
}

/// What the seat in play is up against, once somebody has gone: a label and a number.
pub fn mark(game: &Game) -> Option<(&'static str, u64)> {
    let (contest, rules) = (game.contest(), &game.setup().rules);
    let gone = contest.results().fold(SeatSet::default(), |gone, (seat, _)| gone.with(seat));
    let low = rules.turn().keep == Keep::Low && contest.stage != Stage::RollOff;
    let adds_up = contest.stage == Stage::Round && measure(rules.goal()).is_none();
    (gone.count() > 0).then(|| match (adds_up, low) {
        (true, _) => ("Total to beat", game.standings().best_total(rules.turn().keep, gone).1),
        (_, true) => ("To get under", contest.picked().1),
        (_, false) => ("To beat", contest.picked().1),
    })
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
        shown.push(scores.collect::<Vec<_>>().join(", "));
    }
    format!("{}: {}", stage(first.stage), shown.join("; then "))
}
