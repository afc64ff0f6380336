//! Keys for the faces of real dice, and for a score in practice.

use yew::prelude::*;

use super::Message;
use crate::play::keys::{CHECK, ERASE};
use crate::rules::Face;
use crate::ui::parts::Die;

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
