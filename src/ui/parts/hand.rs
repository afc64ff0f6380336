//! A row of slots, with the dice that a turn has kept.

use engine::play::scene;

use super::{Die, flag};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hand: scene::Hand,
    /// A product always has its signs, since its dice alone would not explain its score.
    #[prop_or_default]
    pub has_signs: bool,
}

#[component]
pub fn Hand(&Props { hand, has_signs }: &Props) -> Html {
    let has_bonus = hand.dice.len() > hand.kept;
    let has_signs = hand.multiplies || has_signs && !has_bonus;
    html! {
        <div class="hand" data-product={flag(hand.multiplies)}>
            for place in 0..hand.slots {
                <>
                    if let Some(sign) = sign_before(place, hand.slots, hand.multiplies).filter(|_| has_signs) {
                        <span class="sign" aria-hidden="true">{ sign }</span>
                    }
                    { slot(hand, place) }
                </>
            }
        </div>
    }
}

pub fn sign_before(place: usize, terms: usize, multiplies: bool) -> Option<&'static str> {
    let has_brackets = multiplies && terms > 2;
    match place {
        0 => has_brackets.then_some("("),
        _ if multiplies && place + 1 == terms => Some(if has_brackets { ")×" } else { "×" }),
        _ => Some("+"),
    }
}

fn slot(hand: scene::Hand, place: usize) -> Html {
    let face = hand.dice.get(place).copied();
    let is_arriving = face.is_some() && place + hand.arriving >= hand.dice.len();
    let is_seven = hand.ace_seven && face.is_some_and(|face| face.pips() == 1);
    html! {
        <span class="slot" data-arriving={flag(is_arriving)} data-seven={flag(is_seven)}>
            if let Some(face) = face {
                <Die {face} is_kept={place < hand.kept} />
            }
        </span>
    }
}
