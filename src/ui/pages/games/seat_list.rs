//! Naming the seats, by typing or by pasting a list, and putting them in order.

use engine::look::Badge;
use engine::options::Seating;
use engine::paste::{check_length, names};
use engine::rules::SEAT_COUNTS;
use engine::words;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::pasted_names::{self, Register};
use super::seat_edits::{
    Change, Edit, control, entering, move_down, move_up, remove, switch_computer,
};
use crate::browser::{dom, typing};
use crate::ui::pages::dialog::outcome;
use crate::ui::pages::seating::count;
use crate::ui::pages::widgets::use_incoming;
use crate::ui::parts::{flag, token, unless};
use crate::ui::prelude::*;

/// Each is drawn on a square of side 24.
const SCREEN: &str = "M4 5h16v11H4zM9 20h6M12 16v4";
const UP: &str = "M6 14l6-6 6 6";
const DOWN: &str = "M6 10l6 6 6-6";
const CROSS: &str = "M7 7l10 10M17 7L7 17";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seating: Seating,
    pub on_change: Callback<Seating>,
    /// A pasted table that has yet to be used or cancelled.
    pub register: UseStateHandle<Option<Register>>,
}

/// To the next box, or from the last to Start. It cannot wait for a drawing, or keys would go astray,
/// so every box is there from the start, hidden.
fn move_on(place: usize) {
    let is_last = dom::find(&format!("[data-spare] [data-place='{place}']"))
        .is_some_and(|name| name.unchecked_into::<HtmlInputElement>().value().is_empty());
    match dom::find(&control(place + 1, "")).filter(|_| !is_last && place + 1 < *SEAT_COUNTS.end())
    {
        Some(next) => {
            let _ = next.remove_attribute("hidden");
            typing::move_to(&control(place + 1, "input"));
        }
        None => typing::move_to(".dialog-foot .primary"),
    }
}

