//! Keys for the faces of real dice, and for a score in practice.

use yew::prelude::*;

use super::Message;
use crate::options::plain_digit;
use crate::play::{Input, Sitting};
use crate::rules::Face;
use crate::ui::parts::Die;

const ERASE: &str = "Backspace";
const CHECK: &str = "Enter";

/// What a key means just now, on the keyboard and on the number pad alike.
pub fn input_for_key(sitting: &Sitting, key: &str) -> Option<Input> {
    let digit = key.chars().next().map(plain_digit).filter(char::is_ascii_digit);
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

fn key(key: String, label: Option<AttrValue>, face: Html, send: &Callback<Message>) -> Html {
    let onclick = send.reform(move |_| Message::Key(key.clone()));
    html! { <button type="button" aria-label={label} {onclick}>{ face }</button> }
}

pub fn faces(label: &str, send: &Callback<Message>) -> Html {
    let face_key = |face: Face| key(face.digit().into(), None, html! { <Die {face} /> }, send);
    html! {
        <div class="faces" role="group" aria-label={format!("{label}, and enter each face")}>{ for Face::ALL.map(face_key) }</div>
    }
}

pub fn keypad(send: &Callback<Message>) -> Html {
    let keys = ["1", "2", "3", "4", "5", ERASE, "6", "7", "8", "9", "0", CHECK].map(|name| {
        let (label, face) = match name {
            ERASE => (Some("Erase".into()), "⌫"),
            CHECK => (Some("Check".into()), "✓"),
            digit => (None, digit),
        };
        key(name.into(), label, face.into(), send)
    });
    html! { <div class="keypad">{ for keys }</div> }
}
