//! Keys for the faces of real dice, and for a score in practice.

use std::rc::Rc;

use yew::html::oninput;
use yew::prelude::*;

use super::Message;
use super::board::Board;
use crate::browser::dom;
use crate::play::{Input, Sitting};
use crate::rules::Face;
use crate::ui::die;
use crate::ui::widgets::{Element, button_of, empty, group};

const ERASE: &str = "Backspace";
const CHECK: &str = "Enter";

/// What a key means just now, on the keyboard and on the number pad alike.
pub fn input_for_key(sitting: &Sitting, key: &str) -> Option<Input> {
    let digit = key.chars().next().filter(char::is_ascii_digit);
    if sitting.quiz.wants_score() {
        let mut typed = sitting.quiz.typed.clone();
        match key {
            CHECK => return Some(Input::Check),
            ERASE => drop(typed.pop()),
            _ => typed.push(digit?),
        }
        return Some(Input::Answer(typed));
    }
    match sitting.quiz.asking {
        Some(played) => {
            played.throw.iter().position(|face| Some(face.digit()) == digit).map(Input::Pick)
        }
        None if !sitting.game.setup().real_dice => None,
        None if key == ERASE => Some(Input::TakeBack),
        None => Face::from_digit(digit?).map(Input::Enter),
    }
}

fn key(board: Board, key: String, label: &str, face: Html) -> Html {
    button_of("", face, Some(board.send.reform(move |_| Message::Key(key.clone()))))
        .with("aria-label", label)
}

pub fn faces(board: Board) -> Html {
    let keys = Face::ALL.map(|face| {
        let digit = face.pips().to_string();
        key(board, digit.clone(), &digit, die::face(face, false))
    });
    group("div", "faces", keys.into()).named("group", "Enter each face thrown")
}

pub fn numbers(board: Board) -> Html {
    let keys = ["1", "2", "3", "4", "5", ERASE, "6", "7", "8", "9", "0", CHECK].map(|name| {
        let (label, face) = match name {
            ERASE => ("Erase", "←"),
            CHECK => ("Check", "✓"),
            digit => ("", digit),
        };
        key(board, name.into(), label, face.into())
    });
    group("div", "numbers", keys.into())
}

/// A real text box, but one that leaves a phone's own keyboard down: the pad is there instead.
pub fn answer_box(board: Board, sitting: &Sitting) -> Html {
    let on_input =
        board.send.reform(|event: InputEvent| Message::Play(Input::Answer(dom::value(&event))));
    let answer = empty("input", "answer")
        .with("aria-label", "Score")
        .with("inputmode", "none")
        .with("autocomplete", "off");
    answer
        .edit(&mut |tag| tag.set_value(sitting.quiz.typed.clone()))
        .on(Rc::new(oninput::Wrapper::new(on_input)))
}
