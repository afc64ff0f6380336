//! A row of slots, with the dice that a turn has kept.

use engine::play::scene;

use crate::ui::parts::{Die, flag};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hand: scene::Hand,
}

/// The style sheet writes the signs between the slots.
#[component]
pub fn Hand(&Props { hand }: &Props) -> Html {
    let has_bonus = hand.dice.len() > hand.kept;
    let signs = if hand.multiplies {
        "product"
    } else if has_bonus {
        ""
    } else {
        "sum"
    };
    let slot = |place: usize| {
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
    };
    html! { <div class="hand" data-signs={signs}>{ for (0..hand.slots).map(slot) }</div> }
}
