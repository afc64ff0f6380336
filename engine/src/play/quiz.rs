//! Practice: a throw is held back from the match until the player has worked it out.

use crate::game::{Played, Stage};
use crate::options::plain_digit;
use crate::rules::Setup;

/// No score has more digits.
const ANSWER_DIGITS: usize = 3;

/// A right answer, which is praised until the next throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// The place in the throw of the die that the player chose.
    Pick(usize),
    Score,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    /// The throw in question, and the turn as it will leave it.
    pub asking: Option<Played>,
    pub misses: u64,
    pub typed: String,
    pub praise: Option<Praise>,
    /// By seat.
    pub right: Vec<u64>,
    pub asked: Vec<u64>,
}

pub fn is_question(setup: &Setup, played: &Played) -> bool {
    let has_question = match played.turn.is_over() {
        true => setup.works_out_scores(played.seat),
        false => setup.is_learner(played.seat) && played.throw.len() > 1,
    };
    played.stage != Stage::RollOff && has_question
}

impl Quiz {
    pub fn new(seats: usize) -> Quiz {
        Quiz {
            asking: None,
            misses: 0,
            typed: String::new(),
            praise: None,
            right: vec![0; seats],
            asked: vec![0; seats],
        }
    }

    /// A turn's last throw asks for the score, and the others ask which die to keep.
    pub fn wants_score(&self) -> bool {
        self.asking.is_some_and(|played| played.turn.is_over())
    }

    pub fn wants_pick(&self) -> bool {
        self.asking.is_some() && !self.wants_score()
    }

    pub fn set_typed(&mut self, text: &str) {
        self.typed = text
            .chars()
            .map(plain_digit)
            .filter(char::is_ascii_digit)
            .take(ANSWER_DIGITS)
            .collect();
    }

    /// Whether the picked die, or else the typed score, is right. None if it answers nothing.
    ///
    /// The seat has got through `passed` questions. Only the first answer to the next one counts,
    /// even if its throw is taken back and it is asked again.
    pub fn mark(&mut self, pick: Option<usize>, passed: u64) -> Option<bool> {
        let played = self.asking?;
        let right = match pick {
            Some(place) if self.wants_pick() => {
                Some(played.throw.get(place)?) == played.turn.kept().last()
            }
            None if self.wants_score() => {
                self.typed.parse::<usize>().ok()? == usize::from(played.turn.total())
            }
            _ => return None,
        };
        self.typed.clear();
        if self.asked[played.seat] <= passed {
            self.asked[played.seat] += 1;
            self.right[played.seat] =
                self.right[played.seat].saturating_add((right && self.misses == 0).into());
        }
        if right {
            self.asking = None;
            self.praise = Some(pick.map_or(Praise::Score, Praise::Pick));
        } else {
            self.misses = self.misses.saturating_add(1);
        }
        Some(right)
    }
}
