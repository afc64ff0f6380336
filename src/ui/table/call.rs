//! What the thrower is up against. The faces that a last die needs are shown as dice.

use engine::play::{Suspense, scene};

use crate::ui::parts::{Die, flag, told};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub call: scene::Call,
}

#[component]
pub fn Call(Props { call: scene::Call { words, faces, suspense } }: &Props) -> Html {
    html! {
        <div class="call" key={words.plain()}>
            if faces.is_empty() {
                <p>{ told(&words.before) }<b>{ &words.stressed }</b>{ told(&words.after) }</p>
            } else {
                // Its parts would be read out one by one.
                <p class="spoken">{ told(&words.plain()) }</p>
                <p class="needs" aria-hidden="true" data-for-match={flag(*suspense == Suspense::Match)}>
                    { told(&words.before) }
                    <span class="hoped-for">{ for faces.iter().map(|&face| html! { <Die {face} /> }) }</span>
                    <b>{ &words.after }</b>
                </p>
            }
        </div>
    }
}
