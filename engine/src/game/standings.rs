//! What each seat has won so far.

use super::contest::{Contest, pick};
use super::event::Ruling;
use crate::rules::{Goal, Keep, Rules, Score, SeatSet};

/// Points held exactly, so that a split point never rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub whole: u64,
    /// Less than one point, in [`Points::SHARES`].
    pub shares: u64,
}

impl Points {
    /// The shares in one point: the least number that 1 to 40 all divide.
    pub const SHARES: u64 = 5_342_931_457_063_200;

    pub fn add_share(&mut self, among: usize) {
        self.shares += Points::SHARES / among as u64;
        self.whole += self.shares / Points::SHARES;
        self.shares %= Points::SHARES;
    }

    /// The part beyond the whole points, in lowest terms.
    pub fn fraction(self) -> (u64, u64) {
        lowest_terms(self.shares, Points::SHARES)
    }
}

pub fn lowest_terms(above: u64, below: u64) -> (u64, u64) {
    let (mut divisor, mut rest) = (below, above);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (above / divisor, below / divisor)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Seats and their scores, in the order of play.
    pub scores: Vec<(usize, Score)>,
    pub tie_breaks: Vec<Contest>,
    pub ruling: Option<Ruling>,
}

impl Round {
    /// Whether the seat took the round, shared it, or lost a counter in it.
    pub fn singles_out(&self, seat: usize) -> bool {
        match self.ruling {
            Some(Ruling::Won { seat: one, .. } | Ruling::LostCounter { seat: one, .. }) => {
                one == seat
            }
            Some(Ruling::Split(seats)) => seats.contains(seat),
            _ => false,
        }
    }

    pub fn score(&self, seat: usize) -> Option<Score> {
        self.scores.iter().find(|scored| scored.0 == seat).map(|scored| scored.1)
    }
}

/// Each list is in seat order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub totals: Vec<u64>,
    pub points: Vec<Points>,
    pub lives: Vec<usize>,
    pub still_in: SeatSet,
    pub pot: usize,
}

impl Standings {
    pub fn new(seats: usize, goal: Goal) -> Standings {
        Standings {
            totals: vec![0; seats],
            points: vec![Points::default(); seats],
            lives: vec![goal.lives().unwrap_or(0); seats],
            still_in: SeatSet::everyone(seats),
            pot: 0,
        }
    }

    pub fn best_total(&self, keep: Keep, among: SeatSet) -> (SeatSet, u64) {
        pick(keep, among.iter().map(|seat| (seat, self.totals[seat])))
    }

    /// Who leads `among` these seats by the goal's own measure, and with how many whole units.
    pub fn leaders(&self, rules: &Rules, among: SeatSet) -> (SeatSet, u64) {
        let most = |among: SeatSet, measure: &dyn Fn(usize) -> u64| {
            pick(Keep::High, among.iter().map(|seat| (seat, measure(seat))))
        };
        match rules.goal() {
            Goal::Rounds { .. } | Goal::FirstTo { .. } => {
                let (ahead, whole) = most(among, &|seat| self.points[seat].whole);
                (most(ahead, &|seat| self.points[seat].shares).0, whole)
            }
            Goal::Lives { .. } => most(among, &|seat| self.lives[seat] as u64),
            Goal::Total { .. } | Goal::Race { .. } => self.best_total(rules.turn().keep, among),
        }
    }
}
