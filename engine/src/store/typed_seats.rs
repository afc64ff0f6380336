//! Names that were typed into Games, and have not been started.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::options::Seating;
use crate::rules::{SEAT_COUNTS, Seat};

pub(super) const TYPED_SEATS: &str = "typed-seats";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypedSeats {
    /// The table that was in hand, as options, or nothing if the address was refused.
    pub over: String,
    /// The game and the house rules that were chosen, as options.
    pub rules: String,
    /// Each name as it was typed, whether a computer has the seat, and whether it throws one die.
    seats: Vec<(String, bool, bool)>,
    /// How many of the seats are at the table. The rest come back if the count is raised.
    count: usize,
    /// The places of those who are not to practise.
    #[serde(default, rename = "only-rolling", skip_serializing_if = "Vec::is_empty")]
    only_rolling: Vec<usize>,
}

impl TypedSeats {
    pub fn new(over: String, rules: String, seating: &Seating) -> TypedSeats {
        let seat = |seat: &Seat<String>| (seat.name.clone(), seat.computer, seat.one_die);
        let seats = seating.with_spare().take(*SEAT_COUNTS.end()).map(seat).collect();
        let places = seating.with_spare().enumerate();
        let only_rolling =
            places.filter_map(|(place, seat)| seat.only_rolls.then_some(place)).collect();
        TypedSeats { over, rules, seats, count: seating.seats().len(), only_rolling }
    }

    pub fn seating(&self) -> Seating {
        let seat = |(place, (name, computer, one_die))| Seat {
            name,
            computer,
            one_die,
            only_rolls: self.only_rolling.contains(&place),
        };
        Seating::typed(self.seats.iter().cloned().enumerate().map(seat).collect())
            .resized(self.count)
    }

    pub(super) fn is_sound(&self) -> bool {
        [self.count, self.seats.len()].iter().all(|count| SEAT_COUNTS.contains(count))
            && self.seats.iter().all(|(name, ..)| !name.contains(','))
    }
}

impl Store {
    pub fn typed_seats(&self) -> Option<TypedSeats> {
        self.read_if(TYPED_SEATS, TypedSeats::is_sound)
    }

    pub fn save_typed_seats(&self, typed: &TypedSeats) {
        self.write(TYPED_SEATS, typed);
    }

    pub fn remove_typed_seats(&self) {
        if self.may_change(TYPED_SEATS) {
            self.shelf.remove(TYPED_SEATS);
        }
    }
}
