//! Events from outside Yew's tree: the address, other tabs, an article and the keyboard.

use engine::play::{Change, Input};
use engine::store::{Forget, is_for_pages, is_match_key};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PageTransitionEvent};
use yew::Callback;

use super::{Message, stray_taps};
use crate::browser::{document, dom, language, look, storage, window};

/// Keys that throw where nothing else has a use for them: those that press a button, and a presentation clicker's.
pub const BUTTON_KEYS: [&str; 2] = [" ", "Enter"];
pub const CLICKER_KEYS: [&str; 2] = ["PageDown", "ArrowRight"];

type Reader = fn(&Event) -> Option<Message>;

pub fn listen(send: &Callback<Message>, is_embedded: bool) -> Vec<EventListener> {
    let readers: [(&str, Reader); 5] = [
        // This fires for an address changed by hand, as well as for Back.
        ("popstate", |_| Some(Message::Play(Input::Arrive))),
        ("storage", stored),
        ("pageshow", |event| {
            event
                .dyn_ref::<PageTransitionEvent>()
                .is_none_or(|show| show.persisted())
                .then_some(Message::Shown)
        }),
        ("visibilitychange", |_| (!document().hidden()).then_some(Message::Shown)),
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
    let on_colours = send.reform(Message::ArticleColours);
    let on_language = send.clone();
    let others = [
        stray_taps::guard(),
        look::follow_article(move |colours| on_colours.emit(colours)),
        language::on_change(move || on_language.emit(Message::Language)),
    ];
    readers.into_iter().map(listener).chain(others).chain(storage::hear_announcements()).collect()
}

fn stored(event: &Event) -> Option<Message> {
    let key = &storage::changed_key(event).filter(|key| !is_for_pages(key))?;
    Some(match Forget::told_by(key) {
        Some(forgotten) => Message::Play(Input::Forget(forgotten)),
        None if is_match_key(key) => Message::Play(Input::Refresh(Change::Matches)),
        None => Message::Stored,
    })
}

fn throw_key(event: &Event) -> Option<Message> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    let takers = match press.key().as_str() {
        key if BUTTON_KEYS.contains(&key) => "button,a,input,summary,[tabindex],#pages",
        key if CLICKER_KEYS.contains(&key) => "input,[tabindex],#pages",
        _ => return None,
    };
    // With the table scrolled away they scroll on. An ending on hold takes them, so as to stay in sight.
    let is_for_table = !has_modifier(press)
        && !press.shift_key()
        && dom::target(event, takers).is_none()
        && dom::find("dialog,.pick").is_none()
        && dom::is_in_sight(".tray")
        && dom::find(".roll,.new-match[aria-disabled=true]").is_some();
    is_for_table.then(|| event.prevent_default())?;
    (!press.repeat()).then_some(Message::Play(Input::Roll))
}

fn has_modifier(press: &KeyboardEvent) -> bool {
    press.ctrl_key() || press.meta_key() || press.alt_key()
}

fn pressed(event: &Event) -> Option<Message> {
    // A browser's autofill sends a `keydown` that has no key.
    let press = event.dyn_ref::<KeyboardEvent>()?;
    let key = press.key();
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
    if key == "Enter" && dom::target(event, ".answer").is_some() {
        // A right answer moves the focus to a button, which the rest of this key press must not press.
        event.prevent_default();
    }
    (!is_taken).then_some(Message::Key(key))
}
