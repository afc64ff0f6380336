//! How the seats of a larger table stand, and the figure that draws a seat's count.

use std::rc::Rc;

use engine::play::scene::{self, Figure, Marker, Place};

use crate::ui::parts::{flag, spoken};
use crate::ui::prelude::*;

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
        Listing::Seats => (standings.label.clone(), (0..standings.places.len()).collect()),
        Listing::Ranking => (standings.label.clone(), standings.ranking.clone()),
        Listing::Leaders => (say!(leaders), standings.leaders_and_thrower(AT_A_GLANCE)),
    };
    let is_race = matches!(standings.places[0].standing.figure, Figure::Track { .. });
    html! {
        <ul class="standings" data-race={flag(is_race)} aria-label={label}>
            for seat in seats {
                { place(&standings.places[seat]) }
            }
        </ul>
    }
}

fn place(place: &Place) -> Html {
    let (state, in_words) = match place {
        Place { is_out: true, .. } => ("out", String::new()),
        Place { is_tied: true, .. } => ("tied", say!(seat_tied)),
        Place { is_leader: true, .. } => ("leader", say!(seat_leader)),
        _ => ("", String::new()),
    };
    let rank = if place.is_leader {
        "★".into()
    } else {
        place.rank.map(|rank| rank.to_string()).unwrap_or_default()
    };
    let latest = if state == "tied" && place.score.is_empty() {
        say!(seat_in_tie)
    } else {
        place.score.clone()
    };
    html! {
        <li data-place={state} aria-current={flag(place.is_thrower)}>
            <span class="rank">{ rank }</span>
            <bdi>{ &place.name }</bdi>
            <Standing standing={place.standing.clone()} />
            <span class="latest">{ latest }</span>
            { spoken(in_words) }
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub struct StandingProps {
    pub standing: scene::Standing,
}

#[component]
pub fn Standing(StandingProps { standing }: &StandingProps) -> Html {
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
