//! Parts that know nothing of the session, for the table, the pages and print alike.

mod die;
mod hand;
mod round_table;
mod standing;
mod who;

pub use die::{Cube, Die, Pose};
use engine::words::Stressed;
use engine::words::language::Language;
pub use hand::{Hand, sign_before};
pub use round_table::RoundTable;
pub use standing::standing;
pub use who::{colour, name, name_among, token, told, with_names};

use super::prelude::*;

/// For an attribute that is either there or not.
pub fn flag(is_set: bool) -> Option<AttrValue> {
    is_set.then_some(AttrValue::Static("true"))
}

/// For `aria-disabled`. Buttons are never `disabled`, which would drop the focus.
pub fn unless(is_enabled: bool) -> &'static str {
    if is_enabled { "false" } else { "true" }
}

/// With no action it is out of use.
pub fn button(class: &'static str, label: String, action: Option<Callback<MouseEvent>>) -> Html {
    html! { <button type="button" {class} aria-disabled={unless(action.is_some())} onclick={action}>{ label }</button> }
}

/// Stops the browser from following a link, unless the click asks for a new tab. Answers whether it did.
pub fn take_over(click: &MouseEvent) -> bool {
    let is_plain = !(click.ctrl_key() || click.meta_key() || click.shift_key());
    is_plain.then(|| click.prevent_default()).is_some()
}

/// Words for a screen reader alone.
pub fn spoken(words: String) -> Html {
    html! { <span class="spoken">{ words }</span> }
}

pub fn stressed(Stressed { before, stressed, after }: &Stressed) -> Html {
    html! { <><span>{ before }</span><b>{ stressed }</b><span>{ after }</span></> }
}

/// A box that scrolls, and so must be open to the keyboard.
pub fn scroller(label: String, content: Html) -> Html {
    html! { <div class="scroller" role="group" aria-label={label} tabindex="0">{ content }</div> }
}

pub fn alert(message: String) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}

/// In that language, and in the English that is spoken instead.
pub fn missing_language(&Language { code, direction, when_missing, .. }: &Language) -> Html {
    html! {
        <p class="alert no-language" role="alert"><span lang={code} dir={direction}>{ when_missing }</span><span>{ say!(language_missing) }</span></p>
    }
}
