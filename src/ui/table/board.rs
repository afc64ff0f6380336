//! The whole play screen, put together from its parts.

use std::rc::Rc;

use engine::play::scene::{Centre, Scene, TableSize};
use engine::play::{Dialog, Input};
use engine::reports::scores::Scores;
use engine::rules::Setup;

use super::controls::Controls;
use super::felt::Felt;
use super::log::Log;
use super::message_line::MessageLine;
use super::question::Pictures;
use super::quiet_line::QuietLine;
use super::signpost::Signpost;
use super::standings::{Listing, Standings};
use super::status_bar::StatusBar;
use crate::browser::dom;
use crate::ui::parts::{RoundTable, alert, button, flag, scroller, told};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    #[prop_or_default]
    pub pictures: Option<Pictures>,
    pub on_input: Callback<Input>,
    pub on_key: Callback<String>,
}

#[component]
pub fn Board(Props { scene, pictures, on_input, on_key }: &Props) -> Html {
    let (size, glance, whole) = match scene.size {
        TableSize::Pair => ("pair", Listing::Seats, Listing::Seats),
        TableSize::Group => ("group", Listing::Seats, Listing::Seats),
        TableSize::Crowd => ("crowd", Listing::Leaders, Listing::Ranking),
    };
    let standings = |listing, is_narrow: bool| html! { if let Some(standings) = &scene.standings { <Standings {standings} {listing} {is_narrow} /> } };
    let (Scores { setup, latest, note, .. }, is_by_seat) =
        (&*scene.scores, scene.size == TableSize::Crowd);
    use_effect_with(
        (latest.filter(|_| !setup.is_classic()), is_by_seat),
        |&(latest, is_by_seat)| {
            latest.inspect(|&(round, seat)| {
                reveal_score(if is_by_seat { (seat, round) } else { (round, seat) })
            });
        },
    );
    let board = html! {
        <div class="board" data-replay={flag(scene.replay.is_some())} data-size={size} data-seats={setup.seats.len().to_string()} data-dice={setup.rules.turn().dice.to_string()}>
            <div class="stage" data-tools={scene.controls.tools.len().to_string()}>
                <div class="replay">
                    if let Some(replay) = &scene.replay {
                        <Signpost heading={replay.heading.clone()} detail={replay.progress.clone()} way={replay.can_leave.then(|| (say!(leave_replay), Input::LeaveReplay))} {on_input} />
                    }
                </div>
                <StatusBar status={scene.status.clone()} />
                <div class="notices">
                    <p class="notice" aria-live="polite">{ scene.notice.clone().unwrap_or_default() }</p>
                    if scene.offers_room {
                        { button("quiet", say!(make_room), Some(on_input.reform(|_| Input::Open(Dialog::Room)))) }
                    }
                    { for scene.alert.clone().map(alert) }
                </div>
                // At the end they are on the felt.
                <div class="glance">if !matches!(scene.felt.centre, Centre::Ending(_)) { { standings(glance, true) } }</div>
                <Felt felt={scene.felt.clone()} pictures={*pictures} {on_input} />
                <div class="offer">
                    if let Some(offer) = &scene.offer {
                        <Signpost heading={offer.title.clone()} detail={offer.detail.clone()} has_names=true way={Some((say!(resume), Input::Go(offer.address.clone())))} {on_input} />
                    }
                </div>
                <MessageLine message={scene.message.clone()} />
                <Controls controls={scene.controls.clone()} {on_input} {on_key} />
                <QuietLine line={scene.quiet_line.clone()} {on_input} />
            </div>
            <div class="aside">
                <div class="leaderboard">{ standings(whole, false) }</div>
                <section class="round-table">
                    <h2>{ say!(round_table) }</h2>
                    { scroller(say!(round_table_scroller), html! { <RoundTable scores={&scene.scores} {is_by_seat} /> }) }
                    <p>{ told(note) }</p>
                </section>
                <Log lines={&scene.log} {setup} />
            </div>
        </div>
    };
    html! { <ContextProvider<Rc<Setup>> context={setup}>{ board }</ContextProvider<Rc<Setup>>> }
}

fn reveal_score((row, cell): (usize, usize)) {
    let score = format!(".round-table tbody>:nth-child({})>td:nth-of-type({})", row + 1, cell + 1);
    dom::reveal(".round-table .scroller", &score);
}
