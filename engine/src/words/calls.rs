//! What the felt calls before a throw, in a few large words.

use super::{Stressed, names, one_of};
use crate::odds::needs::{Aim, Mark, Needs};
use crate::odds::stakes::Stakes;
use crate::rules::{Face, Setup, Turn};
use crate::say;

pub fn opening(turn: &Turn) -> Stressed {
    if turn.one_die { say!(call_one_die) } else { say!(call_keep, keep = turn.rules.keep) }.into()
}

/// The far rail says whose it is.
pub fn to_beat(setup: &Setup, Mark { value: score, .. }: Mark) -> Stressed {
    match setup.rules.goal().lives() {
        Some(_) => say!(call_to_be_safe, score).into(),
        None => say!(call_to_beat, score).into(),
    }
}

/// Where only some faces will do, they are the stressed part.
pub fn needs(setup: &Setup, needs: &Needs) -> Stressed {
    let who = setup.name(needs.seat);
    let Some(good) = needs.hoped_for() else {
        let will_do = !needs.wins.is_empty();
        return match needs.aim {
            Aim::Mark(Mark { value: score, .. }) => say!(settled_against, will_do, score),
            _ => say!(settled_match, who),
        }
        .into();
    };
    let faces = match Face::ALL.into_iter().find(|face| !good.contains(face)) {
        Some(bad) if good.len() == Face::ALL.len() - 1 => say!(faces_all_but, face = bad.pips()),
        _ => say!(faces_some, faces = one_of(good.iter().map(|face| face.pips().to_string()))),
    };
    match (needs.aim, needs.can_only_tie()) {
        (Aim::Match, false) => say!(needs_to_win, who, faces),
        (Aim::Match, true) => say!(needs_to_draw, who, faces),
        (Aim::Target(target), _) => say!(needs_to_reach, who, faces, target),
        (Aim::Mark(mark), false) => say!(needs_to_beat, who, faces, score = mark.value),
        (Aim::Mark(mark), true) => say!(needs_to_tie, who, faces, score = mark.value),
    }
    .into()
}

pub fn stakes(setup: &Setup, stakes: Stakes) -> String {
    match stakes {
        Stakes::MatchPoint(seats) => match seats.sole() {
            Some(seat) => say!(match_point, who = setup.name(seat)),
            None if seats.count() == setup.seats.len() => say!(deciding_round),
            None => say!(match_point, who = names(setup, seats)),
        },
        Stakes::Clinched(seat) => say!(match_clinched, who = setup.name(seat)),
        Stakes::LastRound => say!(last_round),
    }
}

/// Who throws next, under a verdict.
pub fn next(setup: &Setup, seat: usize, turn: &Turn) -> String {
    let who = setup.name(seat);
    match setup.real_dice && !setup.seats[seat].computer {
        true => say!(whose_turn_real, who, dice = turn.dice_due()),
        false => say!(whose_turn, who),
    }
}
