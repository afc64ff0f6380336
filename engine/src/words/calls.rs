//! What the felt calls before a throw, in a few large words.

use super::{Stressed, names, one_of};
use crate::odds::needs::{Aim, Mark, Needs};
use crate::odds::stakes::Stakes;
use crate::rules::{Face, Setup, Turn};
use crate::say;

pub fn opening(turn: &Turn) -> Stressed {
    if turn.one_die { say!(call_one_die) } else { say!(call_keep, keep = turn.rules.keep) }.into()
}

pub fn to_beat(setup: &Setup, mark: Mark) -> Stressed {
    let (who, score) = (setup.name(mark.holder), mark.value);
    match setup.rules.goal().lives() {
        Some(_) => say!(call_to_be_safe, who, score).into(),
        None => say!(call_to_beat, who, score).into(),
    }
}

pub fn needs(setup: &Setup, needs: &Needs) -> Stressed {
    let can_only_tie = needs.wins.is_empty() && !needs.ties.is_empty();
    let good = if can_only_tie { &needs.ties } else { &needs.wins };
    let (dice, faces) = match good.len() {
        0 => ("none", Vec::new()),
        5 => ("all-but", Face::ALL.into_iter().filter(|face| !good.contains(face)).collect()),
        6 if !can_only_tie => ("any", Vec::new()),
        _ => ("some", good.clone()),
    };
    let faces = one_of(faces.iter().map(|face| face.pips().to_string()));
    match (needs.aim, can_only_tie) {
        (Aim::Match, false) => say!(needs_to_win, dice, faces),
        (Aim::Match, true) => say!(needs_to_draw, dice, faces),
        (Aim::Target(target), _) => say!(needs_to_reach, dice, faces, target),
        (Aim::Mark(Mark { holder, value: score, .. }), false) => {
            say!(needs_to_beat, dice, faces, who = setup.name(holder), score)
        }
        (Aim::Mark(Mark { holder, value: score, .. }), true) => {
            say!(needs_to_tie, dice, faces, who = setup.name(holder), score)
        }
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
