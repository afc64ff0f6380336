//! Text that survives a browser's translator.
//!
//! A translator swaps text nodes for elements of its own. Yew would go on updating the old nodes,
//! leaving stale numbers, or panic when it inserts beside one. So Yew is given no text nodes: all
//! text becomes its element's `textContent`, which replaces whatever is there.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{VNode, VTag};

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
        VNode::VTag(tag) => {
            let tag = Rc::make_mut(tag);
            let Some(children) = tag.children_mut() else { return };
            match sole_text(children) {
                Some(text) => {
                    *children = VNode::default();
                    tag.add_property("textContent", text.as_str());
                }
                None => convert(children),
            }
        }
        _ => {}
    }
}

fn sole_text(node: &VNode) -> Option<AttrValue> {
    match node {
        VNode::VText(text) => Some(text.text.clone()),
        VNode::VList(list) if list.len() == 1 => sole_text(&list[0]),
        _ => None,
    }
}
