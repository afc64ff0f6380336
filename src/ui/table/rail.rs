//! A seat's edge of the felt: its name, standing, hand and score.

use engine::play::scene;

use crate::ui::parts::{Hand, colour, flag, name, standing, token, told};
use crate::ui::prelude::*;

/// A longer name is set smaller, to stay whole on a phone. A token takes the room of three letters.
const SHORT_NAME_CHARS: usize = 10;
const TOKEN_CHARS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rail: scene::Rail,
}

#[component]
pub fn Rail(Props { rail }: &Props) -> Html {
    let is_long = rail.who.name.chars().count() + rail.who.badge.map_or(0, |_| TOKEN_CHARS)
        > SHORT_NAME_CHARS;
    html! {
        <div class="rail" data-colour={colour(rail.who.badge)} data-winner={flag(rail.has_won)} data-perfect={flag(rail.is_perfect)} aria-current={flag(rail.is_thrower)}>
            { token(rail.who.badge) }
            <p class="spoken">{ told(&rail.spoken) }</p>
            <div class="seat" data-long={flag(is_long)} aria-hidden="true">
                <div>{ name(&rail.who) }</div>
                <small>{ &rail.caption }</small>
                <p>{ for rail.standing.iter().map(|own| standing(own, None)) }</p>
            </div>
            <div class="turn">if let Some(hand) = rail.hand { <Hand {hand} /> }</div>
            <b class="score" aria-hidden="true">{ &rail.score }</b>
        </div>
    }
}
