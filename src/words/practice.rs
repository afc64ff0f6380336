//! Questions and hints for practice. None of them gives its answer away.

use super::numbers::{faces, sum};
use super::who;
use crate::game::Played;
use crate::rules::{Bonus, Keep, Scoring, Setup};

fn best(played: &Played) -> &'static str {
    if played.turn.rules.keep == Keep::High { "most" } else { "fewest" }
}

pub fn question(setup: &Setup, played: &Played) -> String {
    let asked = match played.turn.bonus() {
        Some(Bonus::ThreeAlike) => "Three alike! What does that score?".into(),
        Some(Bonus::Pair) => format!("A pair! What is {}?", sum(&played.turn)),
        None if played.turn.is_over() => format!("What is {}?", sum(&played.turn)),
        None => WHICH_DIE.into(),
    };
    format!("{} threw {}. {asked}", who(setup, played.seat), faces(&played.throw))
}

/// Whether counting pips leads to the answer.
pub fn pips_help(played: &Played) -> bool {
    let turn = &played.turn;
    !turn.is_over() || (turn.rules.scoring == Scoring::Addition && turn.bonus().is_none())
}

/// The hint after `misses` wrong answers. Each differs from the last, so that it is read out.
pub fn hint(played: &Played, misses: u64) -> String {
    let turn = &played.turn;
    let opening = if misses % 2 == 1 { "Not quite." } else { "Have another go." };
    let ace = if turn.rules.ace_seven { " A one counts seven." } else { "" };
    let help = match (turn.bonus(), turn.is_over()) {
        (Some(Bonus::ThreeAlike), _) => "Three alike are worth three tens.".into(),
        (_, false) => {
            format!("Count the pips on each die, and keep one with the {}.{ace}", best(played))
        }
        (_, true) if misses == 1 && pips_help(played) => {
            format!("Count the pips on the kept dice: what is {}?{ace}", sum(turn))
        }
        (_, true) => steps(played),
    };
    format!("{opening} {help}")
}

/// The sum worked up to its last step, which is left to the player.
fn steps(played: &Played) -> String {
    let turn = &played.turn;
    let mut terms: Vec<u8> = turn.values().chain(turn.bonus().map(Bonus::worth)).collect();
    let (last, mut so_far) = (terms.pop().unwrap_or(0), terms.first().copied().unwrap_or(0));
    let mut text = String::new();
    for &term in terms.iter().skip(1) {
        text += &format!("{so_far} + {term} is {}. ", so_far + term);
        so_far += term;
    }
    text + &match turn.rules.scoring {
        Scoring::Addition => format!("Count on {last} from {so_far}: what is {so_far} + {last}?"),
        Scoring::Multiplication => {
            format!("Count up in steps of {so_far}: what is {so_far} × {last}?")
        }
    }
}

pub const WHICH_DIE: &str = "Which die do you keep?";
pub const YES: &str = "Yes!";
pub const RIGHT: &str = "Right!";

pub fn report(setup: &Setup, seat: usize, right: u64, asked: u64) -> String {
    format!("{} got {right} of {asked} right first time.", who(setup, seat))
}
