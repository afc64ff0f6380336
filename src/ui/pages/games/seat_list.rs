//! Naming the seats, by typing or by pasting a list, and putting them in order.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::seat_edits::{
    Change, Edit, control, entering, move_down, move_up, remove, switch_computer,
};
use crate::browser::{dom, typing};
use crate::options::{NameList, Seating};
use crate::rules::SEAT_COUNTS;
use crate::ui::pages::dialog::outcome;
use crate::ui::pages::seating::count;
use crate::ui::parts::{flag, unless};
use crate::ui::translator_proof;

/// Each is drawn on a square of side 24.
const SCREEN: &str = "M4 5h16v11H4zM9 20h6M12 16v4";
const UP: &str = "M6 14l6-6 6 6";
const DOWN: &str = "M6 10l6 6 6-6";
const CROSS: &str = "M7 7l10 10M17 7L7 17";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seating: Seating,
    pub on_change: Callback<Seating>,
}

/// To the next box, or from the last to Start. It cannot wait for a drawing, or keys would go astray,
/// so every box is there from the start, hidden.
fn move_on(place: usize) {
    let is_last = dom::find(&format!("[data-spare] [data-place='{place}']"))
        .is_some_and(|name| name.unchecked_into::<HtmlInputElement>().value().is_empty());
    match dom::find(&control(place + 1, "")).filter(|_| !is_last) {
        Some(next) => {
            let _ = next.remove_attribute("hidden");
            typing::move_to(&control(place + 1, "input"));
        }
        None => typing::move_to(".dialog-foot button"),
    }
}

#[component]
pub fn SeatList(Props { seating, on_change }: &Props) -> Html {
    let said = use_state(|| Ok::<String, String>(String::new()));
    let focus = use_mut_ref(|| None::<String>);
    let latest = use_mut_ref(|| seating.clone());
    latest.replace(seating.clone());
    let edit = {
        let (said, focus, on_change) = (said.setter(), focus.clone(), on_change.clone());
        Callback::from(move |change: Change| {
            let edit = change(&latest.borrow());
            latest.replace(edit.seating.clone());
            focus.replace(edit.focus);
            said.set(edit.said);
            on_change.emit(edit.seating);
        })
    };
    use_effect(move || focus.take().iter().for_each(|control| typing::move_to(control)));
    let list = use_node_ref();
    use_pasting(&list, &edit);

    let (shown_names, too_long, seats) =
        (seating.shown_names(), seating.too_long(), seating.seats());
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
        let invitation = (place == seats.len()).then(|| "Add a player".to_string());
        let oninput = edit.reform(move |event: InputEvent| entering(place, dom::value(&event)));
        let onkeydown = move |press: KeyboardEvent| {
            if press.key() == "Enter" && !press.is_composing() {
                press.prevent_default();
                move_on(place);
            }
        };
        html! {
            <li key={place} data-spare={flag(seat.is_none())} hidden={place > seats.len()}>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    enterkeyhint="next"
                    data-place={place.to_string()}
                    aria-label={seat.map(|_| format!("Name of seat {number}")).or(invitation.clone())}
                    aria-invalid={flag(too_long.contains(&place))}
                    placeholder={shown_names.get(place).cloned().or(invitation)}
                    value={seat.map(|seat| seat.name.clone()).unwrap_or_default()}
                    {oninput}
                    {onkeydown}
                />
                <div>
                    if let Some(seat) = seat {
                        <label class="tile" title="Computer">
                            <input type="checkbox" aria-label={format!("Computer in seat {number}")} checked={seat.computer} onchange={change(switch_computer).reform(|_| ())} />
                            <span>{ icon(SCREEN) }</span>
                        </label>
                        { tool("up", UP, format!("Move seat {number} up"), (place > 0).then(|| change(move_up))) }
                        { tool("down", DOWN, format!("Move seat {number} down"), (number < seats.len()).then(|| change(move_down))) }
                        { tool("remove", CROSS, format!("Remove seat {number}"), (!seating.is_smallest()).then(|| change(remove))) }
                    }
                </div>
            </li>
        }
    };
    translator_proof(html! {
        <div class="seats">
            { count(seating, &edit.reform(|resized| -> Change { Box::new(|_| Edit::plain(resized)) })) }
            <p class="seats-head small"><span>{ "Type names, or paste a list." }</span><span aria-hidden="true">{ "Computer" }</span></p>
            <ol ref={list} class="seat-list">{ for (0..*SEAT_COUNTS.end()).map(row) }</ol>
            { outcome(said.as_deref().unwrap_or_default()) }
            if let Err(warning) = &*said {
                <p class="alert" role="alert" tabindex="-1">{ warning }</p>
            }
        </div>
    })
}

/// A text box would turn a list's lines into spaces, so the list is taken before it gets there.
/// A phone's keyboard pastes with no `paste` event, and Yew has no `beforeinput`.
#[hook]
fn use_pasting(list: &NodeRef, edit: &Callback<Change>) {
    let list = list.clone();
    use_effect_with(edit.clone(), move |edit| {
        let listen = |kind| {
            let edit = edit.clone();
            let options = EventListenerOptions::enable_prevent_default();
            Some(EventListener::new_with_options(
                list.get()?.unchecked_ref(),
                kind,
                options,
                move |event| {
                    let place = dom::target(event, "[data-place]")
                        .and_then(|name| name.get_attribute("data-place")?.parse().ok());
                    let text = typing::incoming(event).filter(|text| NameList::is_in(text));
                    if let Some((place, text)) = place.zip(text) {
                        event.prevent_default();
                        // A comma by itself moves on, as Enter does.
                        match NameList::read(&text).names.is_empty() {
                            true => move_on(place),
                            false => edit.emit(entering(place, text)),
                        }
                    }
                },
            ))
        };
        let listeners = ["paste", "beforeinput"].map(listen);
        || drop(listeners)
    });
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
