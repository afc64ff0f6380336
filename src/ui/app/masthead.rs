//! The header. Each control has its name in `data-open`, for the loader to keep a press of it before the app is there.

use engine::options::{Spelled, View};
use engine::play::{Dialog, Input};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;

use crate::browser::{dom, window};
use crate::ui::parts::take_over;
use crate::ui::prelude::*;

pub const MORE: &str = "more";
const MORE_BUTTON: &str = "[data-open=more]";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Another draws it again. Its buttons stay, since a dialog gives the focus back to one.
    pub language: &'static str,
    pub starts_open: bool,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Masthead(Props { starts_open, on_input, .. }: &Props) -> Html {
    let is_open = use_state_eq(|| *starts_open);
    use_effect_with(is_open.clone(), |is_open| {
        let listeners = is_open
            .then(|| ["click", "keydown", "focusin"].map(|kind| close_on(kind, is_open.setter())));
        || drop(listeners)
    });
    let dialog = |dialog: Dialog, label: String| {
        let onclick = on_input.reform(move |_| Input::Open(dialog));
        html! { <button type="button" data-open={dialog.text()} {onclick}>{ label }</button> }
    };
    let page = |view: View, label: String| {
        let on_input = on_input.clone();
        let onclick = move |click| {
            if take_over(&click) {
                on_input.emit(Input::Show(view));
            }
        };
        html! { <a href={format!("#view={}", view.text())} data-open={view.text()} {onclick}>{ label }</a> }
    };
    html! {
        <header class="masthead">
            <h1>{ say!(game_title) }</h1>
            <nav aria-label={say!(navigation)}>
                { dialog(Dialog::Games, say!(games)) }
                { page(View::Rules, say!(rules)) }
                <button type="button" data-open={MORE} aria-expanded={is_open.to_string()} aria-controls={MORE} onclick={let is_open = is_open.clone(); move |_| is_open.set(!*is_open)}>
                    { say!(more) }
                </button>
                <div id={MORE}>
                    { page(View::Odds, say!(odds)) }
                    { page(View::Teach, say!(teach)) }
                    { dialog(Dialog::Record, say!(record)) }
                    { dialog(Dialog::Share, say!(share)) }
                    { dialog(Dialog::Settings, say!(settings)) }
                </div>
            </nav>
        </header>
    }
}

/// Escape closes the menu, and so do tabbing out of it and any click but one on its button. It is heard first, before a dialog opens.
fn close_on(kind: &'static str, is_open: UseStateSetter<bool>) -> EventListener {
    let first = gloo_events::EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), kind, first, move |event| {
        let closes = match event.dyn_ref::<KeyboardEvent>() {
            Some(press) => press.key() == "Escape",
            None if kind == "focusin" => dom::target(event, "#more,[data-open=more]").is_none(),
            None => dom::target(event, MORE_BUTTON).is_none(),
        };
        if closes {
            // The focus must not vanish with the menu, and a dialog gives it back to where it was.
            if dom::focus_is_in("#more") {
                dom::focus(MORE_BUTTON);
            }
            is_open.set(false);
        }
    })
}
