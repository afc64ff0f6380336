//! How the game looks and sounds on this device.

use yew::prelude::*;

use super::DialogProps;
use super::widgets::{PACES, checkbox, group, on_off, select};
use crate::options::{Name, Options, Preferences};
use crate::ui::bridge::Ask;
use crate::ui::steady;

const THEMES: [(&str, &str); 3] =
    [("auto", "Follow the device"), ("light", "Light"), ("dark", "Dark")];

#[component]
pub fn Settings(props: &DialogProps) -> Html {
    let chosen = use_state(|| props.request.0.table.filter(&Name::is_preference));
    let set = |name: Name| {
        let (chosen, request) = (chosen.clone(), props.request.clone());
        Callback::from(move |value: String| {
            request.ask(Ask::Choose, &Options::default().with(name, &value));
            chosen.set(chosen.with(name, &value));
        })
    };
    let switch =
        |name, label, on: bool| checkbox(label, on, set(name).reform(move |_| on_off(!on).into()));
    let now = Preferences::read(&chosen);
    let menus = vec![
        select("setting-theme", "Theme", &THEMES, now.theme, set(Name::Theme)),
        select("setting-pace", "Pace", &PACES, now.pace.text(), set(Name::Pace)),
    ];
    steady(html! {
        <>
            { group("div", "fields", menus) }
            { switch(Name::Sound, "Sound: a rattle and a clack", now.sound) }
            { switch(Name::Odds, "Show chances during play", now.odds) }
        </>
    })
}
