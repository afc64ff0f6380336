//! Who plays, and under which rules.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Rules, Scoring, Turn};

pub const SEAT_COUNTS: RangeInclusive<usize> = 2..=40;
pub const MAX_NAME_CHARS: usize = 24;

/// In a form, where it may be blank or too long, the name is a `String`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat<Name = SeatName> {
    pub name: Name,
    pub computer: bool,
    pub one_die: bool,
    /// In practice: a person who is asked nothing.
    pub only_rolls: bool,
}

impl<Name> Seat<Name> {
    /// Whether it is asked the questions, if there is practice.
    pub fn is_willing(&self) -> bool {
        !self.computer && !self.only_rolls
    }
}

/// All but a typed name are put into words when they are shown. `Display` is the spelling in links and saves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatName {
    /// The only person at a table, whom sentences address directly.
    You,
    /// With its seat's number, where there are several.
    Computer(Option<usize>),
    Player(usize),
    /// The first seat of a table that, with its names cleared, would be just like another.
    FirstAtTable(usize),
    Typed(String),
}

impl SeatName {
    pub fn read(spelling: &str) -> SeatName {
        let last = spelling.trim_end_matches(')').rsplit(' ').next();
        let given = match last.and_then(|last| last.parse().ok()) {
            Some(number) => vec![
                SeatName::Computer(Some(number)),
                SeatName::Player(number),
                SeatName::FirstAtTable(number),
            ],
            None => vec![SeatName::You, SeatName::Computer(None)],
        };
        let found = given.into_iter().find(|name| name.to_string() == spelling);
        found.unwrap_or_else(|| SeatName::Typed(spelling.into()))
    }
}

impl fmt::Display for SeatName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SeatName::You => out.write_str("You"),
            SeatName::Computer(None) => out.write_str("Computer"),
            SeatName::Computer(Some(number)) => write!(out, "Computer {number}"),
            SeatName::Player(number) => write!(out, "Player {number}"),
            SeatName::FirstAtTable(table) => write!(out, "Player 1 (table {table})"),
            SeatName::Typed(name) => out.write_str(name),
        }
    }
}

/// Some seats, by their index from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u64);

impl SeatSet {
    pub fn only(seat: usize) -> SeatSet {
        SeatSet(1 << seat)
    }

    pub fn of<Name>(seats: &[Seat<Name>], wanted: fn(&Seat<Name>) -> bool) -> SeatSet {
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

/// What a learner has to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    Off,
    /// Which die to keep, and the score.
    On,
    /// Only which die to keep.
    Pick,
}

/// Everything that is settled before the first throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub practice: Practice,
    pub real_dice: bool,
}

impl Setup {
    pub fn classic(scoring: Scoring) -> Setup {
        let seat = |name, computer| Seat { name, computer, one_die: false, only_rolls: false };
        Setup {
            rules: Rules::classic(scoring),
            seats: vec![seat(SeatName::You, false), seat(SeatName::Computer(None), true)],
            practice: Practice::Off,
            real_dice: false,
        }
    }

    /// Whether this is the match that the record counts. Practice changes no die and no result.
    pub fn is_classic(&self) -> bool {
        *self == Setup { practice: self.practice, ..Setup::classic(self.rules.turn().scoring) }
    }

    /// The same match with the seats changed over, so that a round's last die is the other's.
    pub fn with_seats_reversed(&self) -> Setup {
        Setup { seats: self.seats.iter().rev().cloned().collect(), ..self.clone() }
    }

    pub fn is_chase(&self) -> bool {
        self.seats.len() == 2 && self.with_seats_reversed().is_classic()
    }

    pub fn name(&self, seat: usize) -> &SeatName {
        &self.seats[seat].name
    }

    pub fn new_turn(&self, seat: usize) -> Turn {
        Turn::new(self.rules.turn(), self.seats[seat].one_die)
    }

    pub fn people(&self) -> SeatSet {
        SeatSet::of(&self.seats, |seat| !seat.computer)
    }

    pub fn is_practice(&self) -> bool {
        self.practice != Practice::Off
    }

    pub fn is_learner(&self, seat: usize) -> bool {
        self.is_practice() && self.seats[seat].is_willing()
    }

    pub fn works_out_scores(&self, seat: usize) -> bool {
        self.practice == Practice::On && self.is_learner(seat)
    }

    pub fn one_die(&self) -> SeatSet {
        SeatSet::of(&self.seats, |seat| seat.one_die)
    }
}
