//! The whole play screen, put together from its parts.

use yew::prelude::*;

use super::controls::{controls, quiet_line};
use super::felt::felt;
use super::lines::{Log, message_line};
use super::standings::{Listing, Standings};
use super::status_bar::status_bar;
use super::{Message, signposts};
use crate::bridge::Dialog;
use crate::options::Spelled;
use crate::play::scene::{Scene, TableSize};
use crate::ui::parts::{RoundTable, alert, flag, scroller};
use crate::words::storage;

pub fn board(scene: &Scene, send: &Callback<Message>) -> Html {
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
    let is_by_seat = scene.size == TableSize::Crowd;
    html! {
        <div class="board" data-replay={flag(scene.replay.is_some())} data-size={size} data-seats={setup.seats.len().to_string()} data-dice={setup.rules.turn().dice.to_string()}>
            <div class="stage" data-tools={scene.controls.tools.len().to_string()}>
                <div class="replay">{ scene.replay.as_ref().map(|replay| signposts::replay(replay, send)).unwrap_or_default() }</div>
                { status_bar(&scene.status) }
                <div class="notices">
                    <p class="notice" aria-live="polite">{ scene.notice.unwrap_or_default() }</p>
                    if scene.offers_room {
                        <button type="button" class="quiet" data-open={Dialog::Room.text()}>{ storage::MAKE_ROOM }</button>
                    }
                    { scene.alert.map(alert).unwrap_or_default() }
                </div>
                <div class="glance">{ standings(glance) }</div>
                { felt(&scene.felt, send) }
                <div class="offer">{ scene.offer.as_ref().map(|offer| signposts::offer(offer, send)).unwrap_or_default() }</div>
                { message_line(&scene.message) }
                { controls(&scene.controls, send) }
                { quiet_line(&scene.quiet_line, send) }
            </div>
            <div class="aside">
                <div class="leaderboard">{ standings(whole) }</div>
                <section class="round-table">
                    <h2>{ "Round Table" }</h2>
                    { scroller("Scores", html! { <RoundTable {scores} {seats} {is_by_seat} /> }) }
                    <p>{ &scene.scores.note }</p>
                </section>
                <Log lines={scene.log.clone()} />
            </div>
        </div>
    }
}

/// The opening of a new classic match as HTML, for the page to show until the wasm arrives.
#[cfg(feature = "first-screen")]
pub fn first_screen() -> String {
    #[component]
    fn FirstScreen() -> Html {
        crate::ui::translator_proof(board(&Scene::first(), &Callback::noop()))
    }
    pollster::block_on(yew::ServerRenderer::<FirstScreen>::new().hydratable(false).render())
}
