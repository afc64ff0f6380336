//! Under the felt: the main button or a pad in its place, the tools that some games need, and the quiet line.

use std::rc::Rc;

use yew::prelude::*;

use super::{Message, pads, play};
use crate::play::Input;
use crate::play::scene::{self, Action};
use crate::ui::parts::{button, spoken};
use crate::ui::steady;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: Rc<scene::Controls>,
    pub send: Callback<Message>,
}

#[component]
pub fn Controls(Props { controls, send }: &Props) -> Html {
    let roll = play(send, Input::Roll);
    let (kind, action) = match controls.action {
        Action::Roll { ref label, is_enabled } => ("roll", button("roll primary", label, is_enabled, roll)),
        Action::Faces(ref label) => ("faces", pads::faces(label, send)),
        Action::Keypad => ("keypad", pads::keypad(send)),
        Action::Share { is_enabled } => {
            // Until then, a press here was meant for a throw, and keeps the ending on hold.
            let share = if is_enabled { send.reform(|_| Message::Open("share-match".into())) } else { roll };
            ("share", button("share-match quiet", "Share this match", is_enabled, share))
        }
    };
    steady(html! {
        <div class="controls" data-action={kind}>
            <div class="action"><div key={kind}>{ action }</div></div>
            <div class="tools">
                for tool in &controls.tools {
                    { button("quiet", tool.label, tool.is_enabled, play(send, tool.input.clone())) }
                }
                if let Some(progress) = &controls.progress {
                    <p>{ progress }</p>
                }
            </div>
        </div>
    })
}

#[derive(PartialEq, Properties)]
pub struct QuietLineProps {
    pub line: Rc<scene::QuietLine>,
    pub send: Callback<Message>,
}

#[component]
pub fn QuietLine(QuietLineProps { line, send }: &QuietLineProps) -> Html {
    let is_locked = if line.can_toggle { "false" } else { "true" };
    steady(html! {
        <div class="quiet-line">
            <button type="button" class="toggle" aria-disabled={is_locked} aria-describedby="scoring-hint" title={line.hint} onclick={play(send, Input::ToggleScoring)}>
                <span>{ &line.scoring }</span>
            </button>
            <p id="scoring-hint"><span>{ &line.formula }</span>{ spoken(&format!(". {}", line.hint)) }</p>
            <button type="button" class="details" data-open="details">
                if let Some((percent, aim, owner)) = &line.chance {
                    <span key={format!("{percent}{aim}{owner}")} class="chance"><b>{ percent }</b>{ format!(" {aim} ") }<small>{ owner }</small></span>
                }
                <span class={line.chance.is_some().then_some("spoken")}>{ "Details" }</span>
            </button>
        </div>
    })
}
