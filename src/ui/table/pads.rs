//! Keys for the faces of real dice, and for a score in practice.

use yew::prelude::*;

use super::Message;
use super::board::Board;
use crate::browser::dom;
use crate::play::{Input, Sitting};
use crate::rules::Face;
use crate::ui::die;
use crate::ui::widgets::group;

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

fn key(board: Board, key: String, label: Option<String>, face: Html) -> Html {
    let onclick = board.send.reform(move |_| Message::Key(key.clone()));
    html! { <button type="button" aria-label={label} {onclick}>{ face }</button> }
}

pub fn faces(board: Board) -> Html {
    let keys = Face::ALL.map(|face| {
        let digit = face.pips().to_string();
        key(board, digit.clone(), Some(digit), die::face(face, false))
    });
    html! { <div class="faces" role="group" aria-label="Enter each face thrown">{ for keys }</div> }
}

pub fn numbers(board: Board) -> Html {
    let keys = ["1", "2", "3", "4", "5", ERASE, "6", "7", "8", "9", "0", CHECK].map(|name| {
        let (label, face) = match name {
            ERASE => (Some("Erase".into()), "←"),
            CHECK => (Some("Check".into()), "✓"),
            digit => (None, digit),
        };
        key(board, name.into(), label, face.into())
    });
    group("div", "numbers", keys.into())
}

/// A real text box, but one that leaves a phone's own keyboard down: the pad is there instead.
pub fn answer_box(board: Board, sitting: &Sitting) -> Html {
    let oninput =
        board.send.reform(|event: InputEvent| Message::Play(Input::Answer(dom::value(&event))));
    html! {
        <input class="answer" aria-label="Score" inputmode="none" autocomplete="off" value={sitting.quiz.typed.clone()} {oninput} />
    }
}
