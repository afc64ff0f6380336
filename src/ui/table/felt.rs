//! The tray: two rails, and the open cloth between them.

use engine::play::scene::{self, Motion};
use engine::play::{Input, Tempo};

use super::centre::Centre;
use super::rail::Rail;
use super::thrown::Thrown;
use crate::browser::dom;
use crate::ui::parts::{flag, stressed};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub felt: scene::Felt,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Felt(Props { felt, on_input }: &Props) -> Html {
    // Only the layout knows how far a kept die has to slide.
    use_effect(|| dom::aim("[data-leaving] .solid:not([style])", "[data-arriving]"));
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
    let roll = on_input.clone();
    let onclick = move |event: MouseEvent| {
        if dom::target(&event, "button,input").is_none() {
            roll.emit(Input::Roll);
        }
    };
    let told = match felt.centre {
        scene::Centre::Banner(_) => Some("banner"),
        scene::Centre::RollOff(_) => Some("roll-off"),
        scene::Centre::Ending(_) => Some("ending"),
        _ => None,
    };
    let is_finale =
        matches!(&felt.centre, scene::Centre::Ending(ending) if ending.standings.is_some());
    let call = &felt.call;
    html! {
        <div class="tray" data-finale={flag(is_finale)} data-practice={flag(felt.is_practice)} data-motion={motion} {style} {onclick}>
            <div class="far">if let Some(rail) = felt.far.clone() { <Rail {rail} /> }</div>
            <div class="baize" data-told={told}>
                <div class="centre"><Centre centre={felt.centre.clone()} {on_input} /></div>
                <p class="tags" key={felt.tags.concat() + told.unwrap_or_default()}>
                    for tag in &felt.tags {
                        <span>{ tag }</span>
                    }
                </p>
                <Thrown thrown={felt.thrown.clone()} {on_input} />
                <p class="call" key={call.plain() + told.unwrap_or_default()}>{ stressed(call) }</p>
            </div>
            <div class="near"><Rail rail={felt.near.clone()} /></div>
        </div>
    }
}