#[component]
pub fn SeatList(Props { seating, on_change, register }: &Props) -> Html {
    let said = use_state(|| Ok::<String, String>(String::new()));
    let is_arranging = use_state(|| false);
    let focus = use_mut_ref(|| None::<String>);
    let latest = use_mut_ref(|| seating.clone());
    latest.replace(seating.clone());
    let edit = {
        let (said, focus, on_change) = (said.setter(), focus.clone(), on_change.clone());
        let register = register.setter();
        Callback::from(move |change: Change| {
            let edit = change(&latest.borrow());
            let has_changed = latest.replace(edit.seating.clone()) != edit.seating;
            register.set(edit.register);
            focus.replace(edit.focus);
            said.set(edit.said);
            if has_changed {
                on_change.emit(edit.seating);
            }
        })
    };
    use_effect(move || focus.take().iter().for_each(|control| typing::move_to(control)));
    let list = use_node_ref();
    use_incoming(&list, intercept(&edit));
    let preview = register.as_ref().map(|register| {
        let place = register.place;
        let on_use = edit.reform(move |names: Vec<String>| -> Change {
            // A text box would bring up a phone's keyboard over the class.
            Box::new(move |seating| Edit {
                focus: Some(".arrange".into()),
                ..Edit::seated(seating, place, &names)
            })
        });
        let on_cancel = edit.reform(move |()| -> Change {
            Box::new(move |seating| Edit {
                focus: Some(control(place, "input")),
                ..Edit::plain(seating.clone())
            })
        });
        pasted_names::view(register, on_use, on_cancel)
    });

    let (shown_names, too_long, seats) = (seating.names(), seating.too_long(), seating.seats());
    let has_badges = seats.iter().filter(|seat| !seat.computer).count() > 1;
    // The box after the last adds a seat, and stays the same element, so that typing goes on in it.
    let row = |place: usize| {
        let (seat, number) = (seats.get(place), place + 1);
        let change = |change: fn(&Seating, usize) -> Edit| {
            edit.reform(move |()| -> Change {
                Box::new(move |seating| match place < seating.seats().len() {
                    true => change(seating, place),
                    false => Edit::plain(seating.clone()),
                })
            })
        };
        let invitation = (place == seats.len()).then(|| say!(add_player));
        let oninput = edit.reform(move |event: InputEvent| entering(place, dom::value(&event)));
        let onkeydown = move |press: KeyboardEvent| {
            if press.key() == "Enter" && !press.is_composing() {
                press.prevent_default();
                move_on(place);
            }
        };
        html! {
            <li key={place} data-spare={flag(seat.is_none())} hidden={place > seats.len()}>
                <span class="seat-sign">
                    { match seat {
                        Some(seat) if seat.computer => icon(SCREEN),
                        Some(_) => token(has_badges.then_some(Badge(place))),
                        None => Html::default(),
                    } }
                </span>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    enterkeyhint="next"
                    data-place={place.to_string()}
                    aria-label={seat.map(|_| say!(seat_name_box, seat = number)).or(invitation)}
                    aria-invalid={flag(too_long.contains(&place))}
                    placeholder={shown_names.get(place).map_or_else(|| say!(seats_advice), words::name)}
                    value={seat.map(|seat| seat.name.clone()).unwrap_or_default()}
                    {oninput}
                    {onkeydown}
                />
                <div>
                    if let Some(seat) = seat {
                        <label class="tile" title={say!(seat_computer)}>
                            <input type="checkbox" aria-label={say!(seat_computer_box, seat = number)} checked={seat.computer} onchange={change(switch_computer).reform(|_| ())} />
                            <span class="raised">{ icon(SCREEN) }</span>
                        </label>
                        { tool("up", UP, say!(seat_up, seat = number), (place > 0).then(|| change(move_up))) }
                        { tool("down", DOWN, say!(seat_down, seat = number), (number < seats.len()).then(|| change(move_down))) }
                        { tool("remove", CROSS, say!(seat_remove, seat = number), (!seating.is_smallest()).then(|| change(remove))) }
                    }
                </div>
            </li>
        }
    };
    html! {
        <div class="seats" data-arranging={flag(*is_arranging)}>
            <div>{ for preview }</div>
            <ol ref={list} class="seat-list">
                { for (0..*SEAT_COUNTS.end()).map(row) }
                <li>
                    <button type="button" class="arrange link" onclick={let is_arranging = is_arranging.clone(); move |_| is_arranging.set(!*is_arranging)}>
                        { say!(arrange_seats, is_open = *is_arranging) }
                    </button>
                </li>
            </ol>
            if *is_arranging {
                { count(seating, &edit.reform(|resized| -> Change { Box::new(|_| Edit::plain(resized)) })) }
            }
            { outcome(said.as_deref().unwrap_or_default()) }
            if let Err(warning) = &*said {
                <p class="alert" role="alert" tabindex="-1">{ warning }</p>
            }
        </div>
    }
}

/// A text box would turn a list's lines into spaces, so the list is taken before it gets there.
fn intercept(edit: &Callback<Change>) -> Callback<(Event, String), bool> {
    let edit = edit.clone();
    Callback::from(move |(event, text): (Event, String)| {
        let place = dom::target(&event, "[data-place]")
            .and_then(|name| name.get_attribute("data-place")?.parse().ok());
        let place = place.filter(|_| check_length(&text).is_err() || names::is_list(&text));
        match place {
            // A comma by itself moves on, as Enter does.
            Some(place) if text.chars().count() == 1 => move_on(place),
            Some(place) => edit.emit(entering(place, text)),
            None => {}
        }
        place.is_some()
    })
}

fn icon(path: &'static str) -> Html {
    html! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

fn tool(
    class: &'static str,
    path: &'static str,
    label: String,
    action: Option<Callback<()>>,
) -> Html {
    let (is_enabled, onclick) = (action.is_some(), action.map(|action| action.reform(|_| ())));
    html! {
        <button type="button" {class} title={label.clone()} aria-label={label} aria-disabled={unless(is_enabled)} {onclick}>{ icon(path) }</button>
    }
}
