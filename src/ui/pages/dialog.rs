//! The frame of every dialog, its ways of closing, and the question asked before anything is thrown away.

use engine::options::Spelled;
use engine::play::Dialog;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::platform::spawn_local;

use super::Visit;
use crate::browser::{document, dom, is_framed, sight};
use crate::ui::parts::button;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub title: AttrValue,
    pub dialog: Dialog,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Frame(FrameProps { title, dialog, on_close, children }: &FrameProps) -> Html {
    let node = use_node_ref();
    let opener =
        use_mut_ref(|| document().active_element().map(JsCast::unchecked_into::<HtmlElement>));
    use_effect_with(node.clone(), move |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        dialog.iter().cloned().for_each(show);
        move || {
            dialog.iter().for_each(HtmlDialogElement::close);
            opener.take().map(|opener| opener.focus());
        }
    });
    use_effect_with(*dialog, |_| start_at_top());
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
    html! {
        <dialog ref={node} data-kind={dialog.text()} aria-labelledby="dialog-title" {onmousedown} {onclick} {oncancel} onclose={on_close.reform(|_| ())}>
            <div class="dialog-head">
                <h2 id="dialog-title" tabindex="-1">{ title }</h2>
                { button("quiet", say!(close), Some(on_close.reform(|_| ()))) }
            </div>
            <div class="dialog-body">{ children.clone() }</div>
        </dialog>
    }
}

/// In a frame, it keeps to the part that is on the screen.
fn show(dialog: HtmlDialogElement) {
    /// In pixels. With less in sight, the reader has scrolled on.
    const LEAST_ROOM: f64 = 200.0;
    if !is_framed() {
        return drop(dialog.show_modal());
    }
    sight::of_frame(move |seen| {
        if seen.height() >= LEAST_ROOM {
            dom::set_style(&dialog, "--seen-top", &format!("{}px", seen.top()));
            dom::set_style(&dialog, "--seen-height", &format!("{}px", seen.height()));
        }
        let _ = dialog.show_modal().map(|()| start_at_top());
    });
}

fn start_at_top() {
    dom::find("dialog").inspect(|dialog| dialog.set_scroll_top(0));
    dom::focus("dialog .confirm button, dialog:not([data-kind=end]) h2");
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub warning: AttrValue,
    pub yes: String,
    pub no: String,
    pub on_yes: Callback<()>,
    pub on_no: Callback<()>,
}

/// The safe answer comes first and has the focus.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    use_effect_with((), |()| dom::bring_forward(".confirm button"));
    html! {
        <div class="confirm" role="group" aria-label={&props.warning}>
            <p>{ &props.warning }</p>
            <div class="row">
                { button("quiet", props.no.clone(), Some(props.on_no.reform(|_| ()))) }
                { button("danger", props.yes.clone(), Some(props.on_yes.reform(|_| ()))) }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub said: Result<String, String>,
    pub visit: Visit,
}

/// How something that was asked for went. It takes the focus, and comes into sight.
#[component]
pub fn Answer(AnswerProps { said, visit }: &AnswerProps) -> Html {
    let node = use_node_ref();
    // What is above it grows or shrinks at the next visit, so it is brought back then.
    let is_new = use_mut_ref(|| true);
    use_effect_with((visit.clone(), node.clone()), move |(_, node)| {
        if let Some(answer) = node.cast::<HtmlElement>()
            && (is_new.take() || answer.matches(":focus") == Ok(true))
        {
            let _ = answer.focus();
            // Other components may have yet to be drawn.
            spawn_local(async move { answer.scroll_into_view_with_bool(false) });
        }
    });
    let (Ok(words) | Err(words)) = said;
    html! {
        <p ref={node} class={classes!("answer-given", said.is_err().then_some("alert"))} role={said.is_err().then_some("alert")} tabindex="-1">{ words }</p>
    }
}

/// Where a dialog says what it has just done. It is not a `status`: that is the message line's role.
pub fn outcome(message: &str) -> Html {
    html! { <p class="outcome" aria-live="polite">{ message.to_string() }</p> }
}
