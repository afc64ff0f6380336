//! Who is at a table, whatever their seats and rules.

use super::fingerprint;
use crate::rules::{Seat, SeatName, Setup};

pub(super) struct People {
    /// The same for the same people, in any order.
    pub mark: u64,
    /// Their seats, in an order that depends only on who they are.
    pub seats: Vec<usize>,
}

impl People {
    pub fn at(setup: &Setup) -> People {
        let who = |(place, seat): (usize, &Seat)| {
            // A computer with no name of its own is called after its seat, which may change.
            let name = seat.name.to_string();
            let is_unnamed =
                seat.computer && name.starts_with(&SeatName::Computer(None).to_string());
            (if is_unnamed { String::new() } else { name.to_lowercase() }, place)
        };
        let mut people: Vec<(String, usize)> = setup.seats.iter().enumerate().map(who).collect();
        people.sort_unstable();
        let names: String = people.iter().map(|(name, _)| format!("{name},")).collect();
        People { mark: fingerprint(&names), seats: people.iter().map(|&(_, seat)| seat).collect() }
    }
}
