//! The tray: two rails, and the open cloth between them.

use yew::prelude::*;

use super::centre::centre;
use super::hand::hand;
use super::standings::standing;
use super::thrown::thrown;
use super::{Message, play};
use crate::browser::dom;
use crate::play::scene::{self, Centre, Motion};
use crate::play::{Input, Tempo};
use crate::text::joined;
use crate::ui::parts::flag;

/// A longer name is set smaller, to stay whole on a phone.
const SHORT_NAME_CHARS: usize = 11;

/// Every scene has something new on the felt, so a component would save no drawing.
pub fn felt(felt: &scene::Felt, send: &Callback<Message>) -> Html {
    let motion = match felt.thrown.motion {
        Motion::Ready => "ready",
        Motion::Flying => "flying",
        Motion::Landed => "landed",
        Motion::Placed => "placed",
        Motion::Still => "still",
    };
    let style = felt.thrown.tempo.map(|Tempo { flight, slide, ending }| {
        format!("--flight:{flight}ms;--keep:{slide}ms;--ending:{ending}ms")
    });
    // The button is the keyboard's way to the same throw.
    let roll = play(send, Input::Roll);
    let onclick = move |event: MouseEvent| {
        if dom::target(&event, "button,input").is_none() {
            roll.emit(event);
        }
    };
    let told = match felt.centre {
        Centre::Banner(_) => Some("banner"),
        Centre::RollOff(_) => Some("roll-off"),
        Centre::Ending(_) => Some("ending"),
        _ => None,
    };
    let is_finale = matches!(&felt.centre, Centre::Ending(ending) if ending.standings.is_some());
    let call = &felt.call;
    html! {
        <div class="tray" data-finale={flag(is_finale)} data-practice={flag(felt.is_practice)} data-motion={motion} {style} {onclick}>
            <div class="far">{ felt.far.as_ref().map(rail).unwrap_or_default() }</div>
            <div class="baize" data-told={told}>
                <div class="centre">{ centre(&felt.centre, send) }</div>
                <p class="tags" key={joined(&felt.tags, "") + told.unwrap_or_default()}>
                    for tag in &felt.tags {
                        <span>{ tag }</span>
                    }
                </p>
                { thrown(&felt.thrown, send) }
                <p class="call" key={call.sentence() + told.unwrap_or_default()}>{ &call.before }<b>{ &call.stressed }</b>{ &call.after }</p>
            </div>
            <div class="near">{ rail(&felt.near) }</div>
        </div>
    }
}

fn rail(rail: &scene::Rail) -> Html {
    let is_long = rail.name.chars().count() > SHORT_NAME_CHARS;
    html! {
        <div class="rail" data-winner={flag(rail.has_won)} aria-current={flag(rail.is_thrower)}>
            <div class="seat">
                <small>{ rail.caption }</small>
                <bdi data-long={flag(is_long)}>{ &rail.name }</bdi>
                <p>{ rail.standing.as_ref().map(standing).unwrap_or_default() }</p>
            </div>
            <div class="turn">
                if let Some(kept) = rail.hand {
                    { hand(kept) }
                }
            </div>
            <b class="score">{ &rail.score }</b>
        </div>
    }
}
