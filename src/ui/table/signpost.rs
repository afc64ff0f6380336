//! The way from this table to the player's own match: out of a replay, or from the plain address.

use engine::play::Input;

use crate::ui::parts::button;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heading: AttrValue,
    pub detail: AttrValue,
    #[prop_or_default]
    pub has_names: bool,
    /// What its button says, and asks for.
    pub way: Option<(String, Input)>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Signpost(Props { heading, detail, has_names, way, on_input }: &Props) -> Html {
    html! {
        <div class="signpost">
            <p><b>{ heading }</b><span translate={has_names.then_some("no")}>{ detail }</span></p>
            if let Some((label, input)) = way.clone() {
                { button("quiet", label, Some(on_input.reform(move |_| input.clone()))) }
            }
        </div>
    }
}
