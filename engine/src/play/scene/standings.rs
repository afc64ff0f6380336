//! How each seat stands, drawn as what the game counts: markers, counters or a track.

use std::cmp::Reverse;

use super::moment::Moment;
use crate::game::{Event, Game, Ruling, Stage};
use crate::rules::{Goal, Keep};
use crate::words;
use crate::words::table::{self, Measure};

/// More than this cannot be counted at a glance.
const MOST_MARKERS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Won,
    Shared,
    NotWon,
    InPlay,
    ToCome,
    Counter,
    Spent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Markers(Vec<Marker>),
    Track { percent: u64 },
    Number,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub count: String,
    pub figure: Figure,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub label: String,
    /// In seat order.
    pub places: Vec<Place>,
    /// The seats, best first.
    pub ranking: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub name: String,
    /// From 1, and shared by seats that are level. None while all are.
    pub rank: Option<usize>,
    pub standing: Standing,
    /// In the contest on the felt.
    pub score: String,
    pub is_thrower: bool,
    pub is_leader: bool,
    /// Whether it is one of the few in a tie that is to be thrown again.
    pub is_tied: bool,
    pub is_out: bool,
}

impl Standing {
    pub(super) fn of(game: &Game, seat: usize) -> Standing {
        let standings = game.standings();
        let markers = |count, marker: &dyn Fn(usize) -> Marker| match count {
            ..=MOST_MARKERS => Figure::Markers((0..count).map(marker).collect()),
            _ => Figure::Number,
        };
        let figure = match game.setup().rules.goal() {
            Goal::Rounds { rounds, .. } => {
                markers(rounds, &|index| match game.rounds().get(index) {
                    None => Marker::ToCome,
                    Some(round) => match round.ruling {
                        None => Marker::InPlay,
                        _ if !round.singles_out(seat) => Marker::NotWon,
                        Some(Ruling::Split(_)) => Marker::Shared,
                        _ => Marker::Won,
                    },
                })
            }
            Goal::FirstTo { target, .. } => markers(target, &|point| {
                let points = standings.points[seat];
                match point as u64 {
                    point if point < points.whole => Marker::Won,
                    point if point == points.whole && points.shares > 0 => Marker::Shared,
                    _ => Marker::ToCome,
                }
            }),
            Goal::Lives { lives } => markers(lives, &|life| {
                if life < standings.lives[seat] { Marker::Counter } else { Marker::Spent }
            }),
            Goal::Race { target, .. } => {
                Figure::Track { percent: (100 * standings.totals[seat] / target as u64).min(100) }
            }
            Goal::Total { .. } => Figure::Number,
        };
        Standing { count: table::standing(game, seat), figure }
    }
}

/// The greater stands higher.
fn merit(game: &Game, seat: usize) -> (bool, u64, u64) {
    let (rules, standings) = (&game.setup().rules, game.standings());
    let has_won = game.outcome().is_some_and(|outcome| outcome.winners.contains(seat));
    let (whole, part) = match rules.goal() {
        Goal::Rounds { .. } | Goal::FirstTo { .. } => {
            (standings.points[seat].whole, standings.points[seat].shares)
        }
        // Of those who are out, the last to go did best.
        Goal::Lives { .. } if standings.lives[seat] == 0 => {
            (0, game.rounds().iter().rposition(|round| round.singles_out(seat)).unwrap_or(0) as u64)
        }
        Goal::Lives { .. } => (standings.lives[seat] as u64, 0),
        _ if rules.turn().keep == Keep::High => (standings.totals[seat], 0),
        // Where low wins, a turn that the others have yet to take must not count against a seat.
        _ => {
            let in_hand = game.rounds().last().filter(|round| round.ruling.is_none());
            let early = in_hand.and_then(|round| round.score(seat)).unwrap_or(0);
            (u64::MAX - (standings.totals[seat] - u64::from(early)), 0)
        }
    };
    (has_won, whole, part)
}

impl Standings {
    pub(super) fn of(moment: &Moment) -> Standings {
        let (game, setup) = (moment.game, moment.game.setup());
        let merits: Vec<_> = (0..setup.seats.len()).map(|seat| merit(game, seat)).collect();
        // A lead that most of the table shares is no lead.
        let at_top = merits.iter().filter(|&merit| Some(merit) == merits.iter().max()).count();
        let has_leaders = 2 * at_top <= merits.len() || game.is_over();
        let contest = game.contest();
        let is_tie_break = contest.stage != Stage::Round
            && !game.is_over()
            && (contest.order.len() < merits.len()
                || matches!(moment.verdict, Some(Event::Tied { .. })));
        let mut standings = Standings {
            label: Measure::of(setup.rules.goal()).name(),
            places: Vec::new(),
            ranking: (0..merits.len()).collect(),
        };
        standings.ranking.sort_by_key(|&seat| Reverse(merits[seat]));
        for (seat, merit) in merits.iter().enumerate() {
            let rank = 1 + merits.iter().filter(|other| *other > merit).count();
            let done = moment.turn_of(seat).filter(|played| played.turn.is_over());
            standings.places.push(Place {
                name: words::name(setup.name(seat)),
                rank: (at_top < merits.len() || game.is_over()).then_some(rank),
                standing: Standing::of(game, seat),
                score: done.map(|played| played.turn.total().to_string()).unwrap_or_default(),
                is_thrower: moment.thrower() == Some(seat),
                is_leader: rank == 1 && has_leaders,
                is_tied: is_tie_break && contest.order.contains(&seat),
                is_out: !game.standings().still_in.contains(seat),
            });
        }
        standings
    }

    /// The first `count` of the ranking, with the thrower in the last place if it is not among them.
    pub fn leaders_and_thrower(&self, count: usize) -> Vec<usize> {
        let mut seats = self.ranking[..count.min(self.ranking.len())].to_vec();
        if let Some(thrower) = self.places.iter().position(|place| place.is_thrower)
            && !seats.contains(&thrower)
        {
            seats.pop();
            seats.push(thrower);
        }
        seats
    }
}
