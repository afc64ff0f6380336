//! Parts that know nothing of the session, for the table, the pages and print alike.
//!
//! In these and in the table, a class says what an element is, and `data-` attributes say its state.

mod chart;
mod die;
mod round_table;

pub use chart::BarChart;
pub use die::{Die, cube};
pub use round_table::RoundTable;
use yew::prelude::*;

/// For an attribute that is either there or not.
pub fn flag(is_set: bool) -> Option<AttrValue> {
    is_set.then_some(AttrValue::Static("true"))
}

/// For `aria-disabled`. Buttons are never `disabled`, which would drop the focus.
pub fn unless(is_enabled: bool) -> &'static str {
    if is_enabled { "false" } else { "true" }
}

/// Words for a screen reader alone.
pub fn spoken(words: &str) -> Html {
    html! { <span class="spoken">{ words }</span> }
}

/// A box that scrolls, and so must be open to the keyboard.
pub fn scroller(label: &str, content: Html) -> Html {
    html! { <div class="scroller" role="group" aria-label={label.to_string()} tabindex="0">{ content }</div> }
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}
