//! figure.html: a figure alone, with no Yew and no storage.

use engine::figures::Figure;
use engine::options::{Name, Options, Preferences, wear};
use engine::publish::markup;
use gloo_events::EventListener;
use going_to_boston::browser::{address, dom, look, window, worked_turns};

fn main() {
    let options = address::options();
    let Preferences { theme, pace, .. } = Preferences::read(&options);
    let Some(main) = dom::find("main") else { return };
    look::wear(&options, theme);
    match Figure::read(&options) {
        Ok(figure) => {
            main.set_inner_html(&markup::figure(&figure));
            dom::set_style(&main, "--pixels", &figure.height().to_string());
        }
        Err(error) => main.set_inner_html(&markup::refusal(&error)),
    }
    let _ = main.set_attribute("aria-label", &dom::frame_name());
    worked_turns::play_on_tap(pace).forget();
    dom::find(".primary").inspect(|button| play_classic_on_tap(button, &options));
    look::follow_article(move |colours| look::wear(&options.under(&colours), theme)).forget();
    EventListener::new(&window(), "hashchange", |_| drop(window().location().reload())).forget();
}

fn play_classic_on_tap(button: &web_sys::Element, options: &Options) {
    let game = wear::link("index.html", &options.lasting().with(Name::Embed, "on"));
    // A link would add to the article's history.
    EventListener::new(button, "click", move |_| drop(window().location().replace(&game))).forget();
}
