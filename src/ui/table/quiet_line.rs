//! The last line of the table: the scoring toggle, and the live chance that leads to Details.

use engine::play::{Dialog, Input, scene};
use gloo_timers::callback::Timeout;

use crate::ui::parts::{flag, stressed, token, told, unless};
use crate::ui::prelude::*;

const EXPLAINING_MILLIS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub line: scene::QuietLine,
    pub on_input: Callback<Input>,
}

#[component]
pub fn QuietLine(Props { line, on_input }: &Props) -> Html {
    // A tap on the locked toggle puts the reason in the formula's place, for a while.
    let is_explaining = use_state(|| false);
    use_effect_with(is_explaining.clone(), |is_explaining| {
        let explaining = is_explaining.setter();
        let timer =
            is_explaining.then(|| Timeout::new(EXPLAINING_MILLIS, move || explaining.set(false)));
        || drop(timer)
    });
    let onclick = match (line.can_toggle, is_explaining.setter()) {
        (true, _) => on_input.reform(|_| Input::ToggleScoring),
        (false, explaining) => Callback::from(move |_| explaining.set(true)),
    };
    html! {
        <div class="quiet-line">
            <button type="button" class="toggle" aria-disabled={unless(line.can_toggle)} aria-describedby="scoring-hint" title={line.hint.clone()} {onclick}>
                <span>{ &line.scoring }</span>
            </button>
            <span id="scoring-hint" hidden=true>{ &line.hint }</span>
            <p>
                if *is_explaining && !line.can_toggle {
                    <b role="alert">{ &line.hint }</b>
                } else {
                    <span>{ &line.formula }</span>
                }
            </p>
            <button type="button" class="details" data-open="details" onclick={on_input.reform(|_| Input::Open(Dialog::Details))}>
                if let Some((chance, owner)) = &line.chance {
                    <span key={chance.plain()} class="chance">{ stressed(chance) }{ for owner.iter().map(whose) }</span>
                }
                <span data-spoken={flag(line.chance.is_some())}>{ say!(details) }</span>
            </button>
        </div>
    }
}

/// A token says it without naming the seat once more.
fn whose(owner: &scene::Who) -> Html {
    let words = told(&format!(" {}", say!(chance_for, who = owner)));
    html! { <>{ token(owner.badge) }<small data-spoken={flag(owner.badge.is_some())}>{ words }</small></> }
}
