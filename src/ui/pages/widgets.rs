//! Form controls and plain elements for the pages.

use std::rc::Rc;

use yew::html::onchange;
use yew::prelude::*;
use yew::virtual_dom::{Listener, VNode, VTag};

use crate::browser::dom;
use crate::ui::parts::unless;
pub use crate::ui::parts::{alert, scroller};

/// An element with a class, if that is not empty, and children.
pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    element.add_children(children);
    Html::from(element).with("class", class)
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    group(tag, class, Vec::new()).edit(&mut |tag| tag.add_property("textContent", text))
}

/// Adding to an element.
pub trait Element: Sized {
    fn edit(self, change: &mut dyn FnMut(&mut VTag)) -> Self;

    /// An attribute, unless `value` is empty.
    fn with(self, name: &'static str, value: &str) -> Self {
        if value.is_empty() {
            self
        } else {
            self.edit(&mut |tag| tag.add_attribute(name, value.to_string()))
        }
    }

    fn on(self, listener: Rc<dyn Listener>) -> Self {
        self.edit(&mut |tag| tag.set_listeners([Some(listener.clone())].into()))
    }
}

impl Element for Html {
    fn edit(mut self, change: &mut dyn FnMut(&mut VTag)) -> Html {
        if let VNode::VTag(tag) = &mut self {
            change(Rc::make_mut(tag));
        }
        self
    }
}

/// With no action it is out of use.
pub fn button(class: &'static str, label: &str, action: Option<Callback<MouseEvent>>) -> Html {
    html! { <button type="button" {class} aria-disabled={unless(action.is_some())} onclick={action}>{ label }</button> }
}

pub fn checkbox(label: &str, checked: bool, on_change: Callback<Event>) -> Html {
    let tick = group("input", "", Vec::new())
        .with("type", "checkbox")
        .edit(&mut |tag| tag.set_checked(checked));
    group(
        "label",
        "check",
        vec![tick.on(Rc::new(onchange::Wrapper::new(on_change))), text("span", "", label)],
    )
}

/// A control with its label.
pub fn field(id: &str, label: &str, control: Html) -> Html {
    group("div", "field", vec![text("label", "", label).with("for", id), control.with("id", id)])
}

/// A labelled menu of values and their names.
pub fn select(
    id: &str,
    label: &str,
    choices: &[(&str, &str)],
    chosen: &str,
    on_pick: Callback<String>,
) -> Html {
    let mut options = Vec::new();
    for &(value, name) in choices {
        // The attribute stops counting once a person has picked, but the property does not.
        let choose = &mut |tag: &mut VTag| tag.add_property("selected", value == chosen);
        options.push(text("option", "", name).with("value", value).edit(choose));
    }
    let on_change = on_pick.reform(|event: Event| dom::value(&event));
    field(id, label, group("select", "", options).on(Rc::new(onchange::Wrapper::new(on_change))))
}
