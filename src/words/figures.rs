//! The titles, captions and notes of the figures.

use super::numbers::{self, decimal, grouped, percent};
use super::{who, whose};
use crate::game::Played;
use crate::odds::Ways;
use crate::options::Mark;
use crate::rules::{Bonus, Keep, Scoring, Setup, Turn, TurnRules};

pub const TURN: &str = "One turn";
pub const SCORES: &str = "The chance of each score";
pub const KEPT_DICE: &str = "The die kept from each throw";

pub fn turn_of(setup: &Setup, seat: usize) -> String {
    whose(setup, seat) + " turn"
}

/// "Round 2, Ada: 6 + 5 + 3 = 14".
pub fn played_turn(setup: &Setup, played: &Played) -> String {
    format!("Round {}, {}: {}", played.round, who(setup, played.seat), arithmetic(&played.turn))
}

pub fn in_the_game(title: &str) -> String {
    format!("{title} in Going to Boston")
}

/// "3 dice, keep the highest, add up."
pub fn rules(turn: Turn) -> String {
    let TurnRules { dice, keep, ace_seven, scoring, bonuses } = turn.rules;
    let mut text = match keep {
        _ if turn.one_die => format!("{dice} dice, one at a time"),
        Keep::High => format!("{dice} dice, keep the highest"),
        Keep::Low => format!("{dice} dice, keep the lowest"),
    };
    text += if scoring == Scoring::Addition { ", add up." } else { ", multiply by the last." };
    if ace_seven {
        text += " A one counts seven.";
    }
    if bonuses && !turn.one_die {
        text += " With bonuses.";
    }
    text
}

/// What the latest throw did for the turn.
pub fn kept(turn: &Turn) -> String {
    match (turn.bonus(), turn.kept().last()) {
        (Some(Bonus::ThreeAlike), _) => "three alike".into(),
        (Some(Bonus::Pair), _) => "a pair".into(),
        (None, face) => face.map(|face| format!("keep {}", face.pips())).unwrap_or_default(),
    }
}

pub fn arithmetic(turn: &Turn) -> String {
    match turn.bonus() {
        Some(Bonus::ThreeAlike) => format!("Bonus = {}", turn.total()),
        _ => numbers::arithmetic(turn),
    }
}

pub fn about_kept_dice(rules: TurnRules) -> &'static str {
    match rules.bonuses {
        true => "A bonus keeps no die, and is left out of the means.",
        false => "Fractions count every way the dice can fall.",
    }
}

pub fn mean(ways: &Ways) -> String {
    format!("A turn scores {} on average.", decimal(ways.mean(), 2))
}

pub fn marked_scores(mark: Mark) -> String {
    match mark {
        Mark { from, to } if from == to => format!("A score of {from}"),
        Mark { from, to } => format!("A score of {from} to {to}"),
    }
}

/// "A score of 18: 2.1%, about 1 in 47."
pub fn marked(ways: &Ways, mark: Mark) -> String {
    let scores = marked_scores(mark);
    let count =
        ways.iter().filter(|&(score, _)| mark.contains(score)).map(|(_, count)| count).sum();
    let chance = ways.share(count);
    let one_in = match 1.0 / chance {
        _ if count == 0 => return format!("{scores} cannot be made under these rules."),
        _ if count == ways.outcomes() => return format!("{scores} is certain."),
        // "1 in 1.1" would help nobody.
        ..1.95 => String::new(),
        few @ ..9.95 => format!(", about 1 in {}", decimal(few, 1).trim_end_matches(".0")),
        many => format!(", about 1 in {}", grouped(many.round() as u64)),
    };
    format!("{scores}: {}{one_in}.", percent(chance, 1))
}
