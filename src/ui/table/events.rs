//! Events from outside Yew's tree: the address, other tabs, the masthead and the keyboard.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};
use yew::Callback;

use super::Message;
use crate::browser::{address, document, dom, window};
use crate::play::Input;
use crate::store::{PREFIX, is_match_key};

type Reader = fn(&Event) -> Option<Message>;

pub fn listen(send: &Callback<Message>) -> Vec<EventListener> {
    let readers: [(&str, Reader); 6] = [
        // This fires for an address changed by hand, as well as for Back.
        ("popstate", |_| {
            Some(Message::Play(Input::Arrive {
                address: address::read(),
                returning: address::visit(),
            }))
        }),
        ("storage", stored),
        ("pageshow", |event| dom::was_restored(event).then_some(Message::Shown)),
        ("visibilitychange", |_| (!document().hidden()).then_some(Message::Shown)),
        ("click", clicked),
        ("keydown", pressed),
    ];
    let listener = |(kind, read): (&'static str, Reader)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if let Some(message) = read(event) {
                send.emit(message);
            }
        })
    };
    readers.into_iter().map(listener).collect()
}

fn stored(event: &Event) -> Option<Message> {
    let everything = match dom::key(event) {
        Some(key) => !is_match_key(key.strip_prefix(PREFIX)?),
        None => true,
    };
    Some(Message::Play(Input::Refresh { everything }))
}

fn clicked(event: &Event) -> Option<Message> {
    let name = dom::target(event, "[data-open]")?.get_attribute("data-open")?;
    let click = event.unchecked_ref::<MouseEvent>();
    // These ask for a link in a new tab.
    if click.ctrl_key() || click.meta_key() {
        return None;
    }
    event.prevent_default();
    Some(Message::Open(name))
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
    let is_taken = press.ctrl_key()
        || press.meta_key()
        || press.alt_key()
        || dom::target(event, takers).is_some();
    if key == "Enter" && dom::target(event, ".answer").is_some() {
        // A right answer moves the focus to a button, which the rest of this key press must not press.
        event.prevent_default();
    }
    (!is_taken).then_some(Message::Key(key))
}
