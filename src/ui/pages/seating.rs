//! The controls for seats that Games and the odds page share.

use engine::options::Seating;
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

/// A box to tick for each seat that is to throw one die at a time.
pub fn one_die(seating: &Seating, on_change: &Callback<Seating>) -> Html {
    let tick = |(place, name): (usize, SeatName)| {
        let (is_on, seating) = (seating.seats()[place].one_die, seating.clone());
        checkbox(
            words::name(&name),
            is_on,
            on_change.reform(move |_| seating.edited(place, |seat| seat.one_die = !is_on)),
        )
    };
    html! {
        <fieldset>
            <legend>{ say!(one_die_legend) }</legend>
            <div class="row">{ for seating.names().into_iter().enumerate().map(tick) }</div>
        </fieldset>
    }
}
