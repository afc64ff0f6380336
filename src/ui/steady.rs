//! Views that hold up under a browser's translator, and under a strict content security policy.
//!
//! A translator swaps text nodes for elements of its own. Yew would go on updating the old nodes,
//! leaving stale numbers, or panic when it inserts beside one. So Yew is given no text nodes: all
//! text becomes its element's `textContent`, which replaces whatever is there.
//!
//! A policy that forbids the `style` attribute still allows the property, so that is set instead.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::AttributeOrProperty::{Attribute, Property};
use yew::virtual_dom::{Attributes, VNode, VTag};

/// Every component passes its view through this.
pub fn steady(mut node: Html) -> Html {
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
    let Some(children) = tag.children_mut() else { return };
    match sole_text(children) {
        Some(text) if has_properties => {
            *children = VNode::default();
            tag.add_property("textContent", text.as_str());
        }
        Some(_) => {}
        None => convert(children),
    }
}

fn sole_text(node: &VNode) -> Option<AttrValue> {
    match node {
        VNode::VText(text) => Some(text.text.clone()),
        VNode::VList(list) if list.len() == 1 => sole_text(&list[0]),
        _ => None,
    }
}
