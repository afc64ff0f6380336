//! The whole play screen, put together from its parts.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{Controls, quiet_line};
use super::felt::felt;
use super::lines::{Log, message_line};
use super::standings::{Listing, Standings};
use super::status_bar::status_bar;
use super::{Message, signposts};
use crate::play::scene::{Scene, TableSize};
use crate::ui::parts::{RoundTable, alert, scroller};
use crate::ui::steady;

#[derive(Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub send: Callback<Message>,
}

/// A new scene always has some change in it, and its parts find out where.
impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        Rc::ptr_eq(&self.scene, &other.scene)
    }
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
    let is_by_seat = scene.size == TableSize::Crowd;
    steady(html! {
        <div class="board" data-size={size} data-seats={setup.seats.len().to_string()} data-dice={setup.rules.turn().dice.to_string()}>
            <div class="stage" data-tools={scene.controls.tools.len().to_string()}>
                <div class="replay">{ scene.replay.as_ref().map(|replay| signposts::replay(replay, send)).unwrap_or_default() }</div>
                { status_bar(&scene.status) }
                <div class="notices">
                    <p class="notice" aria-live="polite">{ scene.notice.unwrap_or_default() }</p>
                    { scene.alert.map(alert).unwrap_or_default() }
                </div>
                <div class="glance">{ standings(glance) }</div>
                { felt(&scene.felt, send) }
                <div class="offer">{ scene.offer.as_ref().map(|offer| signposts::offer(offer, send)).unwrap_or_default() }</div>
                { message_line(&scene.message) }
                <Controls controls={scene.controls.clone()} {send} />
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
    })
}

/// The opening of a new classic match as HTML, for the page to show until the wasm arrives.
#[cfg(feature = "first-screen")]
pub fn first_screen() -> String {
    let props = || Props { scene: Rc::new(Scene::first()), send: Callback::noop() };
    pollster::block_on(yew::ServerRenderer::<Board>::with_props(props).hydratable(false).render())
}
