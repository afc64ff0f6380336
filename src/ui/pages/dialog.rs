//! The frame of every dialog, and the question asked before anything is thrown away.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::widgets::{button, group, text};
use crate::browser::{document, dom, window};
use crate::ui::steady;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: &'static str,
    pub kind: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        let dialog = node.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        // Back leaves whatever the dialog was about.
        let closing = dialog.clone();
        let on_back = EventListener::new(&window(), "popstate", move |_| {
            closing.iter().for_each(HtmlDialogElement::close)
        });
        move || {
            drop(on_back);
            dialog.iter().for_each(HtmlDialogElement::close);
            opener.map(|opener| opener.focus());
        }
    });
    use_effect_with(props.title, |_| {
        dom::find("dialog").inspect(|dialog| dialog.set_scroll_top(0));
        dom::focus("dialog .confirm button, dialog:not([data-kind=end]) h2");
    });
    let close = props.on_close.reform(|_| ());
    steady(html! {
        <dialog ref={node} data-kind={&props.kind} aria-labelledby="dialog-title" onclose={props.on_close.reform(|_| ())}>
            <div class="dialog-head">
                <h2 id="dialog-title" tabindex="-1">{ props.title }</h2>
                { button("quiet", "Close", Some(close)) }
            </div>
            <div class="dialog-body">{ props.children.clone() }</div>
        </dialog>
    })
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub warning: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    pub on_yes: Callback<()>,
    pub on_no: Callback<()>,
}

/// The safe answer comes first and has the focus.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    use_effect_with((), |()| {
        dom::find(".confirm button").map(|safe| safe.unchecked_into::<HtmlElement>().focus());
    });
    let answers = vec![
        button("quiet", props.no, Some(props.on_no.reform(|_| ()))),
        button("danger", props.yes, Some(props.on_yes.reform(|_| ()))),
    ];
    steady(html! {
        <div class="confirm" role="group" aria-label={props.warning}>{ text("p", "", props.warning) }{ group("div", "row", answers) }</div>
    })
}

/// Where a dialog says what it has just done. It is not a `status`: that is the message line's role.
pub fn outcome(message: &str) -> Html {
    html! { <p class="outcome" aria-live="polite">{ message.to_string() }</p> }
}
