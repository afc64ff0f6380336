//! Who won and why, the match at a glance, and the way to the next.

use engine::play::{Input, scene};

use super::standings::{Listing, Standings};
use crate::ui::parts::{flag, scroller, unless};
use crate::ui::prelude::*;

const CONFETTI: usize = 48;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ending: scene::Ending,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Ending(Props { ending, on_input }: &Props) -> Html {
    let at_a_glance = match &ending.standings {
        Some(standings) => scroller(
            say!(final_standings),
            html! { <Standings standings={standings.clone()} listing={Listing::Ranking} /> },
        ),
        // The Round Table says the same to a screen reader.
        None => html! {
            <div class="rounds" aria-hidden="true">
                for &(score, is_better) in ending.rounds.iter().flatten() {
                    <span data-better={flag(is_better)}>{ score.map_or("–".into(), |score| score.to_string()) }</span>
                }
            </div>
        },
    };
    // Evenly down the two sides. Cubes leave remainders with no pattern that the eye can find.
    let piece = |piece: usize| {
        let chance = (piece + 9).pow(3) % 101;
        let from_edge = 1 + chance / 7;
        let x = if piece.is_multiple_of(2) { from_edge } else { 99 - from_edge };
        html! { <i style={format!("--x:{x};--y:{};--angle:{}deg", 3 + piece * 92 / CONFETTI, chance * 47)} /> }
    };
    html! {
        <section class="ending" data-tone={if ending.is_persons_win { "glad" } else { "plain" }}>
            <h2>{ &ending.heading }</h2>
            <p>{ &ending.reason }</p>
            { at_a_glance }
            <small>{ ending.notes.join(" ") }</small>
            <button type="button" class="primary" aria-disabled={unless(ending.can_leave)} onclick={on_input.reform(|_| Input::NewMatch)}>
                { say!(new_match) }
            </button>
            <div class="confetti">{ for (0..if ending.is_persons_win { CONFETTI } else { 0 }).map(piece) }</div>
        </section>
    }
}
