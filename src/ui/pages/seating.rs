//! The controls for seats that Games and the odds page share.

use engine::options::{Seating, TypedSeat};
use engine::rules::{SEAT_COUNTS, SeatName};
use engine::words;

use super::widgets::{checkbox, select};
use crate::ui::prelude::*;

/// The menu of table sizes.
pub fn count(seating: &Seating, on_change: &Callback<Seating>) -> Html {
    let choices: Vec<_> = SEAT_COUNTS.map(|count| (count.to_string(), count.to_string())).collect();
    let (chosen, seating) = (seating.seats().len(), seating.clone());
    let resize =
        on_change.reform(move |count: String| seating.resized(count.parse().unwrap_or(chosen)));
    select("seat-count", say!(number_of_players), &choices, &chosen.to_string(), resize)
}

pub fn one_die(seating: &Seating, on_change: &Callback<Seating>) -> Html {
    ticks(
        say!(one_die_legend),
        seating,
        on_change,
        |seat| Some(seat.one_die),
        |seat| seat.one_die ^= true,
    )
}

pub fn learners(seating: &Seating, on_change: &Callback<Seating>) -> Html {
    let is_ticked = |seat: &TypedSeat| (!seat.computer).then_some(!seat.only_rolls);
    ticks(say!(learners_legend), seating, on_change, is_ticked, |seat| seat.only_rolls ^= true)
}

/// A box for each seat of which `is_ticked` has anything to say.
fn ticks(
    legend: String,
    seating: &Seating,
    on_change: &Callback<Seating>,
    is_ticked: fn(&TypedSeat) -> Option<bool>,
    switch: fn(&mut TypedSeat),
) -> Html {
    let tick = |(place, name): (usize, SeatName)| {
        let (is_on, seating) = (is_ticked(&seating.seats()[place])?, seating.clone());
        Some(checkbox(
            words::name(&name),
            is_on,
            on_change.reform(move |_| seating.edited(place, switch)),
        ))
    };
    html! {
        <fieldset>
            <legend>{ legend }</legend>
            <div class="row">{ for seating.names().into_iter().enumerate().filter_map(tick) }</div>
        </fieldset>
    }
}
