//! A seat's edge of the felt: its name, standing, hand and score.

use engine::play::scene;

use super::hand::Hand;
use super::standings::Standing;
use crate::ui::parts::flag;
use crate::ui::prelude::*;

/// A longer name is set smaller, to stay whole on a phone.
const SHORT_NAME_CHARS: usize = 11;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rail: scene::Rail,
}

#[component]
pub fn Rail(Props { rail }: &Props) -> Html {
    let is_long = rail.name.chars().count() > SHORT_NAME_CHARS;
    html! {
        <div class="rail" data-winner={flag(rail.has_won)} aria-current={flag(rail.is_thrower)}>
            <div class="seat">
                <small>{ &rail.caption }</small>
                <bdi data-long={flag(is_long)}>{ &rail.name }</bdi>
                <p>if let Some(standing) = rail.standing.clone() { <Standing {standing} /> }</p>
            </div>
            <div class="turn">if let Some(hand) = rail.hand { <Hand {hand} /> }</div>
            <b class="score">{ &rail.score }</b>
        </div>
    }
}
