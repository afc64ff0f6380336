//! Who plays, and under which rules.

use std::ops::RangeInclusive;

use super::{Rules, Scoring, Turn};

pub const SEAT_COUNTS: RangeInclusive<usize> = 2..=40;
pub const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub computer: bool,
    pub one_die: bool,
}

impl Seat {
    /// The name of the only person at a table. Sentences address this seat directly.
    pub const YOU: &str = "You";
    pub const COMPUTER: &str = "Computer";

    /// Links and saves spell every seat by its name, so the name is all that marks this one.
    pub fn is_you(&self) -> bool {
        self.name == Seat::YOU
    }
}

/// Some seats, by their index from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u64);

impl SeatSet {
    pub fn only(seat: usize) -> SeatSet {
        SeatSet(1 << seat)
    }

    pub fn of(seats: &[Seat], wanted: fn(&Seat) -> bool) -> SeatSet {
        (0..seats.len())
            .filter(|&seat| wanted(&seats[seat]))
            .fold(SeatSet::default(), SeatSet::with)
    }

    pub fn everyone(count: usize) -> SeatSet {
        SeatSet((1 << count) - 1)
    }

    pub fn with(self, seat: usize) -> SeatSet {
        SeatSet(self.0 | 1 << seat)
    }

    pub fn without(self, seat: usize) -> SeatSet {
        SeatSet(self.0 & !(1 << seat))
    }

    pub fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The seat, if there is exactly one.
    pub fn sole(self) -> Option<usize> {
        (self.count() == 1).then_some(self.0.trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let end = (u64::BITS - self.0.leading_zeros()) as usize;
        (0..end).filter(move |&seat| self.contains(seat))
    }
}

/// Everything that is settled before the first throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub practice: bool,
    pub real_dice: bool,
}

impl Setup {
    pub fn classic(scoring: Scoring) -> Setup {
        let seat = |name: &str, computer| Seat { name: name.into(), computer, one_die: false };
        Setup {
            rules: Rules::classic(scoring),
            seats: vec![seat(Seat::YOU, false), seat(Seat::COMPUTER, true)],
            practice: false,
            real_dice: false,
        }
    }

    /// Whether this is the match that the record counts. Practice changes no die and no result.
    pub fn is_classic(&self) -> bool {
        *self == Setup { practice: self.practice, ..Setup::classic(self.rules.turn().scoring) }
    }

    pub fn name(&self, seat: usize) -> &str {
        &self.seats[seat].name
    }

    pub fn new_turn(&self, seat: usize) -> Turn {
        Turn::new(self.rules.turn(), self.seats[seat].one_die)
    }

    pub fn people(&self) -> SeatSet {
        SeatSet::of(&self.seats, |seat| !seat.computer)
    }

    pub fn one_die(&self) -> SeatSet {
        SeatSet::of(&self.seats, |seat| seat.one_die)
    }
}
