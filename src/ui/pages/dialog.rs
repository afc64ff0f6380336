//! The frame of every dialog, its ways of closing, and the question asked before anything is thrown away.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::bridge::Bridge;
use super::widgets::button;
use crate::bridge::{Dialog, Reply};
use crate::browser::{address, document, dom};
use crate::options::{Name, Spelled};
use crate::ui::translator_proof;

/// Shows the `<dialog>` at the node as a modal, and gives the callback that replies and closes it.
///
/// It adds an entry to the tab's history, so that Back closes it. Any other way of closing goes Back
/// too, and the table, on arriving, takes the dialog away: until then nothing else can be pressed.
#[hook]
pub fn use_modal(bridge: &Bridge) -> (NodeRef, Callback<Reply>) {
    let node = use_node_ref();
    let has_entry = use_mut_ref(|| false);
    let opener =
        use_mut_ref(|| document().active_element().map(JsCast::unchecked_into::<HtmlElement>));
    {
        let (has_entry, opener, is_embedded) =
            (has_entry.clone(), opener.clone(), bridge.is_embedded());
        use_effect_with(node.clone(), move |node| {
            let dialog = node.cast::<HtmlDialogElement>();
            dialog.as_ref().map(HtmlDialogElement::show_modal);
            has_entry.replace(!is_embedded && address::push_copy());
            move || {
                dialog.iter().for_each(HtmlDialogElement::close);
                opener.take().map(|opener| opener.focus());
            }
        });
    }
    use_effect_with(bridge.dialog, |_| {
        dom::find("dialog").inspect(|dialog| dialog.set_scroll_top(0));
        dom::focus("dialog .confirm button, dialog:not([data-kind=end]) h2");
    });
    let dialog = node.clone();
    let finish = use_callback(bridge.clone(), move |reply, bridge| {
        let had_entry = has_entry.take();
        match &reply {
            Reply::Go(game) => {
                // The table takes the focus, which it cannot from behind a modal.
                opener.take();
                dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
                // Another game takes over the entry, but the same one would only repeat the last.
                if had_entry
                    && game.under(&bridge.address.filter(&Name::is_lasting)) == bridge.address
                {
                    address::back();
                }
                return bridge.reply(reply);
            }
            Reply::Close => {}
            _ => bridge.reply(reply),
        }
        if had_entry { address::back() } else { bridge.reply(Reply::Close) }
    });
    (node, finish)
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub node: NodeRef,
    pub title: &'static str,
    pub dialog: Dialog,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Frame(FrameProps { node, title, dialog, on_close, children }: &FrameProps) -> Html {
    // A drag that began inside, or the second half of the double click that opened it, is no tap outside.
    let began_outside = use_mut_ref(|| false);
    let onmousedown = {
        let began_outside = began_outside.clone();
        move |press: MouseEvent| {
            *began_outside.borrow_mut() = press.detail() < 2 && dom::is_outside(&press, "dialog")
        }
    };
    let close = on_close.clone();
    let onclick = move |click: MouseEvent| {
        if began_outside.take() && dom::is_outside(&click, "dialog") {
            close.emit(());
        }
    };
    let close = on_close.clone();
    let oncancel = move |event: Event| {
        // A file chooser sends this event too.
        if dom::target(&event, "input").is_none() {
            event.prevent_default();
            close.emit(());
        }
    };
    translator_proof(html! {
        <dialog ref={node} data-kind={dialog.text()} aria-labelledby="dialog-title" {onmousedown} {onclick} {oncancel} onclose={on_close.reform(|_| ())}>
            <div class="dialog-head">
                <h2 id="dialog-title" tabindex="-1">{ *title }</h2>
                { button("quiet", "Close", Some(on_close.reform(|_| ()))) }
            </div>
            <div class="dialog-body">{ children.clone() }</div>
        </dialog>
    })
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub warning: AttrValue,
    pub yes: &'static str,
    pub no: &'static str,
    pub on_yes: Callback<()>,
    pub on_no: Callback<()>,
}

/// The safe answer comes first and has the focus.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    use_effect_with((), |()| dom::bring_forward(".confirm button"));
    translator_proof(html! {
        <div class="confirm" role="group" aria-label={&props.warning}>
            <p>{ &props.warning }</p>
            <div class="row">
                { button("quiet", props.no, Some(props.on_no.reform(|_| ()))) }
                { button("danger", props.yes, Some(props.on_yes.reform(|_| ()))) }
            </div>
        </div>
    })
}

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub said: Result<String, String>,
    pub bridge: Bridge,
}

/// How something that was asked for went. It takes the focus, and comes into sight.
#[component]
pub fn Answer(AnswerProps { said, bridge }: &AnswerProps) -> Html {
    let node = use_node_ref();
    // What is above it grows or shrinks when the table next calls, so it is brought back then.
    let is_new = use_mut_ref(|| true);
    use_effect_with((bridge.clone(), node.clone()), move |(_, node)| {
        if let Some(answer) = node.cast::<HtmlElement>()
            && (is_new.take() || answer.matches(":focus") == Ok(true))
        {
            let _ = answer.focus();
            answer.scroll_into_view_with_bool(false);
        }
    });
    let (Ok(words) | Err(words)) = said;
    translator_proof(html! {
        <p ref={node} class={classes!("answer-given", said.is_err().then_some("alert"))} role={said.is_err().then_some("alert")} tabindex="-1">{ words }</p>
    })
}

/// Where a dialog says what it has just done. It is not a `status`: that is the message line's role.
pub fn outcome(message: &str) -> Html {
    html! { <p class="outcome" aria-live="polite">{ message.to_string() }</p> }
}
