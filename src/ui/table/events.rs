//! Events from outside Yew's tree: the address, other tabs, the masthead and the keyboard.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};
use yew::Callback;

use super::{Message, masthead, stray_taps};
use crate::bridge::Reply;
use crate::browser::{address, document, dom, storage, window};
use crate::play::{Change, Input};
use crate::store::{Forget, is_for_pages, is_match_key};

type Reader = fn(&Event) -> Option<Message>;

pub fn listen(send: &Callback<Message>, is_embedded: bool) -> Vec<EventListener> {
    let readers: [(&str, Reader); 6] = [
        // This fires for an address changed by hand, as well as for Back.
        ("popstate", |_| {
            let (entry, arrival) = address::visit();
            Some(Message::Play(Input::Arrive(entry, arrival)))
        }),
        ("storage", stored),
        ("pageshow", |event| dom::was_restored(event).then_some(Message::Shown)),
        ("visibilitychange", |_| (!document().hidden()).then_some(Message::Shown)),
        ("click", clicked),
        // In an article, these keys are for scrolling it.
        (
            "keydown",
            if is_embedded { pressed } else { |event| throw_key(event).or_else(|| pressed(event)) },
        ),
    ];
    let listener = |(kind, read): (&'static str, Reader)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if let Some(message) = read(event) {
                send.emit(message);
            }
        })
    };
    let others = storage::hear_announcements().into_iter().chain([stray_taps::guard()]);
    readers.into_iter().map(listener).chain(others).collect()
}

fn stored(event: &Event) -> Option<Message> {
    let key = &storage::changed_key(event).filter(|key| !is_for_pages(key))?;
    Some(match Forget::told_by(key) {
        Some(forgotten) => Message::Play(Input::Reply(Reply::Forget(forgotten))),
        None if is_match_key(key) => Message::Play(Input::Refresh(Change::Matches)),
        None => Message::Stored,
    })
}

fn clicked(event: &Event) -> Option<Message> {
    let name =
        dom::target(event, "[data-open]").and_then(|control| control.get_attribute("data-open"));
    if name.as_deref() != Some(masthead::MORE) {
        masthead::close_more();
    }
    let name = name?;
    let click = event.unchecked_ref::<MouseEvent>();
    // These ask for a link in a new tab.
    if click.ctrl_key() || click.meta_key() {
        return None;
    }
    event.prevent_default();
    Some(Message::Open(name))
}

/// Space and Enter, and what a presentation clicker sends, where nothing else has a use for them.
fn throw_key(event: &Event) -> Option<Message> {
    let press = event.unchecked_ref::<KeyboardEvent>();
    let takers = match dom::key(event)?.as_str() {
        " " | "Enter" => "button,a,input,summary,[tabindex],#pages",
        "PageDown" | "ArrowRight" => "input,[tabindex],#pages",
        _ => return None,
    };
    // With the table scrolled away they scroll on. An ending on hold takes them, so as to stay in sight.
    let is_for_table = !has_modifier(press)
        && !press.shift_key()
        && dom::target(event, takers).is_none()
        && dom::find("dialog,.pick").is_none()
        && dom::is_in_sight(".tray")
        && dom::find(".roll,.ending [aria-disabled=true]").is_some();
    is_for_table.then(|| event.prevent_default())?;
    (!press.repeat()).then_some(Message::Play(Input::Roll))
}

fn has_modifier(press: &KeyboardEvent) -> bool {
    press.ctrl_key() || press.meta_key() || press.alt_key()
}

fn pressed(event: &Event) -> Option<Message> {
    let (key, press) = (dom::key(event)?, event.unchecked_ref::<KeyboardEvent>());
    if press.repeat() {
        // A held Enter would press the button over and over.
        if key == "Enter" {
            event.prevent_default();
        }
        return None;
    }
    // Enter belongs to a focused button, and other keys to a focused text box.
    let takers = if key == "Enter" { "button,a,select,#pages" } else { "input,select,#pages" };
    let is_taken = has_modifier(press) || dom::target(event, takers).is_some();
    if key == "Escape" {
        masthead::close_more();
    }
    if key == "Enter" && dom::target(event, ".answer").is_some() {
        // A right answer moves the focus to a button, which the rest of this key press must not press.
        event.prevent_default();
    }
    (!is_taken).then_some(Message::Key(key))
}
