//! Seats as a form holds them: a name may be blank, or too long, and is kept as typed.

use super::Options;
use super::name_list::NameList;
use crate::rules::{MAX_NAME_CHARS, SEAT_COUNTS, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    seats: Vec<Seat>,
    /// Seats that lowering the count took away, which raising it brings back.
    spare: Vec<Seat>,
}

impl Seating {
    pub fn blank(count: usize) -> Seating {
        Seating { seats: vec![Seat::default(); count], spare: Vec::new() }
    }

    /// A name that a seat would have been given anyway is left blank.
    pub fn of(seats: &[Seat]) -> Seating {
        let blank = |seat: &Seat| Seat { name: String::new(), ..*seat };
        let mut seating = Seating { seats: seats.iter().map(blank).collect(), spare: Vec::new() };
        for (place, given) in seating.shown_names().into_iter().enumerate() {
            if seats[place].name != given {
                seating.seats[place].name = seats[place].name.clone();
            }
        }
        seating
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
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
    pub fn shown_names(&self) -> Vec<String> {
        let cut = |seat: &Seat| Seat {
            name: seat.name.trim().chars().take(MAX_NAME_CHARS).collect(),
            ..*seat
        };
        let seats: Vec<Seat> = self.seats.iter().map(cut).collect();
        let seats = Options::seating(&seats).setup().map_or(seats, |setup| setup.seats);
        seats.into_iter().map(|seat| seat.name).collect()
    }

    pub fn resized(&self, count: usize) -> Seating {
        let mut all = [self.seats.clone(), self.spare.clone()].concat();
        all.resize(all.len().max(count), Seat::default());
        Seating { spare: all.split_off(count), seats: all }
    }

    /// Editing the place after the last adds a seat.
    pub fn edited(&self, place: usize, edit: impl FnOnce(&mut Seat)) -> Seating {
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

    /// Fills the seats from `place` on, as a spreadsheet would. Answers also the names left over.
    pub fn filled<'a>(&self, place: usize, list: &'a NameList) -> (Seating, &'a [String]) {
        let (seated, left_over) =
            list.names.split_at(list.names.len().min(SEAT_COUNTS.end() - place));
        let mut seating = self.clone();
        let end = place + seated.len();
        seating.seats.resize(self.seats.len().max(end), Seat::default());
        for (seat, name) in seating.seats[place..].iter_mut().zip(seated) {
            seat.name = name.clone();
        }
        if seated.len() > 1 {
            // A list is of people, and the blank seats after it were only waiting for names.
            seating.seats[place..end].iter_mut().for_each(|seat| seat.computer = false);
            let rest = seating.seats.split_off(end);
            seating.seats.extend(rest.into_iter().filter(|seat| *seat != Seat::default()));
        }
        (seating, left_over)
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
        assert_eq!(seating("").shown_names(), ["You", "Computer"]);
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
            ("players=4", 0, "A,", "players=A,,,"),
        ] {
            assert_eq!(typed(&seating(before).filled(place, &NameList::read(list)).0), after);
        }
    }

    #[test]
    fn names_past_the_last_seat_are_left_over_and_a_long_one_is_kept() {
        let mut names: Vec<String> = (1..=42).map(|number| format!("Pupil {number}")).collect();
        names[2] = "é".repeat(25);
        let list = NameList::read(&names.join("\n"));
        let (seating, left_over) = Seating::blank(4).filled(0, &list);
        assert_eq!(
            (seating.seats().len(), left_over, seating.too_long()),
            (40, &names[40..], vec![2])
        );
        assert_eq!(seating.shown_names()[39], "Pupil 40");
    }
}
