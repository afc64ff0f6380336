//! The whole play screen, put together from its parts.

use std::rc::Rc;

use yew::prelude::*;

use super::Message;
use super::controls::{Controls, QuietLine};
use super::felt::Felt;
use super::lines::{Log, MessageLine};
use super::standings::{Listing, Standings};
use super::status_bar::StatusBar;
use crate::browser::dom;
use crate::play::scene::{Scene, TableSize};
use crate::ui::parts::{CrowdTable, RoundTable, alert, scroller};
use crate::ui::steady;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub send: Callback<Message>,
}

#[component]
pub fn Board(Props { scene, send }: &Props) -> Html {
    let (size, glance, whole) = match scene.size {
        TableSize::Pair => ("pair", Listing::Seats, Listing::Seats),
        TableSize::Group => ("group", Listing::Seats, Listing::Seats),
        TableSize::Crowd => ("crowd", Listing::Leaders, Listing::Ranking),
    };
    let standings = |listing| match &scene.standings {
        Some(standings) => html! { <Standings standings={standings.clone()} {listing} /> },
        None => Html::default(),
    };
    let (scores, setup) = (scene.scores.clone(), &scene.scores.setup);
    let seats = 0..setup.seats.len();
    use_effect_with(scores.latest, |&latest| {
        // The headings come first, in the row and in the column.
        let Some((round, seat)) = latest else { return };
        let cell = |row: usize, column: usize| format!("tbody>:nth-child({})>:nth-child({})", row + 1, column + 2);
        dom::reveal(".scores", &format!(".scores:not(.across) {},.across {}", cell(round, seat), cell(seat, round)));
    });
    let round_table = match scene.size {
        TableSize::Crowd => scroller("scores across", "Scores", html! { <CrowdTable {scores} {seats} /> }),
        _ => scroller("scores", "Scores", html! { <RoundTable {scores} {seats} /> }),
    };
    steady(html! {
        <div class="board" data-size={size} data-seats={setup.seats.len().to_string()} data-dice={setup.rules.turn().dice.to_string()}>
            <div class="stage">
                <StatusBar status={scene.status.clone()} />
                <div class="notices">
                    <p class="notice" aria-live="polite">{ scene.notice.unwrap_or_default() }</p>
                    { scene.alert.map(alert).unwrap_or_default() }
                </div>
                <div class="glance">{ standings(glance) }</div>
                <Felt felt={scene.felt.clone()} {send} />
                <MessageLine lines={scene.message.clone()} />
                <Controls controls={scene.controls.clone()} {send} />
                <QuietLine line={scene.quiet_line.clone()} {send} />
            </div>
            <div class="aside">
                <div class="leaderboard">{ standings(whole) }</div>
                <section class="round-table">
                    <h2>{ "Round Table" }</h2>
                    { round_table }
                    <p>{ &scene.scores.note }</p>
                </section>
                <Log lines={scene.log.clone()} />
            </div>
        </div>
    })
}

/// The opening of a new classic match as HTML, for the page to show until the wasm arrives.
#[cfg(feature = "first-screen")]
pub fn first_screen() -> String {
    let props = || Props { scene: Rc::new(Scene::first()), send: Callback::noop() };
    pollster::block_on(yew::ServerRenderer::<Board>::with_props(props).hydratable(false).render())
}
