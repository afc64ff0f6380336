//! What a key means just now, on the keyboard and on the number pad alike.

use super::{Input, Session};
use crate::options::plain_digit;
use crate::rules::Face;

pub const ERASE: &str = "Backspace";
pub const CHECK: &str = "Enter";

impl Session {
    /// `key` is as browsers name it.
    pub fn input_for_key(&self, key: &str) -> Option<Input> {
        let sitting = self.sitting()?;
        let digit = key.chars().next().map(plain_digit).filter(char::is_ascii_digit);
        if sitting.quiz().wants_score() {
            let mut typed = sitting.quiz().typed.clone();
            match key {
                CHECK => return Some(Input::Check),
                ERASE => drop(typed.pop()),
                _ => typed.push(digit?),
            }
            return Some(Input::Answer(typed));
        }
        match sitting.quiz().asking {
            Some(played) => {
                played.throw.iter().position(|face| Some(face.digit()) == digit).map(Input::Pick)
            }
            None if !sitting.game().setup().real_dice => None,
            None if key == ERASE => Some(Input::TakeBack),
            None => Face::from_digit(digit?).map(Input::Enter),
        }
    }
}
