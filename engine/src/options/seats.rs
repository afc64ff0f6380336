//! The `players`, `computers`, `one-die` and `learners` options.

use std::fmt::Display;

use super::{Name, OptionError, OptionErrorKind, Options, Spelled};
use crate::rules::{MAX_NAME_CHARS, Practice, SEAT_COUNTS, Seat, SeatName, SeatSet};

pub fn read(options: &Options, practice: Practice) -> Result<Vec<Seat>, OptionError> {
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
    let learners = match practice {
        Practice::Off => SeatSet::default(),
        _ => read_numbers(options, Name::Learners, count)?,
    };
    if let Some(seat) = learners.iter().find(|&seat| computers.contains(seat)) {
        let number = (seat + 1).to_string();
        return Err(OptionError::new(Name::Learners, OptionErrorKind::ComputerLearner, &number));
    }

    let mut seats: Vec<Seat> = Vec::new();
    for (seat, typed) in names.iter().enumerate() {
        let computer = computers.contains(seat);
        let wanted = match (typed.is_empty(), computer) {
            (false, _) => SeatName::read(typed),
            (true, true) => SeatName::Computer((computers.count() > 1).then_some(seat + 1)),
            (true, false) if computers.count() + 1 == count => SeatName::You,
            (true, false) => SeatName::Player(seat + 1),
        };
        // A name that was made up or numbered must not take one that a later seat typed.
        let is_taken = |name: &SeatName| {
            let spelling = name.to_string();
            seats.iter().any(|earlier| earlier.name == *name)
                || (spelling != *typed && names.contains(&spelling))
        };
        let name = distinct(wanted, is_taken);
        let only_rolls = !computer && learners.count() > 0 && !learners.contains(seat);
        seats.push(Seat { name, computer, one_die: one_die.contains(seat), only_rolls });
    }
    Ok(seats)
}

/// Drops what cannot be shown, and what would reorder the text around the name.
fn tidy(name: &str) -> String {
    let unseen =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.chars().filter(|&c| !unseen(c)).collect::<String>().trim().into()
}

fn distinct(wanted: SeatName, is_taken: impl Fn(&SeatName) -> bool) -> SeatName {
    let stem: String = wanted.to_string().chars().take(MAX_NAME_CHARS - " 40".len()).collect();
    let (mut name, mut number) = (wanted, 1);
    while is_taken(&name) {
        number += 1;
        name = SeatName::read(&format!("{stem} {number}"));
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
    /// The `players` option, if it is a list in which somebody's own name is typed.
    pub fn typed_names(&self) -> Option<&str> {
        let is_typed =
            |name: &str| !name.is_empty() && matches!(SeatName::read(name), SeatName::Typed(_));
        self.get(Name::Players).filter(|list| list.contains(',') && list.split(',').any(is_typed))
    }

    /// A figure has no need of a rival, so one name is enough for it.
    pub fn with_rival(&self) -> Options {
        match self.get(Name::Players) {
            Some(name) if !name.contains(',') && name.parse::<usize>().is_err() => {
                self.with(Name::Players, &format!("{name},"))
            }
            _ => self.clone(),
        }
    }

    /// The same table, with its seats counted rather than named.
    pub fn without_names(&self) -> Options {
        match self.get(Name::Players).map(|players| players.split(',').count()) {
            Some(seats @ 2..) => self.with(Name::Players, &seats.to_string()),
            _ => self.clone(),
        }
    }

    pub fn seating(seats: &[Seat<impl Display>]) -> Options {
        let names: Vec<String> = seats.iter().map(|seat| seat.name.to_string()).collect();
        let mut options = Options::default().with(Name::Players, &names.join(","));
        let (computers, one_die) =
            (SeatSet::of(seats, |seat| seat.computer), SeatSet::of(seats, |seat| seat.one_die));
        // Left out, they are all the people.
        let learners = match seats.iter().any(|seat| !seat.computer && seat.only_rolls) {
            true => SeatSet::of(seats, Seat::is_willing),
            false => SeatSet::default(),
        };
        for (name, listed) in
            [(Name::Computers, computers), (Name::OneDie, one_die), (Name::Learners, learners)]
        {
            if listed.count() > 0 {
                options.set(name, &numbers(listed));
            }
        }
        options
    }

    /// The same rules for other seats.
    pub fn reseated(&self, seats: &[Seat<impl Display>]) -> Options {
        let mut rules = self.filter(|name| !name.is_seating());
        // It may have been asked for only by naming learners.
        if let Ok(practice @ Practice::On) = self.practice() {
            rules.set(Name::Practice, practice.text());
        }
        rules.under(&Options::seating(seats))
    }
}

fn numbers(seats: SeatSet) -> String {
    seats.iter().map(|seat| (seat + 1).to_string()).collect::<Vec<_>>().join(",")
}
