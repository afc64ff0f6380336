//! Which die to keep: a sign of what is wanted, and after a wrong pick a tower of counters over each die.

use engine::counting::Tower;
use engine::play::scene::{Question, Spot, lined_up};
use engine::rules::Keep;
use engine::words::hints;

use super::Props;
use crate::ui::parts::flag;
use crate::ui::prelude::*;

#[component]
pub fn Towers(&Props { question: Question { played, misses, .. } }: &Props) -> Html {
    let rules = played.turn.rules;
    let words =
        hints::after(&played, misses).unwrap_or_else(|| say!(practice_keep, keep = rules.keep));
    let towers = Tower::hinted(rules, played.throw, misses);
    let tower = |(Tower { height, crossed }, Spot { x, .. }): (Tower, Spot)| {
        html! {
            <div class="lane" style={format!("--x:{x}%;--y:0%")}>
                <svg class="tower" viewBox={if rules.ace_seven { "0 -70 10 70" } else { "0 -60 10 60" }} preserveAspectRatio="xMidYMax">
                    for level in 0..height {
                        <g transform={format!("translate(5 -{})", 5 + 10 * level)} data-crossed={flag(level < crossed)}>
                            <circle r="4.5" />
                            if level < crossed { <path d="M-3 3 3-3" /> }
                        </g>
                    }
                </svg>
            </div>
        }
    };
    html! {
        <div key={misses} class="asking">
            <h2 class="prompt">{ sign(rules.keep) }<span>{ words }</span></h2>
            <div class="thrown towers" data-asked="true" aria-hidden="true">{ for towers.into_iter().zip(lined_up(played.throw.len())).map(tower) }</div>
        </div>
    }
}

/// Three steps, with a tick on the one that is wanted.
fn sign(keep: Keep) -> Html {
    let (wanted, tick) = match keep {
        Keep::High => (3, "M19.5 4.5l2.5 2.5 4.5-5.5"),
        Keep::Low => (1, "M1.5 18.5l2.5 2.5 4.5-5.5"),
    };
    html! {
        <svg class="wanted" viewBox="0 0 28 31" aria-hidden="true">
            for step in 1..=3 {
                <rect x={(9 * step - 8).to_string()} y={(31 - 7 * step).to_string()} width="8" height={(7 * step).to_string()} rx="1.5" data-wanted={flag(step == wanted)} />
            }
            <path d={tick} />
        </svg>
    }
}
