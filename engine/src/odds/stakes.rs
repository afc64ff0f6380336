//! What hangs on the round in hand.

use super::TableOdds;
use crate::game::{Game, Points, Stage};
use crate::rules::{Goal, Keep, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Any of these seats is sure of the match if it takes this round.
    MatchPoint(SeatSet),
    /// No throw can stop this seat now.
    Clinched(usize),
    LastRound,
}

pub fn stakes(game: &Game, odds: &TableOdds) -> Option<Stakes> {
    game.due().filter(|due| matches!(due.stage, Stage::Round | Stage::TieBreak))?;
    let (rules, standings) = (&game.setup().rules, game.standings());
    let seats = standings.still_in;
    let those = |holds: &dyn Fn(usize) -> bool| {
        seats.iter().filter(|&seat| holds(seat)).fold(SeatSet::default(), SeatSet::with)
    };
    let above_all = |is_above: &dyn Fn(usize, usize) -> bool| {
        those(&|seat| seats.without(seat).iter().all(|rival| is_above(seat, rival)))
    };
    let points = |seat: usize, more: usize| {
        let Points { whole, shares } = standings.points[seat];
        Points { whole: whole + more as u64, shares }
    };
    let prize = 1 + standings.pot;
    let later = rules.goal().rounds().map(|rounds| rounds - game.round());

    let (clinched, match_point) = match (rules.goal(), later) {
        (Goal::Rounds { .. }, Some(later)) => (
            above_all(&|seat, rival| points(seat, 0) > points(rival, prize + later)),
            above_all(&|seat, rival| points(seat, prize) > points(rival, later)),
        ),
        (Goal::Total { .. }, Some(later)) => {
            let keep = rules.turn().keep;
            let at_the_end = |seat: usize, luck: Keep| {
                let turns =
                    later + usize::from(game.rounds()[game.round() - 1].score(seat).is_none());
                standings.totals[seat] + turns as u64 * u64::from(odds.turn(seat).extreme(luck))
            };
            let is_safe = |seat, rival| {
                keep.prefers(at_the_end(seat, keep.opposite()), at_the_end(rival, keep))
            };
            (above_all(&is_safe), SeatSet::default())
        }
        (Goal::FirstTo { target, .. }, _) => {
            (SeatSet::default(), those(&|seat| points(seat, prize).whole >= target as u64))
        }
        (Goal::Lives { .. }, _) if seats.count() == 2 => {
            (SeatSet::default(), above_all(&|_, rival| standings.lives[rival] == 1))
        }
        (Goal::Race { target, .. }, _) => {
            return (standings.leaders(rules, seats).1 >= target as u64)
                .then_some(Stakes::LastRound);
        }
        _ => return None,
    };
    match (clinched.sole(), later) {
        (Some(seat), _) => Some(Stakes::Clinched(seat)),
        // In a match of one round, everything is at stake and nothing needs saying.
        (None, Some(0)) if game.round() == 1 => None,
        _ if match_point.count() > 0 => Some(Stakes::MatchPoint(match_point)),
        (None, later) => (later == Some(0)).then_some(Stakes::LastRound),
    }
}
