//! The way from this table to the player's own match: out of a replay, or from the plain address.

use engine::play::Input;

use crate::ui::parts::button;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heading: AttrValue,
    pub detail: AttrValue,
    /// What its button says, and asks for.
    pub way: Option<(String, Input)>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Signpost(Props { heading, detail, way, on_input }: &Props) -> Html {
    html! {
        <div class="signpost">
            <p><b>{ heading }</b><span>{ detail }</span></p>
            if let Some((label, input)) = way.clone() {
                { button("quiet", label, Some(on_input.reform(move |_| input.clone()))) }
            }
        </div>
    }
}
