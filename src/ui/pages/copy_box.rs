//! Text that is there to be copied.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::dialog::outcome;
use super::widgets::button;
use crate::browser::sharing;
use crate::ui::translator_proof;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: &'static str,
    pub action: &'static str,
    pub value: AttrValue,
    /// For a second choice, beside a box with the main button.
    #[prop_or_default]
    pub is_quiet: bool,
    /// More buttons, beside the one that copies.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn CopyBox(props: &Props) -> Html {
    // The text that was last copied, and whether the browser allowed it.
    let tried = use_state(|| None::<(AttrValue, bool)>);
    let copy = {
        let (tried, id, value) = (tried.clone(), props.id, props.value.clone());
        Callback::from(move |_| {
            let (tried, value) = (tried.clone(), value.clone());
            spawn_local(
                async move { tried.set(Some((value, sharing::copy(&format!("#{id}")).await))) },
            );
        })
    };
    let said = match tried.as_ref().filter(|tried| tried.0 == props.value) {
        Some((_, true)) => "Copied.",
        Some((_, false)) => {
            "This browser will not copy it for you. It is selected: copy it by hand."
        }
        None => "",
    };
    let class = if props.is_quiet { "quiet" } else { "primary" };
    translator_proof(html! {
        <div class="copy-box">
            <div class="field">
                <label for={props.id}>{ props.label }</label>
                <textarea id={props.id} readonly=true rows="3" spellcheck="false" value={&props.value} />
            </div>
            <div class="row">{ button(class, props.action, Some(copy)) }{ props.children.clone() }{ outcome(said) }</div>
        </div>
    })
}
