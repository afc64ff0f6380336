//! Run by the build. It prints, as JSON, all that the pages, style sheets and scripts take from Rust.

#[cfg(not(target_family = "wasm"))]
fn main() {
    println!("{}", host::everything());
}

#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
mod host {
    use engine::figures::Showing;
    use engine::look::{heights, seat_styles, themes};
    use engine::options::{GAMES, MESSAGE_SOURCE, Name, Pace, Spelled, View};
    use engine::play::{Suspense, Tempo};
    use engine::publish::markup;
    use engine::publish::snippets::usual_height;
    use engine::say;
    use engine::store::{FIRST_PAINT, PREFIX};
    use engine::words::Stressed;
    use going_to_boston::ui;
    use serde_json::{Value, json};

    pub fn everything() -> Value {
        json!({ "pages": pages(), "styles": { "figure": themes(), "table": themes() + &seat_styles() + &tempos() }, "media": media(), "scripts": scripts(), "choices": choices() })
    }

    /// For the `{{markers}}` of the HTML files and the manifest.
    fn pages() -> Value {
        let first_screen = yew::ServerRenderer::<ui::FirstScreen>::new().hydratable(false).render();
        json!({
            "{{first-screen}}": pollster::block_on(first_screen),
            "{{rules}}": markup::with_turns(&ui::RULES.replace("<details>", "<details open>"), |turn| markup::still_turn(turn, Showing::Whole)),
            "{{light-paper}}": themes::LIGHT.page.paper.to_string(),
            "{{dark-paper}}": themes::DARK.page.paper.to_string(),
            "{{felt}}": themes::LIGHT.felt.to_string(),
            "{{title}}": say!(game_title),
            "{{description}}": say!(page_description),
            "{{summary}}": say!(page_summary),
            "{{waiting}}": say!(start_is_waiting),
            "{{no-script}}": say!(start_no_script),
            "{{outdated}}": say!(start_outdated),
            "{{reload}}": say!(reload),
            "{{one-file}}": say!(game_in_one_file),
            "{{all-rules}}": say!(all_the_rules),
            "{{how-to-play}}": say!(how_to_play),
            "{{rules-in-brief}}": say!(rules_in_brief),
            "{{nothing-leaves}}": say!(nothing_leaves),
            "{{download}}": say!(download_one_file),
            "{{offline-ready}}": say!(offline_ready),
            "{{install}}": say!(install),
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

    /// The words that each of the element's options takes, for the npm package's types.
    fn choices() -> Value {
        let words = |name: Name| match name {
            Name::Game => GAMES.iter().map(|game| game.name).collect(),
            _ => name.choices().to_vec(),
        };
        let names = Name::VALUES.iter().copied().filter(|&name| is_attribute(name));
        names
            .map(|name| (name.text().to_string(), json!(words(name))))
            .collect::<serde_json::Map<_, _>>()
            .into()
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
        let figures = || View::VALUES.iter().copied().filter(|view| view.is_figure());
        let Stressed { stressed: export, after, .. } = say!(install_export).into();
        json!({
            "SOURCE": MESSAGE_SOURCE,
            "FIRST_PAINT_KEY": format!("{PREFIX}{FIRST_PAINT}"),
            "CLICKER_KEYS": ui::CLICKER_KEYS,
            "BUTTON_KEYS": ui::BUTTON_KEYS,
            "FIGURE_VIEWS": figures().map(View::text).collect::<Vec<_>>(),
            "OPTIONS": spelled(is_attribute),
            "SWITCHES": spelled(|name| name.choices().starts_with(bool::WORDS)),
            "FRAMES": figures().chain([View::Play]).map(kind).collect::<serde_json::Map<_, _>>(),
            "HEIGHTS": { "game": heights::GAME, "stacked": heights::STACKED_GAME, "wide": heights::WIDE_COLUMN },
            "ON_PAPER": say!(embed_on_paper, address = "{address}"),
            "ROLL_UNKNOWN": say!(roll_unknown),
            "TROUBLES": {
                "noWasm": say!(start_no_wasm),
                "fromDisk": say!(start_from_disk),
                "sandboxed": say!(start_sandboxed),
                "wasmRefused": say!(start_wasm_refused),
                "notDownloaded": say!(start_not_downloaded, cause = "{cause}"),
                "panicked": say!(panicked, cause = "{cause}"),
                "matchKept": say!(reload_keeps_match),
                "matchLost": say!(reload_loses_match),
            },
            "INSTALLING": {
                "title": say!(install),
                "export": [export, after],
                "ios": [say!(install_ios_why), say!(install_ios_add), say!(install_ios_import)],
                "mac": [say!(install_mac_why), say!(install_mac_add), say!(install_mac_import)],
            },
            "OFFLINE": {
                "needsNetwork": say!(one_file_needs_network),
                "gone": say!(site_gone),
                "export": say!(site_gone_export),
            },
        })
    }
}
