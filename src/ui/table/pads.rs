//! Keys for the faces of real dice, and for a score in practice.

use engine::play::keys::{CHECK, ERASE};
use engine::rules::Face;

use crate::ui::parts::Die;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FacesProps {
    pub label: AttrValue,
    pub on_key: Callback<String>,
}

#[component]
pub fn Faces(FacesProps { label, on_key }: &FacesProps) -> Html {
    html! {
        <div class="faces" role="group" aria-label={label}>
            for face in Face::ALL {
                <button type="button" onclick={on_key.reform(move |_| face.digit().into())}><Die {face} /></button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub on_key: Callback<String>,
}

#[component]
pub fn Keypad(KeypadProps { on_key }: &KeypadProps) -> Html {
    let key = |key: &'static str| {
        let (label, face) = match key {
            ERASE => (Some(say!(key_erase)), "⌫"),
            CHECK => (Some(say!(key_check)), "✓"),
            digit => (None, digit),
        };
        html! { <button type="button" class="raised" aria-label={label} onclick={on_key.reform(move |_| key.into())}>{ face }</button> }
    };
    html! { <div class="keypad">{ for ["1", "2", "3", "4", "5", ERASE, "6", "7", "8", "9", "0", CHECK].map(key) }</div> }
}
