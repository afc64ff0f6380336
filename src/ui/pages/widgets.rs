//! Form controls for the pages.

use engine::options::Name;
use engine::reports::qr;
use engine::words::form;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::virtual_dom::VTag;

use crate::browser::{dom, typing};
pub use crate::ui::parts::{alert, button, scroller};
use crate::ui::prelude::*;

pub fn checkbox(label: String, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} {onchange} /><span>{ label }</span></label> }
}

/// An option's values, and what a form calls each.
pub fn choices(name: Name) -> Vec<(&'static str, String)> {
    name.choices().iter().map(|&choice| (choice, form::choice(name, choice))).collect()
}

/// A labelled menu of values and their names.
pub fn select(
    id: &str,
    label: String,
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
pub fn option(value: &str, name: &str, chosen: &str) -> VTag {
    let mut option = VTag::new("option");
    option.add_attribute("value", value.to_string());
    option.add_property("textContent", name);
    option.add_property("selected", value == chosen);
    option
}

pub fn tiles(kind: &'static str, legend: String, tiles: impl IntoIterator<Item = Html>) -> Html {
    html! { <fieldset class="tiles" data-kind={kind}><legend>{ legend }</legend><div>{ for tiles }</div></fieldset> }
}

/// A radio button that is all label.
pub fn tile(group: &'static str, checked: bool, onchange: Callback<Event>, content: Html) -> Html {
    html! { <label class="tile"><input type="radio" name={group} {checked} {onchange} /><span class="raised">{ content }</span></label> }
}

/// What few people need, behind its title and a word of what is there.
pub fn fold(title: String, hint: String, content: Html) -> Html {
    html! { <details ontoggle={|event| dom::show_unfolded(&event)}><summary><span>{ title }</span><small>{ hint }</small></summary>{ content }</details> }
}

/// For a tile with a line under its title.
pub fn titled(title: String, line: String) -> Html {
    html! { <><b>{ format!("{title} ") }</b><small>{ line }</small></> }
}

/// None if the link is too long for one.
pub fn qr_code(link: &str, label: String) -> Option<Html> {
    let qr::Qr { size, path } = qr::of(link)?;
    Some(html! {
        <svg class="qr" role="img" aria-label={label} viewBox={format!("0 0 {size} {size}")} shape-rendering="crispEdges">
            <rect width="100%" height="100%" fill="#fff" />
            <path d={path} fill="#000" />
        </svg>
    })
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
