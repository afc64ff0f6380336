//! The rules in force, read back in plain words.

use super::{count, names, numbers};
use crate::rules::{Finish, First, Goal, Keep, Level, Scoring, Setup, Ties, TurnRules};

pub fn scoring(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Addition => "addition",
        Scoring::Multiplication => "multiplication",
    }
}

/// "(first + second) × third".
pub fn formula(rules: TurnRules) -> String {
    let terms = ["first", "second", "third", "fourth"].map(String::from);
    numbers::formula(&terms[..rules.dice], rules.scoring)
}

/// Why the scoring button does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Replay,
    Bonuses,
    UnderWay,
}

pub fn toggle_hint(scoring: Scoring, lock: Option<Lock>) -> &'static str {
    match (lock, scoring) {
        (Some(Lock::Replay), _) => "Locked in a replay.",
        (Some(Lock::Bonuses), _) => "Locked: bonuses go only with addition.",
        (Some(Lock::UnderWay), _) => "Locked until this match ends.",
        (None, Scoring::Addition) => "Press to switch to multiplication.",
        (None, Scoring::Multiplication) => "Press to switch to addition.",
    }
}

pub fn sentence(setup: &Setup) -> String {
    let (rules, turn) = (&setup.rules, setup.rules.turn());
    let (best, worst) =
        if turn.keep == Keep::High { ("highest", "lowest") } else { ("lowest", "highest") };
    let mut text = format!("Throw {} dice, keeping the {best} each time, and ", turn.dice);
    text += match (turn.scoring, turn.dice) {
        (Scoring::Addition, _) => "add them up. ",
        (_, 2) => "multiply them. ",
        _ => "multiply the sum of the others by the last. ",
    };
    if turn.ace_seven {
        text += "A one counts seven. ";
    }
    if turn.bonuses {
        text += "Three alike score 30, and a pair on the second throw scores the first die + 15. ";
    }
    let one_die = setup.one_die();
    if one_die.count() > 0 {
        text += &format!("One die at a time for {}. ", names(setup, one_die));
    }
    let point = format!("The {best} score in a round takes a point");
    text += &match rules.goal() {
        Goal::Rounds { rounds, .. } => {
            format!("{point}, and most points after {} wins. ", count(rounds, "round"))
        }
        Goal::FirstTo { target, .. } => {
            format!("{point}, and the first to {} wins. ", count(target, "point"))
        }
        Goal::Total { rounds, .. } => {
            format!("The {best} grand total after {} wins. ", count(rounds, "round"))
        }
        Goal::Race { target, finish: Finish::AtOnce, .. } => {
            format!(
                "The first total to reach {target} wins at once, even in the middle of a round. "
            )
        }
        Goal::Race { target, .. } => {
            format!("When a total reaches {target} the round is finished, and the highest wins. ")
        }
        Goal::Lives { lives } => format!(
            "Everyone has {}. The {worst} score in a round loses one, and the last player left wins. ",
            count(lives, "counter")
        ),
    };
    text += match rules.goal().ties() {
        Some(Ties::Nobody) => "A tied round scores nobody. ",
        Some(Ties::Again) => "A tied round goes to a tie-break. ",
        Some(Ties::Split) => "A tied round’s point is shared. ",
        Some(Ties::Carry) => "A tied round’s point goes into a pot for the next winner. ",
        None => "",
    };
    text += match rules.goal().level() {
        Some(Level::Total) if rules.goal().ties().is_some() => {
            "A level match goes to the grand total. "
        }
        Some(Level::Total) => "A level match is a draw. ",
        Some(Level::Round) => "A level match goes to an extra round. ",
        None => "",
    };
    text += match rules.first() {
        First::Seat => "The first seat starts",
        First::RollOff => "A roll-off decides who starts",
    };
    text + if rules.rotate() { ", and the start then passes left." } else { "." }
}
