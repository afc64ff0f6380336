//! What is the same in every language.

use engine::look::{heights, seat_styles, themes};
use engine::options::{GAMES, MESSAGE_SOURCE, Name, Pace, Spelled, View};
use engine::play::{Suspense, Tempo};
use engine::publish::snippets::usual_height;
use engine::say;
use engine::store::{FIRST_PAINT, PREFIX};
use engine::words::frames;
use engine::words::language::LANGUAGES;
use going_to_boston::ui;
use serde_json::{Map, Value, json};

use crate::texts;

pub fn everything() -> Value {
    json!({
        "colours": {
            "{{light-paper}}": themes::LIGHT.page.paper.to_string(),
            "{{dark-paper}}": themes::DARK.page.paper.to_string(),
            "{{felt}}": themes::LIGHT.felt.to_string(),
        },
        "styles": { "figure": themes(), "table": themes() + &seat_styles() + &tempos() },
        "media": media(),
        "scripts": scripts(),
        "choices": choices(),
        "languages": LANGUAGES.iter().map(texts::of).collect::<Vec<_>>(),
    })
}

/// Goes before every style sheet that has the game's colours. Heights are in `rem`, to grow with the text.
fn themes() -> String {
    let heights = [
        ("game", heights::GAME),
        ("stacked-game", heights::STACKED_GAME),
        ("row", heights::ROW),
        ("tall-row", heights::TALL_ROW),
    ]
    .map(|(name, pixels)| format!("--{name}-height:{}rem;", pixels as f64 / 16.0));
    format!("{}:root{{{}}}", themes::style_sheet(), heights.concat())
}

/// How long the dice take at each pace.
fn tempos() -> String {
    let rules = |pace: Pace| {
        let (page, Tempo { flight, slide }) =
            (format!("[data-pace={}]", pace.text()), Tempo::at(pace));
        let deciding = [Suspense::Round, Suspense::Match].map(|suspense| {
            let flight = Tempo::with(suspense, pace).flight;
            format!("{page} [data-deciding={}]{{--flight:{flight}ms}}", suspense.text())
        });
        format!("{page}{{--flight:{flight}ms;--keep:{slide}ms}}{}", deciding.concat())
    };
    Pace::VALUES.iter().copied().map(rules).collect()
}

/// The style sheets' custom media queries.
fn media() -> Value {
    let width = heights::WIDE_COLUMN as f64 / 16.0;
    json!({
        "(--wide-column)": format!("(min-width:{width}em)"),
        "(--narrow-column)": format!("(max-width:{:.2}em)", width - 0.01),
    })
}

fn is_attribute(name: Name) -> bool {
    !matches!(name, Name::Embed | Name::Answers | Name::Names)
}

/// The words that each of the element's options takes, for the npm package's types. `lang` is HTML's own.
fn choices() -> Value {
    let words = |name: Name| match name {
        Name::Game => GAMES.iter().map(|game| game.name).collect(),
        _ => name.choices().to_vec(),
    };
    let names =
        Name::VALUES.iter().copied().filter(|&name| is_attribute(name) && name != Name::Lang);
    names.map(|name| (name.text().to_string(), json!(words(name)))).collect::<Map<_, _>>().into()
}

/// What a script can import from static/built.d.ts.
fn scripts() -> Value {
    let spelled = |wanted: fn(Name) -> bool| -> Vec<&str> {
        Name::VALUES.iter().filter(|&&name| wanted(name)).map(|name| name.text()).collect()
    };
    let kind = |view: View| {
        let numbered = say!(frame_name_numbered, view, number = "{number}");
        (
            view.text().replace('-', ""),
            json!([say!(frame_name, view), numbered, usual_height(view)]),
        )
    };
    let figures = frames::kinds().filter(|view| view.is_figure());
    json!({
        "SOURCE": MESSAGE_SOURCE,
        "FIRST_PAINT_KEY": format!("{PREFIX}{FIRST_PAINT}"),
        "CLICKER_KEYS": ui::CLICKER_KEYS,
        "BUTTON_KEYS": ui::BUTTON_KEYS,
        "FIGURE_VIEWS": figures.map(View::text).collect::<Vec<_>>(),
        "OPTIONS": spelled(is_attribute),
        "SWITCHES": spelled(|name| name.choices().starts_with(bool::WORDS)),
        "FRAMES": frames::kinds().map(kind).collect::<Map<_, _>>(),
        "HEIGHTS": { "game": heights::GAME, "stacked": heights::STACKED_GAME, "wide": heights::WIDE_COLUMN },
        "ON_PAPER": say!(embed_on_paper, address = "{address}"),
        "TEXTS": texts::for_loader(),
        "OFFLINE_TEXTS": texts::for_offline(),
    })
}
