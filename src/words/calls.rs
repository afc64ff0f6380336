//! What the felt calls before a throw, in a few large words.

use super::{list, names, whose};
use crate::game::Stage;
use crate::odds::needs::{Aim, Mark, Needs};
use crate::odds::stakes::Stakes;
use crate::rules::{Face, Keep, Score, SeatSet, Setup, Turn};

pub const PERFECT: &str = "A perfect turn!";

/// A line with one part stressed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    pub before: String,
    pub stressed: String,
    pub after: String,
}

impl Call {
    pub fn new(before: &str, stressed: &str, after: &str) -> Call {
        Call { before: before.into(), stressed: stressed.into(), after: after.into() }
    }

    pub fn sentence(&self) -> String {
        format!("{}{}{}.", self.before, self.stressed, self.after)
    }
}

pub fn opening(turn: &Turn) -> Call {
    match turn.rules.keep {
        _ if turn.one_die => Call::new("Every die is ", "kept", ""),
        Keep::High => Call::new("Throw, and keep the ", "highest", ""),
        Keep::Low => Call::new("Throw, and keep the ", "lowest", ""),
    }
}

/// "Ada’s", or "your", in the middle of a line.
fn holder(setup: &Setup, mark: Mark) -> String {
    if setup.seats[mark.holder].is_you() { "your".into() } else { whose(setup, mark.holder) }
}

pub fn to_beat(setup: &Setup, mark: Mark) -> Call {
    let value = mark.value.to_string();
    match setup.rules.goal().lives() {
        Some(_) => Call::new(&format!("Beat {} ", holder(setup, mark)), &value, " to be safe"),
        None => Call::new(&format!("{} ", whose(setup, mark.holder)), &value, " to beat"),
    }
}

pub fn winning_score(score: u64) -> Call {
    Call::new("A turn of ", &score.to_string(), " wins the match")
}

pub fn needs(setup: &Setup, needs: &Needs) -> Call {
    let (to_win, to_tie) = match needs.aim {
        Aim::Match => ("win the match".into(), "draw the match".into()),
        Aim::Target(target) => (format!("reach {target}"), String::new()),
        Aim::Mark(mark) => {
            let score = format!("{} {}", holder(setup, mark), mark.value);
            (format!("beat {score}"), format!("tie {score}"))
        }
    };
    let (faces, aim) = match (needs.wins.len(), needs.ties.len()) {
        (6, _) => return Call::new("", "Any die", &format!(" will {to_win}")),
        (0, 0) => return Call::new("", "No die", &format!(" can {to_win}")),
        (0, _) => (&needs.ties, to_tie),
        _ => (&needs.wins, to_win),
    };
    let digit = |face: &Face| face.pips().to_string();
    let (before, stressed) = match Face::ALL.iter().find(|face| !faces.contains(face)) {
        Some(lacking) if faces.len() == 5 => {
            ("Needs ", format!("anything but a {}", digit(lacking)))
        }
        _ => ("Needs a ", list(&faces.iter().map(digit).collect::<Vec<_>>(), " or ")),
    };
    Call::new(before, &stressed, &format!(" to {aim}"))
}

/// "Ada and Ben", or "you", at the end of a line.
fn whom(setup: &Setup, seats: SeatSet) -> String {
    if seats.sole().is_some_and(|seat| setup.seats[seat].is_you()) {
        "you".into()
    } else {
        names(setup, seats)
    }
}

pub fn stakes(setup: &Setup, stakes: Stakes) -> String {
    match stakes {
        Stakes::MatchPoint(seats) if seats.count() == setup.seats.len() => "Deciding round".into(),
        Stakes::MatchPoint(seats) => format!("Match point for {}", whom(setup, seats)),
        Stakes::Clinched(seat) => format!("Match clinched by {}", whom(setup, SeatSet::only(seat))),
        Stakes::LastRound => "Last round".into(),
    }
}

pub fn perfect(score: Score) -> String {
    format!("A perfect {score}")
}

/// Why an extra turn is being played, and who is in it.
pub fn extra_turn(setup: &Setup, stage: Stage, seats: SeatSet) -> String {
    format!("{}: {}", super::table::stage(stage), names(setup, seats))
}

/// For real dice.
pub fn throw(turn: &Turn) -> String {
    match turn.dice_due() {
        1 => "Throw 1 die".into(),
        dice => format!("Throw {dice} dice"),
    }
}

/// Who throws next, under a verdict.
pub fn next(setup: &Setup, seat: usize, turn: &Turn) -> String {
    match setup.real_dice && !setup.seats[seat].computer {
        true => format!("{} turn: {}", whose(setup, seat), throw(turn).to_ascii_lowercase()),
        false => super::match_play::whose_turn(setup, seat),
    }
}
