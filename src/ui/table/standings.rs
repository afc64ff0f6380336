//! How the seats of a larger table stand, and the figure that draws a seat's count.

use std::rc::Rc;

use yew::prelude::*;

use crate::play::scene::{self, Figure, Marker, Place, Standing};
use crate::ui::parts::{flag, spoken};
use crate::ui::translator_proof;

/// How many of a crowd fit above the felt on a phone.
const AT_A_GLANCE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Seats,
    Ranking,
    Leaders,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub standings: Rc<scene::Standings>,
    pub listing: Listing,
}

#[component]
pub fn Standings(Props { standings, listing }: &Props) -> Html {
    let (label, seats) = match listing {
        Listing::Seats => (standings.label, (0..standings.places.len()).collect()),
        Listing::Ranking => (standings.label, standings.ranking.clone()),
        Listing::Leaders => ("Leaders", standings.leaders_and_thrower(AT_A_GLANCE)),
    };
    let is_race = matches!(standings.places[0].standing.figure, Figure::Track { .. });
    translator_proof(html! {
        <ul class="standings" data-race={flag(is_race)} aria-label={label}>
            for seat in seats {
                { place(&standings.places[seat]) }
            }
        </ul>
    })
}

fn place(place: &Place) -> Html {
    let state = match place {
        Place { is_out: true, .. } => "out",
        Place { is_tied: true, .. } => "tied",
        Place { is_leader: true, .. } => "leader",
        _ => "",
    };
    let rank = if place.is_leader {
        "★".into()
    } else {
        place.rank.map(|rank| rank.to_string()).unwrap_or_default()
    };
    html! {
        <li data-place={state} aria-current={flag(place.is_thrower)}>
            <span class="rank">{ rank }</span>
            <bdi>{ &place.name }</bdi>
            { standing(&place.standing) }
            <span class="latest">{ &place.score }</span>
            { spoken(if place.is_out { "" } else { state }) }
        </li>
    }
}

pub fn standing(standing: &Standing) -> Html {
    let figure = match &standing.figure {
        Figure::Markers(markers) => html! {
            <span class="markers">
                for &marker in markers {
                    <i data-marker={marker_name(marker)} />
                }
            </span>
        },
        Figure::Track { percent } => {
            html! { <span class="track" style={format!("--run:{percent}%")}><i /></span> }
        }
        Figure::Number => Html::default(),
    };
    html! { <>{ figure }<b class="count">{ &standing.count }</b></> }
}

fn marker_name(marker: Marker) -> &'static str {
    match marker {
        Marker::Won => "won",
        Marker::Shared => "shared",
        Marker::NotWon => "not-won",
        Marker::InPlay => "in-play",
        Marker::ToCome => "to-come",
        Marker::Counter => "counter",
        Marker::Spent => "spent",
    }
}
