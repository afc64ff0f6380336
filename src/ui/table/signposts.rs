//! The ways from this table to the player's own match: out of a replay, and from the plain address.

use yew::prelude::*;

use super::controls::quiet_button;
use super::{Message, play};
use crate::bridge::Reply;
use crate::play::scene::Replay;
use crate::play::{Input, Offer};

pub fn replay(replay: &Replay, send: &Callback<Message>) -> Html {
    let way_out = replay.can_leave.then_some(("Back to my match", Input::LeaveReplay));
    signpost("Replay", &replay.progress, way_out, send)
}

pub fn offer(offer: &Offer, send: &Callback<Message>) -> Html {
    let resume = Input::Reply(Reply::Go(offer.address.clone()));
    signpost(&offer.title, &offer.detail, Some(("Resume", resume)), send)
}

fn signpost(
    heading: &str,
    detail: &str,
    way: Option<(&'static str, Input)>,
    send: &Callback<Message>,
) -> Html {
    html! {
        <div class="signpost">
            <p><b>{ heading }</b><span>{ detail }</span></p>
            { way.map(|(label, input)| quiet_button(label, true, play(send, input))).unwrap_or_default() }
        </div>
    }
}
