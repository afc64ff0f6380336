//! Print, with a way round for a tab that may not: one opened from a sandboxed frame inherits its limits.

use gloo_events::EventListener;

use super::dialog::outcome;
use super::widgets::button;
use crate::browser::window;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: String,
}

#[component]
pub fn PrintButton(Props { label }: &Props) -> Html {
    let is_unanswered = use_state_eq(|| false);
    use_effect_with(is_unanswered.setter(), |is_unanswered| {
        let is_unanswered = is_unanswered.clone();
        let listener =
            EventListener::new(&window(), "beforeprint", move |_| is_unanswered.set(false));
        || drop(listener)
    });
    let print = {
        let is_unanswered = is_unanswered.setter();
        Callback::from(move |_| {
            is_unanswered.set(true);
            let _ = window().print();
        })
    };
    let advice = is_unanswered.then(|| say!(print_from_menu)).unwrap_or_default();
    html! { <>{ button("primary", label.clone(), Some(print)) }{ outcome(&advice) }</> }
}
