//! The dice of a throw, as solids on the felt.

use std::rc::Rc;

use yew::prelude::*;

use super::{Message, play};
use crate::browser::dom;
use crate::play::Input;
use crate::play::scene::{self, Die, Motion, Spot};
use crate::ui::parts::Cube;
use crate::ui::steady;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub thrown: Rc<scene::Thrown>,
    pub send: Callback<Message>,
}

#[component]
pub fn Thrown(Props { thrown, send }: &Props) -> Html {
    // Only the layout knows how far a kept die has to slide.
    let is_leaving = thrown.dice.iter().any(|die| die.is_leaving);
    use_effect_with((thrown.seed, is_leaving), |_| dom::aim(".leaving .solid", ".arriving"));

    let is_told = !matches!(thrown.motion, Motion::Ready | Motion::Flying);
    let die = |&Die { face, place, spot, is_leaving }: &Die| {
        let style = spot.map(|Spot { x, y, turn }| format!("--x:{x}%;--y:{y}%;--turn:{turn}deg"));
        let name = (is_told && !is_leaving).then(|| face.pips().to_string());
        let role = name.is_some().then_some("img");
        // Every throw gets new elements, which starts their animations.
        html! {
            <div key={format!("{} {place}", thrown.seed)} class={if is_leaving { "lane leaving" } else { "lane" }} {style}>
                <div class="solid" {role} aria-label={name}><Cube top={face} /></div>
                if thrown.is_choice {
                    <button type="button" class="pick" aria-label={format!("Keep {}", face.pips())} onclick={play(send, Input::Pick(place))} />
                }
            </div>
        }
    };
    let class = classes!("thrown", thrown.from_far.then_some("from-far"), thrown.is_lit.then_some("lit"));
    steady(html! { <div {class}>{ for thrown.dice.iter().map(die) }</div> })
}
