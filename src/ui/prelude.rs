//! What every component imports: Yew's prelude, with an `html!` whose views hold up under a browser's
//! translator and under a strict content security policy.
//!
//! A translator swaps text nodes for elements of its own. Yew would go on updating the old nodes,
//! leaving stale numbers, or panic when it inserts beside one. So Yew is given no text nodes: all
//! text becomes its element's `textContent`, which replaces whatever is there.
//!
//! A policy that forbids the `style` attribute still allows the property, so that is set instead.

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use engine::say;
pub use yew::prelude::*;
use yew::virtual_dom::AttributeOrProperty::{Attribute, Property};
use yew::virtual_dom::{Attributes, VNode, VTag};

macro_rules! proofed_html {
    ($($view:tt)*) => { $crate::ui::prelude::translator_proof(::yew::html! { $($view)* }) };
}
pub(crate) use proofed_html as html;

pub fn translator_proof(mut node: Html) -> Html {
    convert(&mut node);
    node
}

fn convert(node: &mut VNode) {
    match node {
        VNode::VText(_) => {
            let mut span = VTag::new("span");
            span.add_child(std::mem::take(node));
            *node = span.into();
            convert(node);
        }
        VNode::VList(list) => Rc::make_mut(list).iter_mut().for_each(convert),
        VNode::VTag(tag) => convert_tag(Rc::make_mut(tag)),
        _ => {}
    }
}

fn convert_tag(tag: &mut VTag) {
    // The first screen is rendered to text at build time, where there are no properties.
    let has_properties = cfg!(target_family = "wasm");
    if let Attributes::Dynamic { keys, values } = &mut tag.attributes {
        for (&name, value) in keys.iter().zip(values) {
            if let ("style", Some(Attribute(style)), true) = (name, &value, has_properties) {
                *value = Some(Property(style.as_str().into()));
            }
        }
    }
    let text = tag.children().and_then(sole_text);
    if text.is_some() && !has_properties {
        return;
    }
    let attributes = text.and_then(|text| with_text(&tag.attributes, &text));
    let Some(children) = tag.children_mut() else { return };
    match attributes {
        Some(attributes) => {
            *children = VNode::default();
            tag.attributes = attributes;
        }
        None => convert(children),
    }
}

/// The attributes that `html!` wrote, and the text. `VTag::add_property` would make a hash map for every element.
fn with_text(attributes: &Attributes, text: &str) -> Option<Attributes> {
    let (mut keys, mut values) = (vec!["textContent"], vec![Some(Property(text.into()))]);
    match attributes {
        Attributes::Static(pairs) => {
            for (key, value) in *pairs {
                keys.push(key);
                values.push(Some(value.clone()));
            }
        }
        Attributes::Dynamic { keys: given, values: given_values } => {
            keys.extend_from_slice(given);
            values.extend_from_slice(given_values);
        }
        Attributes::IndexMap(_) => return None,
    }
    Some(Attributes::Dynamic { keys: lasting(keys), values: values.into() })
}

/// Yew wants a list of names that lives for ever. The views have a few dozen, and each is kept once.
fn lasting(keys: Vec<&'static str>) -> &'static [&'static str] {
    thread_local!(static KEPT: RefCell<Vec<&'static [&'static str]>> = const { RefCell::new(Vec::new()) });
    KEPT.with_borrow_mut(|kept| {
        kept.iter().copied().find(|&known| known == keys).unwrap_or_else(|| {
            let keys = keys.leak();
            kept.push(keys);
            keys
        })
    })
}

fn sole_text(node: &VNode) -> Option<AttrValue> {
    match node {
        VNode::VText(text) => Some(text.text.clone()),
        VNode::VList(list) if list.len() == 1 => sole_text(&list[0]),
        _ => None,
    }
}
