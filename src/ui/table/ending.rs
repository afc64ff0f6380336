//! Who won and why, the match at a glance, and the way to the next.

use yew::prelude::*;

use super::standings::{Listing, Standings};
use super::{Message, play};
use crate::play::{Input, scene};
use crate::text::joined;
use crate::ui::parts::{flag, scroller, unless};

const CONFETTI: usize = 48;

pub fn ending(ending: &scene::Ending, send: &Callback<Message>) -> Html {
    let at_a_glance = match &ending.standings {
        Some(standings) => scroller(
            "Final standings",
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
            <small>{ joined(&ending.notes, " ") }</small>
            <button type="button" class="primary" aria-disabled={unless(ending.can_leave)} onclick={play(send, Input::NewMatch)}>
                { "New match" }
            </button>
            <div class="confetti">{ for (0..if ending.is_persons_win { CONFETTI } else { 0 }).map(piece) }</div>
        </section>
    }
}
