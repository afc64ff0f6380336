//! Form controls for the pages.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::browser::{dom, typing};
use crate::ui::parts::unless;
pub use crate::ui::parts::{alert, scroller};

/// With no action it is out of use.
pub fn button(class: &'static str, label: &str, action: Option<Callback<MouseEvent>>) -> Html {
    html! { <button type="button" {class} aria-disabled={unless(action.is_some())} onclick={action}>{ label }</button> }
}

pub fn checkbox(label: &str, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} {onchange} /><span>{ label }</span></label> }
}

/// A labelled menu of values and their names.
pub fn select(
    id: &str,
    label: &str,
    choices: &[(impl AsRef<str>, impl AsRef<str>)],
    chosen: &str,
    on_pick: Callback<String>,
) -> Html {
    let onchange = on_pick.reform(|event: Event| dom::value(&event));
    html! {
        <div class="field">
            <label for={id.to_string()}>{ label }</label>
            <select id={id.to_string()} {onchange}>
                { for choices.iter().map(|(value, name)| option(value.as_ref(), name.as_ref(), chosen)) }
            </select>
        </div>
    }
}

/// The attribute `selected` stops counting once a person has picked, and `html!` cannot set the property.
fn option(value: &str, name: &str, chosen: &str) -> Html {
    let mut option = VTag::new("option");
    option.add_attribute("value", value.to_string());
    option.add_property("textContent", name);
    option.add_property("selected", value == chosen);
    option.into()
}

pub fn tiles(
    kind: &'static str,
    legend: &'static str,
    tiles: impl IntoIterator<Item = Html>,
) -> Html {
    html! { <fieldset class="tiles" data-kind={kind}><legend>{ legend }</legend><div>{ for tiles }</div></fieldset> }
}

/// A radio button that is all label.
pub fn tile(group: &'static str, checked: bool, onchange: Callback<Event>, content: Html) -> Html {
    html! { <label class="tile"><input type="radio" name={group} {checked} {onchange} /><span>{ content }</span></label> }
}

/// For a tile with a line under its title.
pub fn titled(title: &str, line: &str) -> Html {
    html! { <><b>{ format!("{title} ") }</b><small>{ line }</small></> }
}

/// Offers text to `intercept` on its way into a box at or under `node`. If that answers true, it does not get there.
///
/// A phone's keyboard pastes with no `paste` event, and Yew has no `beforeinput`.
#[hook]
pub fn use_incoming(node: &NodeRef, intercept: Callback<(Event, String), bool>) {
    let node = node.clone();
    use_effect_with(intercept, move |intercept| {
        let listen = |kind| {
            let (intercept, options) =
                (intercept.clone(), EventListenerOptions::enable_prevent_default());
            Some(EventListener::new_with_options(
                node.get()?.unchecked_ref(),
                kind,
                options,
                move |event| {
                    if typing::incoming(event)
                        .is_some_and(|text| intercept.emit((event.clone(), text)))
                    {
                        event.prevent_default();
                    }
                },
            ))
        };
        let listeners = ["paste", "beforeinput"].map(listen);
        || drop(listeners)
    });
}
