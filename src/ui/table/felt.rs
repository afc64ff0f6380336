//! The tray: two rails, and the open cloth between them.

use engine::play::Input;
use engine::play::scene::{self, Motion};

use super::call::Call;
use super::centre::Centre;
use super::controls::control;
use super::question::Pictures;
use super::rail::Rail;
use super::thrown::Thrown;
use crate::browser::dom;
use crate::ui::parts::{colour, flag, told};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub felt: scene::Felt,
    pub pictures: Option<Pictures>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Felt(Props { felt, pictures, on_input }: &Props) -> Html {
    // Only the layout knows how far a kept die has to slide.
    use_effect(|| dom::aim("[data-leaving] .solid:not([style])", "[data-arriving]"));
    let motion = match felt.thrown.motion {
        Motion::Ready => "ready",
        Motion::Flying => "flying",
        Motion::Landed => "landed",
        Motion::Placed => "placed",
        Motion::Still => "still",
    };
    // The button is the keyboard's way to the same throw.
    let roll = on_input.clone();
    let onclick = move |event: MouseEvent| {
        if dom::target(&event, "button,input").is_none() {
            roll.emit(Input::Roll);
        }
    };
    let shown = match felt.centre {
        scene::Centre::Banner(_) => Some("banner"),
        scene::Centre::Handover { .. } => Some("handover"),
        scene::Centre::RollOff(_) => Some("roll-off"),
        scene::Centre::Ending(_) => Some("ending"),
        _ => None,
    };
    let counted = match &felt.centre {
        scene::Centre::Sum(_) => Some("sum"),
        scene::Centre::Pick(question) if question.misses > 0 => Some("towers"),
        _ => None,
    };
    let is_finale =
        matches!(&felt.centre, scene::Centre::Ending(ending) if ending.standings.is_some());
    let rail =
        |rail: &Option<scene::Rail>| html! { if let Some(rail) = rail.clone() { <Rail {rail} /> } };
    html! {
        <div class="tray" data-finale={flag(is_finale)} data-counting={counted} data-motion={motion} {onclick}>
            <div class="far">{ rail(&felt.far) }</div>
            <div class="baize" data-told={shown} data-colour={colour(felt.badge)}>
                <div class="centre"><Centre centre={felt.centre.clone()} pictures={*pictures} {on_input} /></div>
                <div class="tags">
                    <p key={format!("{} {}", felt.tags.concat(), felt.choice.is_some())}>{ for felt.tags.iter().map(|tag| told(tag)) }</p>
                    <div key={felt.tags.concat()}>{ for felt.choice.iter().map(|choice| control("on-felt", choice, on_input)) }</div>
                </div>
                <Thrown thrown={felt.thrown.clone()} {on_input} />
                <Call call={felt.call.clone()} />
            </div>
            <div class="near">{ rail(&felt.near) }</div>
        </div>
    }
}
