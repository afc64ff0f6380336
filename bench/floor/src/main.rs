//! One button that draws a random byte and stores it, with Trunk's defaults.

use gloo_storage::{LocalStorage, Storage};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Saved {
    byte: Option<u8>,
}

#[component]
fn Floor() -> Html {
    let saved = use_state(|| LocalStorage::get::<Saved>("floor").unwrap_or_default());
    let shown = saved.byte;
    let onclick = move |_| {
        let mut bytes = [0];
        let next = Saved { byte: getrandom::fill(&mut bytes).ok().map(|()| bytes[0]) };
        let _ = LocalStorage::set("floor", &next);
        saved.set(next);
    };
    html! {
        <>
            <button class="roll" {onclick}>{ "Roll" }</button>
            if let Some(byte) = shown { <output>{ byte }</output> }
        </>
    }
}

fn main() {
    yew::Renderer::<Floor>::new().render();
}
