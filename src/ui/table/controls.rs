//! Under the felt: the main button or a pad in its place, the tools that some games need, and the quiet line.

use yew::prelude::*;

use super::{Message, pads, play};
use crate::bridge::{Dialog, Reply};
use crate::play::Input;
use crate::play::scene::{self, Action};
use crate::ui::parts::{flag, spoken, unless};

pub fn controls(controls: &scene::Controls, send: &Callback<Message>) -> Html {
    let roll = play(send, Input::Roll);
    let (kind, action) = match controls.action {
        Action::Roll { ref label, is_enabled } => (
            "roll",
            html! { <button type="button" class="roll primary" aria-disabled={unless(is_enabled)} onclick={roll}>{ label }</button> },
        ),
        Action::Faces(ref label) => ("faces", pads::faces(label, send)),
        Action::Keypad => ("keypad", pads::keypad(send)),
        Action::Share { is_enabled } => {
            // Until then, a press here was meant for a throw, and keeps the ending on hold.
            let share = if is_enabled {
                play(send, Input::Reply(Reply::Open(Dialog::Share)))
            } else {
                roll
            };
            ("share", quiet_button("Share this match", is_enabled, share))
        }
    };
    html! {
        <div class="controls" data-action={kind}>
            <div class="action"><div key={kind}>{ action }</div></div>
            <div class="tools">
                for tool in &controls.tools {
                    { quiet_button(tool.label, tool.is_enabled, play(send, tool.input.clone())) }
                }
            </div>
        </div>
    }
}

pub fn quiet_button(label: &'static str, is_enabled: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="quiet" aria-disabled={unless(is_enabled)} {onclick}>{ label }</button> }
}

pub fn quiet_line(line: &scene::QuietLine, send: &Callback<Message>) -> Html {
    html! {
        <div class="quiet-line">
            <button type="button" class="toggle" aria-disabled={unless(line.can_toggle)} aria-describedby="scoring-hint" title={line.hint} onclick={play(send, Input::ToggleScoring)}>
                <span>{ &line.scoring }</span>
            </button>
            <p id="scoring-hint"><span>{ &line.formula }</span>{ spoken(&format!(". {}", line.hint)) }</p>
            <button type="button" class="details" data-open="details">
                if let Some((percent, aim, owner)) = &line.chance {
                    <span key={format!("{percent}{aim}{owner}")} class="chance"><b>{ percent }</b>{ format!(" {aim} ") }<small>{ owner }</small></span>
                }
                <span data-spoken={flag(line.chance.is_some())}>{ "Details" }</span>
            </button>
        </div>
    }
}
