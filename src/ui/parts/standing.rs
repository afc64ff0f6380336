//! A seat's count, drawn as what the game counts: markers, counters or a lane of a race.

use engine::look::Badge;
use engine::play::scene::{self, Figure, Marker};

use super::token;
use crate::ui::prelude::*;

pub fn standing(scene::Standing { count, figure }: &scene::Standing, badge: Option<Badge>) -> Html {
    let count = html! { <b class="count">{ count }</b> };
    match figure {
        Figure::Markers(all) => markers(all),
        Figure::ManyMarkers => {
            html! { <span class="many">{ markers(&[Marker::Won]) }{ count }</span> }
        }
        Figure::Track { percent } => html! {
            <><span class="track" style={format!("--run:{percent}%")}><i>{ token(badge) }</i></span>{ count }</>
        },
        Figure::Number => count,
    }
}

fn markers(markers: &[Marker]) -> Html {
    let kind = |marker: &Marker| match marker {
        Marker::Won => "won",
        Marker::Shared => "shared",
        Marker::NotWon => "not-won",
        Marker::InPlay => "in-play",
        Marker::ToCome => "to-come",
        Marker::Counter => "counter",
        Marker::Spent => "spent",
    };
    html! { <span class="markers">{ for markers.iter().map(|marker| html! { <i data-marker={kind(marker)} /> }) }</span> }
}
