//! The table's two colours, and behind a fold every colour in digits, with the font.

use engine::look::{Colour, Font, GOLD, Look};
use engine::options::{Name, Options, Spelled};

use super::Editor;
use crate::browser::dom;
use crate::ui::pages::widgets::{fold, select, tile, tiles};
use crate::ui::prelude::*;

const COLOURS: [Name; 4] = [Name::Accent, Name::Felt, Name::Paper, Name::Ink];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
}

#[component]
pub fn Colours(Props { editor }: &Props) -> Html {
    let plan = &editor.plan;
    let typed = |options: Options, name| options.with(name, plan.get(name).trim());
    let look = COLOURS.into_iter().chain([Name::Font]).fold(Options::default(), typed).look();
    let swatch = |name: Name| {
        let onchange = editor.set(name).reform(|event: Event| dom::value(&event));
        html! { <input type="color" aria-label={say!(builder_pick_colour, option = name)} value={shown(look, name).to_string()} {onchange} /> }
    };
    let choice = |(is_own, label): (bool, String)| {
        let pick = editor.edit(move |plan, _| plan.has_own_colours = is_own);
        tile("colours", plan.has_own_colours == is_own, pick, label.into())
    };
    let fonts = ["", Font::Sans.text(), Font::Serif.text()]
        .map(|font| (font, say!(builder_font_name, font)));
    let exact = html! {
        <div class="fields pairs">
            for name in COLOURS {
                <div class="colour">
                    { editor.option_box(name, say!(builder_colour_hint, option = name)) }
                    if matches!(name, Name::Paper | Name::Ink) { { swatch(name) } }
                </div>
            }
            <div class="wide">{ select("embed-font", say!(builder_font), &fonts, look.font.map_or("", Font::text), editor.set(Name::Font)) }</div>
        </div>
    };
    html! {
        <div>
            <div class="colours">
                { tiles("switch", say!(builder_colours), [(false, say!(builder_felt_green)), (true, say!(builder_own_colours))].map(choice)) }
                { swatch(Name::Accent) }
                { swatch(Name::Felt) }
            </div>
            { fold(say!(builder_exact), say!(builder_exact_hint), exact) }
        </div>
    }
}

/// That which was given, or else that which follows from the others.
fn shown(look: Look, name: Name) -> Colour {
    match name {
        Name::Accent => look.accent.unwrap_or(GOLD),
        Name::Felt => look.felt.unwrap_or(look.cloth().felt),
        Name::Paper => look.page_or_white().paper,
        _ => look.ink.unwrap_or(look.page_or_white().ink),
    }
}
