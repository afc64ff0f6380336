//! One whole turn, throw by throw.

use crate::options::{Link, Name, OptionError, OptionErrorKind, Options};
use crate::rules::{Face, Throw, Turn};
use crate::say;
use crate::words::direction;
use crate::words::{figures as words, numbers};

/// Each throw of the example takes as many of its faces as it needs.
const EXAMPLE: [[usize; 4]; 4] = [[4, 6, 2, 3], [5, 1, 3, 3], [3, 2, 2, 2], [4, 4, 4, 4]];

#[derive(Clone, Debug, PartialEq)]
pub struct WorkedTurn {
    pub start: Turn,
    pub throws: Vec<WorkedThrow>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkedThrow {
    pub dice: Throw,
    /// The turn as this throw left it.
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Yes,
    No,
    /// It scores with the others of its throw.
    Bonus,
}

/// How far a turn has been played through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// Only the places for its dice.
    Nothing,
    /// The throw at this place is in the air.
    Flying(usize),
    Landed(usize),
    Whole,
}

impl Showing {
    /// How many throws can be read.
    pub fn landed(self) -> usize {
        match self {
            Showing::Nothing => 0,
            Showing::Flying(place) => place,
            Showing::Landed(place) => place + 1,
            Showing::Whole => usize::MAX,
        }
    }
}

impl WorkedTurn {
    pub fn of(start: Turn, faces: &[Face]) -> Result<WorkedTurn, OptionError> {
        let (mut turn, mut throws, mut due) = (start, Vec::new(), 0);
        while !turn.is_over() {
            // Short of faces, it plays on with unlike ones, to say how many there should have been.
            let size = turn.dice_due();
            let dice = Throw::of(faces.get(due..due + size).unwrap_or(&Face::ALL[..size]));
            (turn, due) = (turn.after(&dice), due + size);
            throws.push(WorkedThrow { dice, turn });
        }
        if due != faces.len() {
            let kind = OptionErrorKind::NotOneTurn { due, given: faces.len() };
            return Err(OptionError::new(Name::Throws, kind, ""));
        }
        Ok(WorkedTurn { start, throws })
    }

    /// That in the `throws` of some options, if they hold one whole turn.
    pub fn read(options: &str) -> Option<WorkedTurn> {
        let Link { setup, faces, .. } = Link::read(&Options::parse(options)).ok()?;
        WorkedTurn::of(setup.new_turn(0), &faces).ok()
    }

    /// What [`WorkedTurn::read`] takes for this turn.
    pub fn options(&self) -> Options {
        let throws: Vec<String> = self.throws.iter().map(|throw| throw.dice.digits()).collect();
        Options::of_turn(self.start).with(Name::Throws, &throws.join("-"))
    }

    /// An ordinary turn under any rules: it earns no bonus.
    pub fn example(start: Turn) -> WorkedTurn {
        let mut turn = start;
        let throws = EXAMPLE[..start.rules.dice].iter().map(|pips| {
            let dice = Throw::of(&pips.map(|pips| Face::ALL[pips - 1])[..turn.dice_due()]);
            turn = turn.after(&dice);
            WorkedThrow { dice, turn }
        });
        WorkedTurn { start, throws: throws.collect() }
    }

    /// The sum after so many throws.
    pub fn arithmetic(&self, throws: usize) -> String {
        let so_far = self.throws.iter().take(throws).next_back();
        words::arithmetic(so_far.map_or(&self.start, |throw| &throw.turn))
    }

    pub fn dice_count(&self) -> usize {
        self.throws.iter().map(|throw| throw.dice.len()).sum()
    }

    /// The throw at `place` in words, with the sum if it is the last.
    pub fn told(&self, place: usize) -> String {
        let (throw, count) = (self.throws[place], self.throws.len());
        let sum = if place + 1 == count { self.arithmetic(count) } else { String::new() };
        let told = say!(throw_told, faces = numbers::faces(&throw.dice), caption = throw.caption());
        format!("{told} {}", direction::in_sentence(sum))
    }

    pub fn in_words(&self) -> String {
        (0..self.throws.len()).map(|place| self.told(place)).collect()
    }
}

impl WorkedThrow {
    pub fn faces(&self) -> impl Iterator<Item = (Face, Kept)> {
        let best = self.turn.rules.best_die(&self.dice);
        self.dice.iter().enumerate().map(move |(place, &face)| match self.turn.bonus() {
            Some(_) => (face, Kept::Bonus),
            None => (face, if place == best { Kept::Yes } else { Kept::No }),
        })
    }

    pub fn caption(&self) -> String {
        words::kept(&self.turn)
    }
}
