//! Under the felt: the main button or a pad in its place, and the tools that some games need.

use engine::play::scene::{self, Action};
use engine::play::{Dialog, Input};

use super::pads::{Faces, Keypad};
use crate::ui::parts::unless;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: scene::Controls,
    pub on_input: Callback<Input>,
    pub on_key: Callback<String>,
}

#[component]
pub fn Controls(Props { controls, on_input, on_key }: &Props) -> Html {
    // The session hears even of a press that it will ignore.
    let control = |class: &'static str, label: &str, is_enabled: bool, input: Input| {
        let onclick = on_input.reform(move |_| input.clone());
        html! { <button type="button" {class} aria-disabled={unless(is_enabled)} {onclick}>{ label }</button> }
    };
    let (kind, action) = match controls.action {
        Action::Roll { ref label, is_enabled } => {
            ("roll", control("roll primary", label, is_enabled, Input::Roll))
        }
        Action::Faces(ref label) => ("faces", html! { <Faces label={label.clone()} {on_key} /> }),
        Action::Keypad => ("keypad", html! { <Keypad {on_key} /> }),
        Action::Share { is_enabled } => {
            // Until then, a press here was meant for a throw, and keeps the ending on hold.
            let input = if is_enabled { Input::Open(Dialog::Share) } else { Input::Roll };
            ("share", control("quiet", &say!(share_match), is_enabled, input))
        }
    };
    html! {
        <div class="controls" data-action={kind}>
            <div class="action"><div key={kind}>{ action }</div></div>
            <div class="tools">
                for tool in &controls.tools {
                    { control("quiet", &tool.label, tool.is_enabled, tool.input.clone()) }
                }
            </div>
        </div>
    }
}
