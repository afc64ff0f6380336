//! Under the felt: the main button or a pad in its place, and the tools that some games need.

use engine::play::Input;
use engine::play::scene::{self, Action, Tool};

use super::pads::{Faces, Keypad};
use crate::ui::parts::{colour, token, unless};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: scene::Controls,
    pub on_input: Callback<Input>,
    pub on_key: Callback<String>,
}

/// The session hears even of a press that it will ignore.
pub fn control(class: &'static str, tool: &Tool, on_input: &Callback<Input>) -> Html {
    let input = tool.input.clone();
    let onclick = on_input.reform(move |_| input.clone());
    html! { <button type="button" {class} aria-disabled={unless(tool.is_enabled)} {onclick}>{ &tool.label }</button> }
}

#[component]
pub fn Controls(Props { controls, on_input, on_key }: &Props) -> Html {
    // Roll and New match are one element, which so keeps the focus from match to match.
    let main = |class: &'static str, label: String, is_enabled: bool, input: Input| {
        let onclick = on_input.reform(move |_| input.clone());
        html! {
            <button type="button" {class} aria-disabled={unless(is_enabled)} {onclick}>
                if controls.badge.is_some() { { token(controls.badge) } }
                <span key={label.clone()}>{ label }</span>
            </button>
        }
    };
    let (kind, action) = match controls.action.clone() {
        Action::Roll { label, is_enabled } => {
            ("button", main("roll primary", label, is_enabled, Input::Roll))
        }
        Action::NewMatch { is_enabled } => {
            ("button", main("new-match primary", say!(new_match), is_enabled, Input::NewMatch))
        }
        Action::Faces(label) => ("faces", html! { <Faces {label} {on_key} /> }),
        Action::Keypad => ("keypad", html! { <Keypad {on_key} /> }),
    };
    html! {
        <div class="controls" data-action={kind}>
            <div class="action" data-colour={colour(controls.badge)}><div key={kind}>{ action }</div></div>
            <div class="tools">{ for controls.tools.iter().map(|tool| control("quiet", tool, on_input)) }</div>
        </div>
    }
}
