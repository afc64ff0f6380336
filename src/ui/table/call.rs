//! What the thrower is up against. The faces that a last die needs are shown as dice.

use engine::play::{Suspense, scene};

use crate::ui::parts::{Die, flag, spoken, told};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub call: scene::Call,
}

#[component]
pub fn Call(Props { call: scene::Call { words, faces, suspense } }: &Props) -> Html {
    if faces.is_empty() {
        return html! {
            <p class="call" key={words.plain()}>{ told(&words.before) }<b>{ &words.stressed }</b>{ told(&words.after) }</p>
        };
    }
    html! {
        <p class="call needs" key={words.plain()} data-for-match={flag(*suspense == Suspense::Match)}>
            { told(&words.before) }
            { spoken(words.stressed.clone()) }
            <span class="hoped-for" aria-hidden="true">{ for faces.iter().map(|&face| html! { <Die {face} /> }) }</span>
            <b>{ &words.after }</b>
        </p>
    }
}
