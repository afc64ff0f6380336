//! How the seats of a larger table stand.

use std::rc::Rc;

use engine::play::scene::{self, Figure, Who};

use crate::ui::parts::{colour, flag, name, name_among, standing, token, told};
use crate::ui::prelude::*;

/// How many of a crowd fit above the felt on a phone.
const AT_A_GLANCE: usize = 4;
/// And how many down the side of a projector's picture.
const MOST_IN_A_COLUMN: usize = 14;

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
    /// Whether each name has only one short line.
    #[prop_or_default]
    pub is_narrow: bool,
}

#[component]
pub fn Standings(Props { standings, listing, is_narrow }: &Props) -> Html {
    let (label, seats) = match listing {
        Listing::Seats => (standings.label.clone(), (0..standings.places.len()).collect()),
        Listing::Ranking => (standings.label.clone(), standings.ranking.clone()),
        Listing::Leaders => (say!(leaders), standings.leaders_and_thrower(AT_A_GLANCE)),
    };
    let table: Option<Rc<[Who]>> =
        is_narrow.then(|| standings.places.iter().map(|place| place.who.clone()).collect());
    let is_race = matches!(standings.places[0].standing.figure, Figure::Track { .. });
    let columns = seats.len().div_ceil(MOST_IN_A_COLUMN);
    let style = format!("--rows:{}", seats.len().div_ceil(columns));
    html! {
        <ul class="standings" data-race={flag(is_race)} data-lanes={flag(is_race && *listing == Listing::Seats)} data-columns={columns.to_string()} aria-label={label} {style}>
            for seat in seats {
                <Place place={standings.places[seat].clone()} table={table.clone()} />
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct PlaceProps {
    place: scene::Place,
    /// Those whose names this one must not be taken for, if it may be cut short.
    table: Option<Rc<[Who]>>,
}

#[component]
fn Place(PlaceProps { place, table }: &PlaceProps) -> Html {
    let scene::Place { who, .. } = place;
    let state = match place {
        scene::Place { is_out: true, .. } => Some("out"),
        scene::Place { is_tied: true, .. } => Some("tied"),
        scene::Place { is_leader: true, .. } => Some("leader"),
        _ => None,
    };
    let aside = if place.is_tied && place.aside.is_empty() {
        say!(seat_in_tie)
    } else {
        place.aside.clone()
    };
    html! {
        <li data-place={state} data-colour={colour(who.badge)} aria-current={flag(place.is_thrower)}>
            <span class="spoken">{ told(&place.spoken) }</span>
            <div aria-hidden="true">
                if let Some(rank) = place.rank {
                    <span class="rank">{ rank.to_string() }</span>
                }
                <span class="who">
                    { token(who.badge) }
                    { table.as_ref().map_or_else(|| name(who), |table| name_among(who, table.iter())) }
                </span>
                { standing(&place.standing, who.badge) }
                <span class="latest">{ aside }</span>
            </div>
        </li>
    }
}
