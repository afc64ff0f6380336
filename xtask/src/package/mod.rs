//! Turns Trunk's output into the site. Trunk runs this last, so it sees the wasm's final bytes.
//!
//! It fills in the `{{markers}}` of index.html, and leaves its `hosted` parts out of the single file.

mod glue;
mod minify;
mod names;
mod site;
mod sources;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use site::Site;
use sources::{script, styles, text};

const PARTS: [&str; 3] = ["table", "pages", "look"];
const HEAD: &str = "<!--{{head}}-->";
const FIRST_SCREEN: &str = "<!--{{first-screen}}-->";
const BODY: &str = "<!--{{body}}-->";
/// Cloudflare's Rocket Loader holds back any script that does not say this.
const SCRIPT: &str = "<script data-cfasync=\"false\"";

/// A wasm, with wasm-bindgen's script for it.
struct Part {
    name: &'static str,
    script: String,
    wasm: Vec<u8>,
}

pub fn run() -> Result<()> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR")
        .context("this is Trunk's hook: run `cargo xtask dist` instead")?;
    let site = Site(PathBuf::from(staging));
    let parts = PARTS.map(|name| part(&site, name)).into_iter().collect::<Result<Vec<_>>>()?;
    // Told to inject no script, Trunk leaves its own link in the page.
    let page = without(&String::from_utf8(site.take("index.html")?)?, "<link data-trunk", ">")
        .replace(FIRST_SCREEN, &sources::rendered(None)?);

    site.write("going-to-boston.html", single_file(&page, &parts)?)?;
    site.write("embed.js", script("", &text("static/embed.js")?)?)?;
    let mark = hosted_pages(&site, &page, &parts)?;
    let (extras, files): (Vec<_>, Vec<_>) =
        site.offline_files()?.into_iter().partition(|name| is_extra(name));
    let build =
        json!({ "version": site.version()?, "files": files, "extras": extras, "mark": mark });
    site.write("sw.js", script(&format!("const BUILD={build};"), &text("static/sw.js")?)?)
}

/// What few visitors want offline, and so is stored only once the game is installed.
fn is_extra(name: &str) -> bool {
    name == "going-to-boston.html" || name.ends_with(".png")
}

fn part(site: &Site, name: &'static str) -> Result<Part> {
    let mut glue = glue::narrowed(&String::from_utf8(site.take(&format!("{name}.js"))?)?)?;
    let wasm = names::shorten(&site.take(&format!("{name}_bg.wasm"))?, &mut glue)?;
    let article = match name {
        "pages" => format!(",article:{}", json!(sources::rules_article()?)),
        _ => String::new(),
    };
    let entry = format!("goingToBoston.parts.{name}={{init:wasm_bindgen{article}}};");
    Ok(Part { name, script: script("", &(glue + &entry))?, wasm })
}

/// `files` is what static/globals.d.ts calls `FILES`.
fn loader(files: serde_json::Value) -> Result<String> {
    let is_release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    script(&format!("const FILES={files},RELEASE={is_release};"), &text("static/loader.js")?)
}

/// Writes index.html with all that it loads, and the pages beside it.
/// Answers a file name that is in this build's index.html, and in no other's.
fn hosted_pages(site: &Site, page: &str, parts: &[Part]) -> Result<String> {
    let mut files = BTreeMap::new();
    let mut add = |name: &str, kind: &str, bytes: &[u8]| -> Result<()> {
        files.insert(format!("{name}.{kind}"), site.write_hashed(name, kind, bytes)?);
        Ok(())
    };
    for Part { name, script, wasm } in parts {
        add(name, "js", script.as_bytes())?;
        add(name, "wasm", wasm)?;
    }
    for name in ["pages", "guest"] {
        add(name, "css", styles(name)?.as_bytes())?;
    }
    add("offline", "js", script("", &text("static/offline.js")?)?.as_bytes())?;

    // These two are in the page, which saves a round trip, and are files too for static/rescue.js.
    let (loader, sheet) = (loader(json!(files))?, styles("table")?);
    let sheet_file = site.write_hashed("table", "css", sheet.as_bytes())?;
    let loader_file = site.write_hashed("loader", "js", loader.as_bytes())?;
    let inlined =
        format!("const INLINED={};", json!({ "sheet": sheet_file, "loader": loader_file }));
    let rescue = sources::script_in("es2015", &inlined, &text("static/rescue.js")?)?;
    let rescue_file = site.write_hashed("rescue", "js", rescue.as_bytes())?;

    let link = |file: &str| format!("<link rel=\"stylesheet\" href=\"{file}\">");
    let head = format!(
        "{SCRIPT}>{loader}</script><style id=\"styles\">{sheet}</style><noscript>{}</noscript>",
        link(&sheet_file)
    );
    let body = format!("{SCRIPT} src=\"{rescue_file}\" async></script>");
    // Link previews want a whole address, which only whoever hosts the site can give.
    let address = std::env::var("BOSTON_SITE_URL")
        .map(|url| format!("{}/", url.trim_end_matches('/')))
        .unwrap_or_default();
    let page = page.replace("{{site}}", &address).replace(HEAD, &head).replace(BODY, &body);
    // Where a policy blocks the styles, nothing is to show until they have come as a file.
    site.write("index.html", without(&page, "<!--", "-->").replace("<body>", "<body hidden>"))?;

    let sheets = link(&sheet_file) + &link(&files["pages.css"]);
    site.write("rules.html", sources::rules_page()?.replace(HEAD, &sheets))?;
    let own_sheet = site.write_hashed("example", "css", styles("example")?.as_bytes())?;
    site.write(
        "example.html",
        text("static/pages/example.html")?.replace(HEAD, &link(&own_sheet)),
    )?;
    Ok(rescue_file)
}

fn single_file(page: &str, parts: &[Part]) -> Result<String> {
    let icon = BASE64_STANDARD.encode(text("static/icons/icon.svg")?);
    let mut head = format!("<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\">");
    // This state stands if the browser cannot read the loader.
    head += &format!("{SCRIPT}>document.documentElement.dataset.state=\"outdated\"</script>");
    head += &format!("{SCRIPT}>{}</script>", loader(json!(null))?);
    for name in ["table", "pages", "guest"] {
        head += &format!("<style>{}</style>", styles(name)?);
    }
    let mut body = String::new();
    for Part { name, script, wasm } in parts {
        let wasm = BASE64_STANDARD.encode(wasm);
        body += &format!("{SCRIPT}>{script}</script>");
        body += &format!("<script type=\"text/plain\" id=\"{name}-wasm\">{wasm}</script>");
    }
    let page = without(page, "<!--hosted-->", "<!--/hosted-->");
    Ok(page.replace(HEAD, &head).replace(BODY, &body))
}

/// `text` without everything from each `open` to the next `close`.
fn without(mut text: &str, open: &str, close: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open) {
        kept += before;
        text = rest.split_once(close).map_or("", |(_, after)| after);
    }
    kept + text
}
