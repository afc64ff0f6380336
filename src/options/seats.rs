//! The `players`, `computers` and `one-die` options.

use super::{Name, OptionError, OptionErrorKind, Options};
use crate::rules::{MAX_NAME_CHARS, SEAT_COUNTS, Seat, SeatSet};
use crate::text::joined;

pub fn read(options: &Options) -> Result<Vec<Seat>, OptionError> {
    let given = options.get(Name::Players).unwrap_or_default();
    let counted = given.parse::<usize>().ok();
    let count = counted.unwrap_or_else(|| given.split(',').count());
    if !SEAT_COUNTS.contains(&count) {
        return Err(OptionError::new(Name::Players, OptionErrorKind::SeatCount, given));
    }
    let names: Vec<String> = match counted {
        Some(_) => vec![String::new(); count],
        None => given.split(',').map(tidy).collect(),
    };
    if let Some(long) = names.iter().find(|name| name.chars().count() > MAX_NAME_CHARS) {
        return Err(OptionError::new(Name::Players, OptionErrorKind::LongName, long));
    }
    let computers = read_numbers(options, Name::Computers, count)?;
    let one_die = read_numbers(options, Name::OneDie, count)?;

    let mut seats: Vec<Seat> = Vec::new();
    for (seat, typed) in names.iter().enumerate() {
        let computer = computers.contains(seat);
        let wanted = match (typed.is_empty(), computer) {
            (false, _) => typed.clone(),
            (true, true) if computers.count() == 1 => Seat::COMPUTER.into(),
            (true, true) => format!("{} {}", Seat::COMPUTER, seat + 1),
            (true, false) if computers.count() + 1 == count => Seat::YOU.into(),
            (true, false) => format!("Player {}", seat + 1),
        };
        // A name that was made up or numbered must not take one that a later seat typed.
        let taken = |name: &str| {
            seats.iter().any(|earlier| earlier.name == name)
                || (name != typed && names.iter().any(|other| other == name))
        };
        seats.push(Seat {
            name: distinct(&wanted, &taken),
            computer,
            one_die: one_die.contains(seat),
        });
    }
    Ok(seats)
}

/// Drops what cannot be shown, and what would reorder the text around the name.
fn tidy(name: &str) -> String {
    let unseen =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.chars().filter(|&c| !unseen(c)).collect::<String>().trim().into()
}

fn distinct(wanted: &str, taken: &dyn Fn(&str) -> bool) -> String {
    let (mut name, mut number) = (wanted.to_string(), 1);
    while taken(&name) {
        number += 1;
        let stem: String = wanted.chars().take(MAX_NAME_CHARS - " 40".len()).collect();
        name = format!("{stem} {number}");
    }
    name
}

fn read_numbers(options: &Options, name: Name, seats: usize) -> Result<SeatSet, OptionError> {
    let mut chosen = SeatSet::default();
    for given in options.get(name).unwrap_or_default().split(',').map(str::trim) {
        match given.parse::<usize>() {
            Ok(number) if (1..=seats).contains(&number) => chosen = chosen.with(number - 1),
            _ if given.is_empty() => {}
            _ => return Err(OptionError::new(name, OptionErrorKind::SeatNumber { seats }, given)),
        }
    }
    Ok(chosen)
}

impl Options {
    /// The same table, with its seats counted rather than named.
    pub fn without_names(&self) -> Options {
        match self.get(Name::Players).map(|players| players.split(',').count()) {
            Some(seats @ 2..) => self.with(Name::Players, &seats.to_string()),
            _ => self.clone(),
        }
    }

    pub fn seating(seats: &[Seat]) -> Options {
        let names = joined(seats.iter().map(|seat| &seat.name), ",");
        let mut options = Options::default().with(Name::Players, &names);
        let (computers, one_die) =
            (SeatSet::of(seats, |seat| seat.computer), SeatSet::of(seats, |seat| seat.one_die));
        for (name, listed) in [(Name::Computers, computers), (Name::OneDie, one_die)] {
            if listed.count() > 0 {
                options.set(name, &numbers(listed));
            }
        }
        options
    }

    /// The same rules for other seats.
    pub fn reseated(&self, seats: &[Seat]) -> Options {
        self.filter(&|name| !name.is_seating()).under(&Options::seating(seats))
    }
}

pub fn numbers(seats: SeatSet) -> String {
    joined(seats.iter().map(|seat| (seat + 1).to_string()), ",")
}
