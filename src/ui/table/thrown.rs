//! The dice of a throw, as solids on the felt.

use yew::prelude::*;

use super::{Message, play};
use crate::play::Input;
use crate::play::scene::{self, Die, Motion, Spot};
use crate::ui::parts::{cube, flag};

pub fn thrown(thrown: &scene::Thrown, send: &Callback<Message>) -> Html {
    let is_told = !matches!(thrown.motion, Motion::Ready | Motion::Flying);
    let die = |&Die { face, place, spot, is_leaving }: &Die| {
        let style = spot.map(|Spot { x, y, turn }| format!("--x:{x}%;--y:{y}%;--turn:{turn}deg"));
        let name = (is_told && !is_leaving).then(|| face.pips().to_string());
        let role = name.is_some().then_some("img");
        // Every throw gets new elements, which starts their animations.
        html! {
            <div key={format!("{} {place}", thrown.seed)} class="lane" data-leaving={flag(is_leaving)} {style}>
                <div class="solid" {role} aria-label={name}>{ cube(face) }</div>
                if thrown.is_choice {
                    <button type="button" class="pick" aria-label={format!("Keep {}", face.pips())} onclick={play(send, Input::Pick(place))} />
                }
            </div>
        }
    };
    html! {
        <div class="thrown" data-from-far={flag(thrown.from_far)} data-lit={flag(thrown.is_lit)}>
            { for thrown.dice.iter().map(die) }
        </div>
    }
}
