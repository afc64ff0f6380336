//! How the game looks and sounds on this device.

use engine::options::{Name, Options, Spelled};
use engine::play::Input;

use super::VisitProps;
use super::widgets::{checkbox, choices, tile, tiles};
use crate::ui::prelude::*;

#[component]
pub fn Settings(VisitProps { visit }: &VisitProps) -> Html {
    let set = |name: Name| {
        visit
            .on_input
            .reform(move |value: String| Input::Choose(Options::default().with(name, &value)))
    };
    let switch =
        |name, label, on: bool| checkbox(label, on, set(name).reform(move |_| (!on).text().into()));
    let now = visit.preferences;
    let one_of = |name: Name, label: String, chosen: &str| {
        let choice = |(value, title): (&'static str, String)| {
            tile(
                name.text(),
                value == chosen,
                set(name).reform(move |_| value.into()),
                title.into(),
            )
        };
        tiles("switch", label, choices(name).into_iter().map(choice))
    };
    html! {
        <>
            // A host's paper is the same in either theme.
            if visit.address.look().page().is_none() {
                { one_of(Name::Theme, say!(setting_theme), now.theme.text()) }
            }
            { one_of(Name::Pace, say!(setting_pace), now.pace.text()) }
            <div>
                { switch(Name::Sound, say!(setting_sound), now.sound) }
                { switch(Name::Odds, say!(setting_odds), now.odds) }
            </div>
        </>
    }
}
