//! How each seat stands, drawn as what the game counts: markers, counters or a track.

use std::cmp::Reverse;

use super::moment::Moment;
use super::who::Who;
use crate::game::{Event, Game, Ruling, Stage};
use crate::rules::{Goal, Keep};
use crate::say;
use crate::words::sentences;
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
    /// One marker, and the count beside it.
    ManyMarkers,
    Track {
        percent: u64,
    },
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
    pub who: Who,
    /// At the end: from 1, and shared by seats that are level.
    pub rank: Option<usize>,
    pub standing: Standing,
    /// Its score in the contest on the felt or, at the end, the grand total that places it among its equals.
    pub aside: String,
    /// All of this, for a screen reader.
    pub spoken: String,
    pub is_thrower: bool,
    pub is_leader: bool,
    /// Whether it is one of the few in a tie that is to be thrown again.
    pub is_tied: bool,
    pub is_out: bool,
}

impl Standing {
    pub fn of(game: &Game, seat: usize) -> Standing {
        let standings = game.standings();
        let markers = |count, marker: &dyn Fn(usize) -> Marker| match count {
            ..=MOST_MARKERS => Figure::Markers((0..count).map(marker).collect()),
            _ => Figure::ManyMarkers,
        };
        let figure = match game.setup().rules.goal() {
            // The score is all there is to a single turn.
            Goal::Rounds { rounds: 1, .. } if game.setup().seats.len() > 2 => {
                let score = game.rounds()[0].score(seat).map(|score| score.to_string());
                return Standing { count: score.unwrap_or_default(), figure: Figure::Number };
            }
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

/// What parts seats that are level on points: the greater stands higher. Only whole rounds count, but for a single turn.
fn merit_of_total(game: &Game, seat: usize) -> u64 {
    let (rules, in_hand) = (&game.setup().rules, &game.rounds()[game.round() - 1]);
    let is_early = in_hand.ruling.is_none() && rules.goal().rounds() != Some(1);
    let early = in_hand.score(seat).filter(|_| is_early).unwrap_or(0);
    match (game.standings().totals[seat] - u64::from(early), rules.turn().keep) {
        _ if rules.goal().ties().is_none() => 0,
        (total, Keep::Low) if total > 0 => u64::MAX - total,
        (total, _) => total,
    }
}

/// The seats, best first.
pub fn ranking(game: &Game) -> Vec<usize> {
    let mut seats: Vec<usize> = (0..game.setup().seats.len()).collect();
    seats.sort_by_key(|&seat| Reverse((merit(game, seat), merit_of_total(game, seat))));
    seats
}

impl Standings {
    pub(super) fn of(moment: &Moment) -> Standings {
        let (game, setup) = (moment.game, moment.game.setup());
        let merits: Vec<_> = (0..setup.seats.len()).map(|seat| merit(game, seat)).collect();
        // A lead that most of the table shares is no lead.
        let at_top = merits.iter().filter(|&merit| Some(merit) == merits.iter().max()).count();
        let has_leaders = 2 * at_top <= merits.len() || game.is_over();
        let contest = game.contest();
        let is_tie_break = matches!(contest.stage, Stage::TieBreak | Stage::ExtraRound)
            && !game.is_over()
            && (contest.order.len() < merits.len()
                || matches!(moment.verdict, Some(Event::Tied { .. })));
        let goal = setup.rules.goal();
        let (is_on_points, is_single_turn) = (goal.ties().is_some(), goal.rounds() == Some(1));
        let ranking = ranking(game);
        let is_level = |seat, other| {
            merits[seat] == merits[other]
                && merit_of_total(game, seat) == merit_of_total(game, other)
        };
        let place = |seat: usize| {
            let rank = game
                .is_over()
                .then(|| 1 + ranking.iter().take_while(|&&other| !is_level(seat, other)).count());
            let done = moment
                .turn_of(seat)
                .filter(|played| played.turn.is_over() && played.stage != Stage::RollOff);
            let (score, total) =
                (done.map(|played| played.turn.total()), game.standings().totals[seat]);
            let (aside, spoken_aside) = match score {
                _ if game.is_over() && is_on_points => {
                    (Some(say!(total_in_brief, total)), Some(say!(seat_grand_total, total)))
                }
                Some(score) if !game.is_over() => {
                    (Some(score.to_string()), Some(say!(seat_scored, score)))
                }
                _ => (None, None),
            };
            let is_leader = has_leaders && Some(&merits[seat]) == merits.iter().max();
            let is_tied = is_tie_break && contest.order.contains(&seat);
            let repeats_count =
                is_single_turn && (game.is_over() || moment.stage() == Stage::Round);
            Place {
                who: Who::at(setup, seat),
                rank,
                standing: Standing::of(game, seat),
                aside: aside.filter(|_| !repeats_count).unwrap_or_default(),
                spoken: sentences([
                    rank.map(|rank| say!(seat_place, rank)),
                    Some(table::spoken_standing(game, seat)),
                    spoken_aside,
                    (is_leader && !game.is_over()).then(|| say!(seat_leader)),
                    is_tied.then(|| say!(seat_tied)),
                ]),
                is_thrower: moment.thrower() == Some(seat),
                is_leader,
                is_tied,
                is_out: !game.standings().still_in.contains(seat),
            }
        };
        let places = (0..merits.len()).map(place).collect();
        Standings { label: Measure::of(goal).name(), places, ranking }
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
