//! In practice: what the felt asks.

use super::dice::Hand;
use super::{Centre, Scene};
use crate::game::Played;
use crate::rules::Bonus;
use crate::say;
use crate::words::{hints, numbers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// The throw, and the turn as it leaves it.
    pub played: Played,
    pub misses: u64,
    pub is_solved: bool,
    /// How many dice are still sliding in.
    pub arriving: usize,
}

/// A score to work out.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    pub question: Question,
    /// Up to its equals sign.
    pub words: String,
    pub typed: String,
}

impl Sum {
    pub(super) fn new(question: Question, typed: String) -> Sum {
        let words = match question.played.turn.bonus() {
            Some(Bonus::ThreeAlike) => say!(practice_three_alike_equals),
            _ => numbers::sum(&question.played.turn) + " =",
        };
        Sum { question, words, typed }
    }

    pub fn hand(&self) -> Hand {
        let Question { played, arriving, .. } = self.question;
        Hand { arriving, ..Hand::new(played.turn.rules, Some(played)) }
    }
}

impl Scene {
    /// Puts the felt's pictures into words. It is for whatever draws them, since neither is there at the first roll.
    pub fn tell_of_pictures(&mut self) {
        let (Centre::Pick(question) | Centre::Sum(Sum { question, .. })) = &self.felt.centre else {
            return;
        };
        match hints::after(&question.played, question.misses) {
            _ if question.is_solved => {}
            Some(hint) => self.message.add(hint),
            None if question.played.turn.is_over() => self.message.add_shown(say!(practice_tap)),
            None => {}
        }
    }
}
