//! What the pages and scripts say, in each language.

use engine::options::{Options, View, wear};
use engine::publish::rules::Setting;
use engine::say;
use engine::words::language::{self, ENGLISH, LANGUAGES, Language};
use engine::words::{Stressed, catalogues};
use going_to_boston::ui;
use maud::html;
use serde_json::{Value, json};

pub fn of(language: &'static Language) -> Value {
    catalogues::speak(language);
    // On this thread, which is the one that speaks it.
    let first_screen =
        yew::LocalServerRenderer::<ui::FirstScreen>::new().hydratable(false).render();
    let first_screen = pollster::block_on(first_screen);
    // As `Words` in static/globals.d.ts.
    let words = json!({
        "catalogue": catalogues::of(language),
        "firstScreen": first_screen,
        "page": for_page(),
        "texts": for_loader(),
        "offline": for_offline(),
        "rules": rules_page(language),
        "manifest": own_file(language, "manifest", "webmanifest"),
    });
    let texts = json!({
        "code": language.code,
        "direction": language.direction,
        "words": words,
        "rules": for_rules_page(language),
        "plugin": for_plugin(),
    });
    catalogues::speak(ENGLISH);
    texts
}

fn own_file(language: &Language, stem: &str, extension: &str) -> String {
    match language == ENGLISH {
        true => format!("{stem}.{extension}"),
        false => format!("{stem}-{}.{extension}", language.code),
    }
}

fn rules_page(language: &Language) -> String {
    own_file(language, "rules", "html")
}

/// For each `{{marker}}` of index.html and the manifest.
fn for_page() -> Value {
    json!({
        "title": say!(game_title),
        "short-title": say!(game_short_title),
        "description": say!(page_description),
        "summary": say!(page_summary),
        "waiting": say!(start_is_waiting),
        "no-script": say!(start_no_script),
        "outdated": say!(start_outdated),
        "reload": say!(reload),
        "one-file": say!(game_in_one_file),
        "all-rules": say!(all_the_rules),
        "how-to-play": say!(how_to_play),
        "rules-in-brief": say!(rules_in_brief),
        "nothing-leaves": say!(nothing_leaves),
        "download": say!(download_one_file),
        "offline-ready": say!(offline_ready),
        "install": say!(install),
    })
}

/// The markup for those of rules.html.
fn for_rules_page(own: &Language) -> Value {
    let game = wear::link("index.html", &language::pinned(&Options::default()));
    let head = html! {
        title { (say!(embed_title, view = View::Rules)) }
        meta name="description" content=(say!(rules_description));
        @for other in LANGUAGES { link rel="alternate" hreflang=(other.code) href=(rules_page(other)); }
    };
    let languages = html! {
        div class="translations" role="navigation" aria-label=(say!(setting_language)) {
            @for other in LANGUAGES {
                a href=(rules_page(other)) lang=(other.code) hreflang=(other.code) translate="no" aria-current=[(other == own).then_some("page")] { (other.name) }
            }
        }
    };
    json!({
        "about": head.0,
        "home": html! { a href=(game) { (say!(game_title)) } }.0,
        "heading": html! { h2 { (say!(rules)) } a href=(game) { (say!(rules_play)) } }.0,
        "rules": Setting::OwnPage.lead() + &Setting::OwnPage.parts(),
        "languages": languages.0,
    })
}

pub fn for_loader() -> Value {
    json!({
        "rollUnknown": say!(roll_unknown),
        "noWasm": say!(start_no_wasm),
        "fromDisk": say!(start_from_disk),
        "sandboxed": say!(start_sandboxed),
        "wasmRefused": say!(start_wasm_refused),
        "notDownloaded": say!(start_not_downloaded, cause = "{cause}"),
        "panicked": say!(panicked, cause = "{cause}"),
        "matchKept": say!(reload_keeps_match),
        "matchLost": say!(reload_loses_match),
    })
}

pub fn for_offline() -> Value {
    let Stressed { before, stressed, after } = say!(install_export).into();
    json!({
        "install": say!(install),
        "exportFirst": [before, stressed, after],
        "ios": [say!(install_ios_why), say!(install_ios_add), say!(install_ios_import)],
        "mac": [say!(install_mac_why), say!(install_mac_add), say!(install_mac_import)],
        "needsNetwork": say!(one_file_needs_network),
        "gone": say!(site_gone),
        "export": say!(site_gone_export),
    })
}

/// For packages/wordpress. A menu's first choice is an option that is not given.
fn for_plugin() -> Value {
    let label = |option: &str| say!(builder_label, option);
    let view = |view: &str| json!([view, say!(builder_view, view)]);
    let scoring = |scoring: &str| say!(scoring_name, scoring);
    json!({
        "open": say!(plugin_open),
        "build": say!(plugin_build),
        "colours": say!(builder_colours),
        "labels": {
            "view": say!(plugin_show),
            "game": say!(builder_game),
            "scoring": say!(rule_label, option = "scoring"),
            "panels": say!(builder_panels),
            "throws": label("throws"),
            "mark": label("mark"),
            "accent": label("accent"),
            "felt": label("felt"),
        },
        "menus": {
            "view": (["", "turn", "chart", "scores", "kept-dice"].map(view)),
            "game": [
                ["", say!(who_computer)],
                ["table", say!(game_table)],
                ["race", say!(game_race, target = 100usize)],
                ["lives", say!(game_lives)],
                ["low", say!(game_low)],
            ],
            "scoring": [["", scoring("addition")], ["multiplication", scoring("multiplication")]],
        },
    })
}
