//! The language that static/language has fetched, for the app and for a figure alike.

use engine::options::title_message;
use engine::words::frames;
use engine::words::language::{self, Language, Translation};
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;

use super::intl::Intl;
use super::{document, post_to_parent, window};

#[wasm_bindgen(js_namespace = goingToBoston)]
extern "C" {
    /// With an empty tag, it is the article's for an embed, and otherwise the browser's.
    #[wasm_bindgen(js_name = askForLanguage)]
    pub fn ask_for(tag: &str, is_embedded: bool);

    fn spoken() -> Spoken;
}

#[wasm_bindgen]
extern "C" {
    type Spoken;

    #[wasm_bindgen(method, getter)]
    fn locale(this: &Spoken) -> String;

    #[wasm_bindgen(method, getter)]
    fn catalogue(this: &Spoken) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn missing(this: &Spoken) -> Option<String>;
}

/// Puts whichever the page is now in to use.
pub fn take_up() {
    let (spoken, locale) = (spoken(), locale());
    language::speak(Language::of(&locale).zip(spoken.catalogue()).map(|(language, catalogue)| {
        Translation::new(language, &catalogue, Box::new(Intl::of(&locale)))
    }));
}

pub fn on_change(call: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "boston-language", move |_| call())
}

/// The language in use, with the reader's region if that is known.
pub fn locale() -> String {
    spoken().locale()
}

/// One that was asked for, and did not come.
pub fn missing() -> Option<&'static Language> {
    Language::of(&spoken().missing()?)
}

/// What a screen reader calls this frame. Unless the element has named it, the page's title will do.
pub fn frame_title() -> String {
    let name = window().name().ok().filter(|name| !name.is_empty());
    name.map_or_else(|| document().title(), |name| frames::title(&name).unwrap_or(name))
}

/// The element has only English words for it.
pub fn tell_frame_title() {
    let name = window().name().unwrap_or_default();
    if let Some(title) = frames::title(&name).filter(|title| *title != name) {
        post_to_parent(&title_message(&title));
    }
}
