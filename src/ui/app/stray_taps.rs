//! A control that has just appeared under a finger takes no tap meant for the one before it.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use crate::browser::{dom, window};

/// A second tap this soon and this near is part of the first. In milliseconds, and in pixels.
const SOON: f64 = 500.0;
const NEAR: i32 = 20;

/// Less the ticks in long lists, which come under a finger by being scrolled there.
const CONTROLS: &str = "main :is(button,a,label,summary,.tray):not([data-ticks] *)";

struct Tap {
    control: Element,
    time: f64,
    x: i32,
    y: i32,
}

pub fn guard() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let mut last: Option<Tap> = None;
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let click = event.unchecked_ref::<MouseEvent>();
        // A click made by a key has no count.
        let Some(control) = dom::target(event, CONTROLS).filter(|_| click.detail() > 0) else {
            last = None;
            return;
        };
        let tap =
            Tap { control, time: event.time_stamp(), x: click.client_x(), y: click.client_y() };
        let is_stray = last.as_ref().is_some_and(|last| {
            last.control != tap.control
                && tap.time - last.time < SOON
                && (tap.x - last.x).abs().max((tap.y - last.y).abs()) < NEAR
        });
        if is_stray {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            last = Some(tap);
        }
    })
}
