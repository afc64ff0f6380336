//! Text that is there to be copied.

use yew::platform::spawn_local;

use super::dialog::outcome;
use super::widgets::button;
use crate::browser::sharing;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    pub action: String,
    pub value: AttrValue,
    #[prop_or(3)]
    pub rows: usize,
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
        Some((_, true)) => say!(copied),
        Some((_, false)) => {
            say!(copy_by_hand)
        }
        None => String::new(),
    };
    let class = if props.is_quiet { "quiet" } else { "primary" };
    html! {
        <div class="copy-box" data-box={props.id}>
            <div class="field">
                <label for={props.id}>{ &props.label }</label>
                <textarea id={props.id} readonly=true dir="auto" rows={props.rows.to_string()} translate="no" spellcheck="false" value={&props.value} />
            </div>
            <div class="row">{ button(class, props.action.clone(), Some(copy)) }{ props.children.clone() }{ outcome(&said) }</div>
        </div>
    }
}
