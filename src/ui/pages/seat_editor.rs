//! Naming the seats, and saying which are computers.

use yew::prelude::*;

use super::widgets::select;
use crate::browser::dom;
use crate::options::{Name, Options};
use crate::rules::{SEAT_COUNTS, Seat};

/// The seats of `options` as they were typed: a seat that was only counted has no name.
pub fn seats_of(options: &Options) -> Vec<Seat> {
    let filled = options.filled_in().unwrap_or_default();
    let table = filled.filter(&|name| name.is_seating());
    let mut seats = table.setup().map(|setup| setup.seats).unwrap_or_default();
    let mut typed = table
        .get(Name::Players)
        .filter(|players| players.contains(','))
        .unwrap_or_default()
        .split(',');
    seats.iter_mut().for_each(|seat| seat.name = typed.next().unwrap_or_default().into());
    seats
}

/// The names that `seats` would play under, or their numbers while a name is refused.
pub fn shown_names(seats: &[Seat]) -> Vec<String> {
    match Options::seating(seats).setup() {
        Ok(setup) if setup.seats.len() == seats.len() => {
            setup.seats.into_iter().map(|seat| seat.name).collect()
        }
        _ => (1..=seats.len()).map(|number| format!("Seat {number}")).collect(),
    }
}

/// `shown` are the names that the seats would play under.
pub fn view(seats: &[Seat], shown: &[String], on_change: &Callback<Vec<Seat>>) -> Html {
    let row = |(place, seat): (usize, &Seat)| {
        let edit = |change: fn(&mut Seat, String)| {
            let seats = seats.to_vec();
            on_change.reform(move |value: String| {
                let mut seats = seats.clone();
                change(&mut seats[place], value);
                seats
            })
        };
        let (rename, switch) =
            (edit(|seat, name| seat.name = name), edit(|seat, _| seat.computer ^= true));
        html! {
            <li key={place}>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    aria-label={format!("Name of seat {}", place + 1)}
                    placeholder={shown.get(place).cloned()}
                    value={seat.name.clone()}
                    oninput={rename.reform(|event: InputEvent| dom::value(&event))}
                />
                <label class="check">
                    <input
                        type="checkbox"
                        aria-label={format!("Computer in seat {}", place + 1)}
                        checked={seat.computer}
                        onchange={switch.reform(|_| String::new())}
                    />
                    { "Computer" }
                </label>
            </li>
        }
    };
    html! { <ol class="seat-list">{ for seats.iter().enumerate().map(row) }</ol> }
}

/// The menu of table sizes. Seats that it adds are people with no name yet.
pub fn count(seats: &[Seat], on_change: &Callback<Vec<Seat>>) -> Html {
    let counts: Vec<String> = SEAT_COUNTS.map(|count| count.to_string()).collect();
    let choices: Vec<(&str, &str)> =
        counts.iter().map(|count| (count.as_str(), count.as_str())).collect();
    let (chosen, seats) = (seats.len().to_string(), seats.to_vec());
    let resize = on_change.reform(move |count: String| {
        let mut seats = seats.clone();
        seats.resize(count.parse().unwrap_or(seats.len()), Seat::default());
        seats
    });
    select("seat-count", "Number of players", &choices, &chosen, resize)
}
