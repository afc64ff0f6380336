//! How the game looks and sounds on this device.

use engine::options::{Name, Options, Spelled};
use engine::play::Input;
use engine::words::language::{ENGLISH, LANGUAGES, Language, in_use};

use super::widgets::{checkbox, choices, option, tile, tiles};
use super::{Visit, VisitProps};
use crate::browser::{dom, language};
use crate::ui::parts::missing_language;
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
            { languages(visit, set(Name::Lang)) }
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

fn languages(visit: &Visit, on_pick: Callback<String>) -> Html {
    let asked = Some(&visit.asked_language).filter(|tag| !tag.is_empty());
    // An embed follows its article, and never the browser.
    let unasked = if visit.is_embedded { in_use().code } else { "" };
    let chosen = asked.map_or(unasked, |tag| Language::of(tag).unwrap_or(ENGLISH).code);
    let named = |&Language { code, name, .. }: &Language| {
        let mut option = option(code, name, chosen);
        option.add_attribute("lang", code);
        option.add_attribute("translate", "no");
        option
    };
    html! {
        <div class="field languages">
            <label for="language">{ say!(setting_language) }</label>
            <select id="language" onchange={on_pick.reform(|event: Event| dom::value(&event))}>
                { for (!visit.is_embedded).then(|| option("", &say!(language_of_browser), chosen)) }
                { for LANGUAGES.iter().map(named) }
            </select>
            <div>{ for language::missing().map(missing_language) }</div>
        </div>
    }
}
