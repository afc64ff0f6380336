//! Plain elements that many screens use. As functions they are compiled once, not at every use.

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::browser::dom;

/// An element with a class, if that is not empty, and children.
pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    group(tag, class, vec![Html::from(text.to_string())])
}

pub fn heading(scope: &'static str, text: &str) -> Html {
    html! { <th {scope}>{ text.to_string() }</th> }
}

/// Never `disabled`, which would drop the focus: with no action it is `aria-disabled` instead.
pub fn button(class: &'static str, label: &str, action: Option<Callback<MouseEvent>>) -> Html {
    let disabled = if action.is_some() { "false" } else { "true" };
    html! { <button type="button" {class} aria-disabled={disabled} onclick={action}>{ label.to_string() }</button> }
}

pub fn checkbox(label: &str, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label.to_string() }</label> }
}

/// A labelled menu of values and their names.
pub fn select(
    id: &str,
    label: &str,
    choices: &[(&str, &str)],
    chosen: &str,
    on_pick: Callback<String>,
) -> Html {
    let option = |&(value, name): &(&str, &str)| {
        let mut option = VTag::new("option");
        option.add_attribute("value", value.to_string());
        // The attribute stops counting once a person has picked, but the property does not.
        option.add_property("selected", value == chosen);
        option.add_child(name.to_string().into());
        Html::from(option)
    };
    let onchange = on_pick.reform(|event: Event| dom::value(&event));
    html! {
        <div class="field">
            <label for={id.to_string()}>{ label.to_string() }</label>
            <select id={id.to_string()} {onchange}>{ for choices.iter().map(option) }</select>
        </div>
    }
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message.to_string() }</p> }
}

/// A box that scrolls, and so must be open to the keyboard.
pub fn scroller(class: &'static str, label: &'static str, content: Html) -> Html {
    html! { <div {class} role="group" aria-label={label} tabindex="0">{ content }</div> }
}

pub const PACES: [(&str, &str); 3] =
    [("relaxed", "Relaxed"), ("brisk", "Brisk"), ("instant", "Instant")];

pub fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}
