//! Seats as a form holds them: a name may be blank, or too long, and is kept as typed.

use super::{Name, Options};
use crate::rules::{MAX_NAME_CHARS, SEAT_COUNTS, Seat, SeatName};

pub type TypedSeat = Seat<String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    seats: Vec<TypedSeat>,
    /// Seats that lowering the count took away, which raising it brings back.
    spare: Vec<TypedSeat>,
}

impl Options {
    /// The seats may be sound, whichever rule is refused.
    pub fn seating_alone(&self) -> Option<Seating> {
        let seated = self.filled_in().ok()?.filter(Name::is_seating).setup().ok()?;
        Some(Seating::of(&seated.seats))
    }
}

impl Seating {
    pub fn blank(count: usize) -> Seating {
        Seating { seats: vec![Seat::default(); count], spare: Vec::new() }
    }

    pub fn typed(seats: Vec<TypedSeat>) -> Seating {
        Seating { seats, spare: Vec::new() }
    }

    /// A name that a seat would have been given anyway is left blank.
    pub fn of(seats: &[Seat]) -> Seating {
        let named = |&Seat { computer, one_die, only_rolls, .. }: &Seat, name| Seat {
            name,
            computer,
            one_die,
            only_rolls,
        };
        let blank = Seating::typed(seats.iter().map(|seat| named(seat, String::new())).collect());
        let typed = |(seat, given): (&Seat, SeatName)| {
            named(seat, if seat.name == given { String::new() } else { seat.name.to_string() })
        };
        Seating::typed(seats.iter().zip(blank.names()).map(typed).collect())
    }

    pub fn seats(&self) -> &[TypedSeat] {
        &self.seats
    }

    pub fn with_spare(&self) -> impl Iterator<Item = &TypedSeat> {
        self.seats.iter().chain(&self.spare)
    }

    pub fn is_smallest(&self) -> bool {
        self.seats.len() == *SEAT_COUNTS.start()
    }

    /// The places of the names that have to be shortened.
    pub fn too_long(&self) -> Vec<usize> {
        let is_too_long =
            |&place: &usize| self.seats[place].name.trim().chars().count() > MAX_NAME_CHARS;
        (0..self.seats.len()).filter(is_too_long).collect()
    }

    /// The names that the seats would play under, with one that is too long cut short.
    pub fn names(&self) -> Vec<SeatName> {
        let cut = |seat: &TypedSeat| Seat {
            name: seat.name.trim().chars().take(MAX_NAME_CHARS).collect(),
            ..*seat
        };
        let seats: Vec<TypedSeat> = self.seats.iter().map(cut).collect();
        match Options::seating(&seats).setup() {
            Ok(setup) => setup.seats.into_iter().map(|seat| seat.name).collect(),
            Err(_) => seats.into_iter().map(|seat| SeatName::Typed(seat.name)).collect(),
        }
    }

    pub fn resized(&self, count: usize) -> Seating {
        let mut all = [self.seats.clone(), self.spare.clone()].concat();
        all.resize(all.len().max(count), Seat::default());
        Seating { spare: all.split_off(count), seats: all }
    }

    /// Editing the place after the last adds a seat.
    pub fn edited(&self, place: usize, edit: impl FnOnce(&mut TypedSeat)) -> Seating {
        let mut seating = self.clone();
        seating.seats.resize(self.seats.len().max(place + 1), Seat::default());
        edit(&mut seating.seats[place]);
        seating
    }

    pub fn without(&self, place: usize) -> Seating {
        let mut seating = self.clone();
        seating.seats.remove(place);
        seating
    }

    pub fn swapped(&self, place: usize, other: usize) -> Seating {
        let mut seating = self.clone();
        seating.seats.swap(place, other);
        seating
    }

    /// How many names there are seats for, from `place` on.
    pub fn room_from(place: usize) -> usize {
        SEAT_COUNTS.end() - place
    }

    /// Fills the seats from `place` on, as a spreadsheet would. A list from the first seat is a whole new table.
    pub fn filled(&self, place: usize, names: &[String]) -> Seating {
        if let [name] = names {
            return self.edited(place, |seat| seat.name = name.clone());
        }
        // A handicap belongs to a person, and not to a seat. So does sitting out practice.
        let person = |name: &String| {
            let known = self.seats.iter().find(|seat| seat.name == *name).cloned();
            Seat { name: name.clone(), computer: false, ..known.unwrap_or_default() }
        };
        // Blank seats were only waiting for names.
        let stays = |seat: &&TypedSeat| seat.computer || (place > 0 && !seat.name.is_empty());
        let after = self.seats.iter().skip(place + names.len()).filter(stays).cloned();
        let mut seats: Vec<TypedSeat> = self.resized(place).seats;
        seats.extend(names.iter().map(person).chain(after).take(Seating::room_from(place)));
        seats.resize(seats.len().max(*SEAT_COUNTS.start()), Seat::default());
        Seating { seats, spare: if place > 0 { self.spare.clone() } else { Vec::new() } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seating(options: &str) -> Seating {
        Seating::of(&Options::parse(options).setup().unwrap().seats)
    }

    fn typed(seating: &Seating) -> String {
        Options::seating(seating.seats()).to_string()
    }

    #[test]
    fn only_typed_names_are_shown_as_typed() {
        assert_eq!(
            typed(&seating("players=Ada,,,Player 1&computers=3")),
            "players=Ada,,,Player+1&computers=3"
        );
        assert_eq!(seating("").names(), [SeatName::You, SeatName::Computer(None)]);
    }

    #[test]
    fn lowering_the_count_and_raising_it_loses_nothing() {
        let five = seating("players=A,B,C,D,E&computers=4");
        assert_eq!(typed(&five.resized(2)), "players=A,B");
        assert_eq!(typed(&five.resized(3).resized(2).resized(6)), "players=A,B,C,D,E,&computers=4");
    }

    #[test]
    fn a_list_fills_seats_from_where_it_is_pasted() {
        for (before, place, list, after) in [
            ("players=4", 0, "A,B,C", "players=A,B,C"),
            ("players=4", 0, "A,B,C,D,E", "players=A,B,C,D,E"),
            ("players=W,X,Y,Z", 1, "A,B", "players=W,A,B,Z"),
            ("players=5&computers=2,5", 0, "A,B", "players=A,B,&computers=3"),
            ("players=W,X", 2, "A,B", "players=W,X,A,B"),
            ("players=4", 0, "A", "players=A,,,"),
            ("players=V,W,X,Y,Z&one-die=1,4", 0, "A,B,C", "players=A,B,C"),
            ("players=W,X,Y&one-die=1", 0, "A,W", "players=A,W&one-die=2"),
            ("players=W,X,Y,Z&one-die=2,4", 1, "A,B", "players=W,A,B,Z&one-die=4"),
        ] {
            let names: Vec<String> = list.split(',').map(String::from).collect();
            assert_eq!(typed(&seating(before).filled(place, &names)), after);
        }
    }

    #[test]
    fn a_name_that_is_too_long_is_kept_and_marked() {
        let seating = Seating::blank(4).filled(0, &["Ada".into(), "é".repeat(25)]);
        assert_eq!((seating.too_long(), seating.seats()[1].name.len()), (vec![1], 50));
    }
}
