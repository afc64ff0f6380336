//! Naming the seats, by typing or by pasting a list, and putting them in order.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::{dom, typing};
use crate::options::{NameList, Seating};
use crate::ui::pages::dialog::outcome;
use crate::ui::pages::seating::count;
use crate::ui::parts::{flag, unless};
use crate::ui::steady;
use crate::words::form;

/// Each is drawn on a square of side 24.
const SCREEN: &str = "M4 5h16v11H4zM9 20h6M12 16v4";
const UP: &str = "M6 14l6-6 6 6";
const DOWN: &str = "M6 10l6 6 6-6";
const CROSS: &str = "M7 7l10 10M17 7L7 17";

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub seating: Seating,
    pub on_change: Callback<Seating>,
}

/// A change to the seats, with what to say of it, and the control that has the focus after it.
struct Edit {
    seating: Seating,
    said: Result<String, String>,
    focus: Option<String>,
}

impl Edit {
    fn plain(seating: Seating) -> Edit {
        Edit { seating, said: Ok(String::new()), focus: None }
    }

    /// Text that was typed or pasted into the box at `place`.
    fn entered(seating: &Seating, place: usize, text: String) -> Edit {
        if !NameList::is_in(&text) {
            return Edit::plain(seating.edited(place, |seat| seat.name = text));
        }
        let list = NameList::read(&text);
        let (seating, left_over) = seating.filled(place, &list);
        let said = match left_over {
            [] if list.names.len() < 2 => Ok(String::new()),
            [] => Ok(form::seated(&list)),
            names => Err(form::left_over(names)),
        };
        // A comma moves on, as Enter does.
        let focus = match list.names.len() {
            _ if !left_over.is_empty() => ".seats [role=alert]".into(),
            names if seating.is_full() && place + names == seating.seats().len() => {
                control(place, "input")
            }
            names => control(place + names, "input"),
        };
        Edit { seating, said, focus: Some(focus) }
    }
}

fn control(place: usize, selector: &str) -> String {
    format!(".seat-list > :nth-child({}) {selector}", place + 1)
}

#[component]
pub fn SeatList(props @ Props { seating, on_change }: &Props) -> Html {
    let said = use_state(|| Ok::<String, String>(String::new()));
    let focus = use_mut_ref(|| None::<(Seating, String)>);
    let edit = {
        let (said, focus, on_change) = (said.setter(), focus.clone(), on_change.clone());
        Callback::from(move |edit: Edit| {
            focus.replace(edit.focus.map(|control| (edit.seating.clone(), control)));
            said.set(edit.said);
            on_change.emit(edit.seating);
        })
    };
    let drawn = seating.clone();
    use_effect(move || {
        if let Some((_, control)) = focus.borrow_mut().take_if(|(awaited, _)| *awaited == drawn) {
            typing::move_to(&control);
        }
    });
    let list = use_node_ref();
    use_pasting(&list, props, &edit);

    let (shown_names, too_long, seats) =
        (seating.shown_names(), seating.too_long(), seating.seats());
    // The box after the last adds a seat, and stays the same element, so that typing goes on in it.
    let row = |place: usize| {
        let (seat, number) = (seats.get(place), place + 1);
        let change = |change: fn(&Seating, usize) -> Edit| {
            let seating = seating.clone();
            edit.reform(move |()| change(&seating, place))
        };
        let oninput = {
            let seating = seating.clone();
            edit.reform(move |event: InputEvent| Edit::entered(&seating, place, dom::value(&event)))
        };
        let onkeydown = move |press: KeyboardEvent| {
            if press.key() == "Enter" && !press.is_composing() {
                press.prevent_default();
                let next = control(place + 1, "input");
                typing::move_to(if dom::find(&next).is_some() {
                    &next
                } else {
                    "dialog .dialog-foot button"
                });
            }
        };
        html! {
            <li key={place} data-spare={flag(seat.is_none())}>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    enterkeyhint="next"
                    data-place={place.to_string()}
                    aria-label={seat.map_or("Add a player".into(), |_| format!("Name of seat {number}"))}
                    aria-invalid={flag(too_long.contains(&place))}
                    placeholder={shown_names.get(place).cloned().unwrap_or("Add a player".into())}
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
    steady(html! {
        <div class="seats">
            { count(seating, &edit.reform(Edit::plain)) }
            <p class="seats-head small"><span>{ "Type names, or paste a list." }</span><span aria-hidden="true">{ "Computer" }</span></p>
            <ol ref={list} class="seat-list">{ for (0..seats.len() + usize::from(!seating.is_full())).map(row) }</ol>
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
fn use_pasting(list: &NodeRef, props: &Props, edit: &Callback<Edit>) {
    let (list, edit) = (list.clone(), edit.clone());
    use_effect_with(props.clone(), move |props| {
        let listen = |kind| {
            let (seating, edit) = (props.seating.clone(), edit.clone());
            let options = EventListenerOptions::enable_prevent_default();
            Some(EventListener::new_with_options(
                list.get()?.unchecked_ref(),
                kind,
                options,
                move |event| {
                    let place = dom::target(event, "[data-place]")
                        .and_then(|name| name.get_attribute("data-place")?.parse().ok());
                    // A typed comma is left to end the name before it.
                    let text = typing::incoming(event)
                        .filter(|text| text.chars().count() > 1 && NameList::is_in(text));
                    if let Some((place, text)) = place.zip(text) {
                        event.prevent_default();
                        edit.emit(Edit::entered(&seating, place, text));
                    }
                },
            ))
        };
        let listeners = ["paste", "beforeinput"].map(listen);
        || drop(listeners)
    });
}

fn switch_computer(seating: &Seating, place: usize) -> Edit {
    Edit::plain(seating.edited(place, |seat| seat.computer ^= true))
}

fn move_up(seating: &Seating, place: usize) -> Edit {
    Edit {
        focus: Some(control(place - 1, ".up")),
        ..Edit::plain(seating.swapped(place, place - 1))
    }
}

fn move_down(seating: &Seating, place: usize) -> Edit {
    Edit {
        focus: Some(control(place + 1, ".down")),
        ..Edit::plain(seating.swapped(place, place + 1))
    }
}

fn remove(seating: &Seating, place: usize) -> Edit {
    let nearest = place.min(seating.seats().len() - 2);
    Edit { focus: Some(control(nearest, ".remove")), ..Edit::plain(seating.without(place)) }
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
