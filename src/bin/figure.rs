//! figure.html: a figure alone, with no Yew and no storage.

use engine::figures::Figure;
use engine::options::{Name, Options, Preferences, wear};
use engine::publish::markup;
use gloo_events::EventListener;
use going_to_boston::browser::{address, dom, language, look, window, worked_turns};

fn main() {
    let options = address::options();
    let Preferences { theme, pace, .. } = Preferences::read(&options);
    look::wear(&options, theme);
    draw(&options);
    worked_turns::play_on_tap(pace).forget();
    language::on_change(|| draw(&address::options())).forget();
    look::follow_article(move |colours| look::wear(&options.under(&colours), theme)).forget();
    EventListener::new(&window(), "hashchange", |_| drop(window().location().reload())).forget();
}

fn draw(options: &Options) {
    let Some(main) = dom::find("main") else { return };
    language::take_up();
    let missing = language::missing().map(markup::missing).unwrap_or_default();
    match Figure::read(options) {
        Ok(figure) => {
            main.set_inner_html(&(markup::figure(&figure) + &missing));
            dom::set_style(&main, "--pixels", &figure.height().to_string());
        }
        Err(error) => main.set_inner_html(&(markup::refusal(&error) + &missing)),
    }
    let _ = main.set_attribute("aria-label", &language::frame_title());
    language::tell_frame_title();
    dom::find(".primary").inspect(|button| play_classic_on_tap(button, options));
}

fn play_classic_on_tap(button: &web_sys::Element, options: &Options) {
    let game = wear::link("index.html", &options.lasting().with(Name::Embed, "on"));
    // A link would add to the article's history.
    EventListener::new(button, "click", move |_| drop(window().location().replace(&game))).forget();
}
