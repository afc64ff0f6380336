//! How the game looks and sounds on this device.

use engine::options::{Name, Options, Spelled};
use engine::play::Input;

use super::VisitProps;
use super::widgets::{checkbox, choices, select};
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
    html! {
        <>
            <div class="fields">
                // A host's paper is the same in either theme.
                if visit.address.look().page().is_none() {
                    { select("setting-theme", say!(setting_theme), &choices(Name::Theme), now.theme.text(), set(Name::Theme)) }
                }
                { select("setting-pace", say!(setting_pace), &choices(Name::Pace), now.pace.text(), set(Name::Pace)) }
            </div>
            { switch(Name::Sound, say!(setting_sound), now.sound) }
            { switch(Name::Odds, say!(setting_odds), now.odds) }
        </>
    }
}
