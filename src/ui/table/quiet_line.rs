//! The last line of the table: the scoring toggle, and the live chance that leads to Details.

use engine::play::{Dialog, Input, scene};

use crate::ui::parts::{flag, spoken, stressed, unless};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub line: scene::QuietLine,
    pub on_input: Callback<Input>,
}

#[component]
pub fn QuietLine(Props { line, on_input }: &Props) -> Html {
    html! {
        <div class="quiet-line">
            <button type="button" class="toggle" aria-disabled={unless(line.can_toggle)} aria-describedby="scoring-hint" title={line.hint.clone()} onclick={on_input.reform(|_| Input::ToggleScoring)}>
                <span>{ &line.scoring }</span>
            </button>
            <p id="scoring-hint"><span>{ &line.formula }</span>{ spoken(format!(". {}", line.hint)) }</p>
            <button type="button" class="details" data-open="details" onclick={on_input.reform(|_| Input::Open(Dialog::Details))}>
                if let Some((chance, owner)) = &line.chance {
                    <span key={chance.plain() + owner} class="chance">{ stressed(chance) }{ " " }<small>{ owner }</small></span>
                }
                <span data-spoken={flag(line.chance.is_some())}>{ say!(details) }</span>
            </button>
        </div>
    }
}
