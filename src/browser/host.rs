//! Wearing the colours and font that the address gives.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MessageEvent};

use super::{address, dom, window};
use crate::options::{Name, Options};

pub fn follow_host() {
    wear(&address::read());
    EventListener::new(&window(), "popstate", |_| wear(&address::read())).forget();
    EventListener::new(&window(), "message", |message| {
        new_ground(message).inspect(|ground| wear(&address::read().under(ground)));
    })
    .forget();
}

fn wear(options: &Options) {
    if let Some(root) = dom::find("html") {
        root.unchecked_ref::<HtmlElement>().style().set_css_text(&options.look().style());
    }
}

/// What static/embed.js sends when the article goes dark or light.
fn new_ground(message: &Event) -> Option<Options> {
    let message = message.unchecked_ref::<MessageEvent>();
    let parent = window().parent().ok()??;
    message.source().filter(|source| *source == **parent)?;
    let given = Options::parse(message.data().as_string()?.strip_prefix("going-to-boston:")?);
    Some(given.filter(&|name| matches!(name, Name::Paper | Name::Ink)))
}
