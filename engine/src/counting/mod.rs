//! Counting with a child: a turn's pips, the counters that they become, and the hints that lead there.

mod hints;
mod layout;
#[cfg(test)]
mod tests;

pub use hints::{Hint, Tower};
pub use layout::{Group, Layout};

use crate::look::pip_spots;
use crate::rules::{Bonus, Face, Score, Scoring, Turn};

/// A bonus is counted in this many equal steps: fives for a pair, and tens for three alike.
const BONUS_STEPS: Score = 3;
/// A one that counts seven has six more pips around its own.
const SEVEN: [(i8, i8); 7] = [(0, 0), (-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)];
/// In steps between pips.
const TAP_REACH: f64 = 0.55;

/// One term of a turn's sum: a kept die, or a bonus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    /// Across and down from the middle, in the order that they are counted.
    pub pips: &'static [(i8, i8)],
    /// What each is worth.
    pub each: Score,
}

impl Term {
    fn die(face: Face, value: Score) -> Term {
        let pips = if value == face.pips() { pip_spots(face) } else { &SEVEN };
        Term { pips, each: 1 }
    }

    fn bonus(bonus: Bonus) -> Term {
        let pips = pip_spots(Face::ALL[usize::from(BONUS_STEPS) - 1]);
        Term { pips, each: bonus.worth() / BONUS_STEPS }
    }

    pub fn value(&self) -> Score {
        self.pips.len() as Score * self.each
    }

    pub fn is_bonus(&self) -> bool {
        self.each > 1
    }

    pub fn is_ace(&self) -> bool {
        self.pips == SEVEN
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pip {
    pub term: usize,
    pub place: usize,
}

/// How far a finished turn has been counted.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    turn: Turn,
    terms: Vec<Term>,
    /// In the order that they were counted.
    counted: Vec<Pip>,
    /// Whether the other pips' counters are laid out too, with no numerals.
    is_laid_out: bool,
}

impl Count {
    pub fn new(turn: Turn) -> Count {
        let dice = turn.kept().iter().map(|&face| Term::die(face, turn.rules.value(face)));
        let terms = dice.chain(turn.bonus().map(Term::bonus)).collect();
        Count { turn, terms, counted: Vec::new(), is_laid_out: false }
    }

    pub fn whole(turn: Turn) -> Count {
        Count::new(turn).up_to(usize::MAX)
    }

    /// With so many pips counted, from the first.
    fn up_to(&self, pips: usize) -> Count {
        Count { counted: self.pips().take(pips).collect(), ..self.clone() }
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    fn pips(&self) -> impl Iterator<Item = Pip> {
        let terms = self.terms.iter().enumerate();
        terms.flat_map(|(term, Term { pips, .. })| {
            (0..pips.len()).map(move |place| Pip { term, place })
        })
    }

    pub fn uncounted(&self) -> impl Iterator<Item = Pip> {
        self.pips().filter(|pip| !self.counted.contains(pip))
    }

    /// The place of the term that says how many rows there are.
    pub fn multiplier(&self) -> Option<usize> {
        (self.turn.rules.scoring == Scoring::Multiplication).then(|| self.terms.len() - 1)
    }

    fn multiplies(&self, pip: Pip) -> bool {
        Some(pip.term) == self.multiplier()
    }

    /// No pip is counted twice, and a row is whole before any is copied.
    pub fn with(&self, pip: Pip) -> Count {
        let is_due = |&other: &Pip| other == pip || self.multiplies(pip) && !self.multiplies(other);
        let counted = self.counted.iter().copied().chain(self.uncounted().filter(is_due)).collect();
        Count { counted, ..self.clone() }
    }

    /// The next pip of this term, or else the first that is left.
    pub fn next_from(&self, term: usize) -> Option<Pip> {
        self.uncounted().find(|pip| pip.term == term).or(self.uncounted().next())
    }

    /// The pip that a tap at this place on a face counts: the one under it, or else that die's next.
    pub fn tapped(&self, term: usize, (x, y): (f64, f64)) -> Option<Pip> {
        let is_under = |pip: &Pip| {
            let (across, down) = self.terms[term].pips[pip.place];
            (f64::from(across) - x).hypot(f64::from(down) - y) < TAP_REACH
        };
        let left = || self.uncounted().filter(|pip| pip.term == term);
        left().find(is_under).or(left().next())
    }

    /// What was said at this pip. A multiplier's count rows, from one.
    pub fn numeral(&self, pip: Pip) -> Option<Score> {
        let place = self.counted.iter().position(|&counted| counted == pip)?;
        let alike = self.counted[..=place]
            .iter()
            .filter(|&&other| self.multiplies(other) == self.multiplies(pip));
        Some(alike.map(|other| self.terms[other.term].each).sum())
    }

    pub fn latest(&self) -> Option<Pip> {
        self.counted.last().copied()
    }

    fn rows_counted(&self) -> Score {
        self.counted.iter().filter(|&&pip| self.multiplies(pip)).count() as Score
    }

    /// What the terms come to, before any multiplying.
    pub fn row(&self) -> Score {
        self.terms[..self.multiplier().unwrap_or(self.terms.len())].iter().map(Term::value).sum()
    }

    /// The number that the count has got to.
    pub fn so_far(&self) -> Score {
        match self.rows_counted() {
            0 => self.latest().and_then(|pip| self.numeral(pip)).unwrap_or(0),
            rows => rows * self.row(),
        }
    }
}
