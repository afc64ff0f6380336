//! How the game looks and sounds on this device.

use yew::prelude::*;

use super::DialogProps;
use super::widgets::{checkbox, select};
use crate::bridge::Reply;
use crate::options::{Name, Options, Pace, Preferences, Spelled, Theme};
use crate::ui::translator_proof;

const THEMES: [(Theme, &str); 3] =
    [(Theme::Auto, "Follow the device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
const PACES: [(Pace, &str); 3] =
    [(Pace::Relaxed, "Relaxed"), (Pace::Brisk, "Brisk"), (Pace::Instant, "Instant")];

#[component]
pub fn Settings(DialogProps { bridge, .. }: &DialogProps) -> Html {
    let set = |name: Name| {
        bridge
            .replier()
            .reform(move |value: String| Reply::Choose(Options::default().with(name, &value)))
    };
    let switch =
        |name, label, on: bool| checkbox(label, on, set(name).reform(move |_| (!on).text().into()));
    let now = Preferences::read(&bridge.table);
    let themes = THEMES.map(|(theme, label)| (theme.text(), label));
    let paces = PACES.map(|(pace, label)| (pace.text(), label));
    translator_proof(html! {
        <>
            <div class="fields">
                // A host's paper is the same in either theme.
                if bridge.address.look().page().is_none() {
                    { select("setting-theme", "Theme", &themes, now.theme.text(), set(Name::Theme)) }
                }
                { select("setting-pace", "Pace", &paces, now.pace.text(), set(Name::Pace)) }
            </div>
            { switch(Name::Sound, "Sound: a rattle and a clack", now.sound) }
            { switch(Name::Odds, "Show chances during play", now.odds) }
        </>
    })
}
