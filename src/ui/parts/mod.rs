//! Parts that know nothing of the session, for the table, the pages and print alike.

mod die;
mod hand;
mod round_table;

pub use die::{Cube, Die};
pub use hand::Hand;
pub use round_table::{CrowdTable, RoundTable};
use yew::prelude::*;

/// Never `disabled`, which would drop the focus. A press still gets through, for its owner to ignore.
pub fn button(class: &'static str, label: &str, is_enabled: bool, onclick: Callback<MouseEvent>) -> Html {
    let is_disabled = if is_enabled { "false" } else { "true" };
    html! { <button type="button" {class} aria-disabled={is_disabled} {onclick}>{ label }</button> }
}

/// Words for a screen reader alone.
pub fn spoken(words: &str) -> Html {
    html! { <span class="spoken">{ words }</span> }
}

/// A box that scrolls, and so must be open to the keyboard.
pub fn scroller(class: &'static str, label: &str, content: Html) -> Html {
    html! { <div {class} role="group" aria-label={label.to_string()} tabindex="0">{ content }</div> }
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}
