//! Trunk's hook, which builds the app and puts the site together.
//!
//! It fills in the `{{markers}}` of the pages, and leaves index.html's `hosted` parts out of the single file.

mod languages;
mod scripts;
mod site;
mod styles;
mod wasm;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use languages::Language;
use scripts::{EDITION, Sources};
use serde_json::{Value, json};
use site::Site;

use crate::root;
use crate::shell::Run;
use crate::tools::Tools;

const HEAD: &str = "<!--{{head}}-->";
/// Cloudflare's Rocket Loader holds back any script that does not say this.
const SCRIPT: &str = "<script data-cfasync=\"false\"";

struct Build {
    site: Site,
    app: wasm::App,
    /// From src/bin/prerender.
    prerendered: Value,
    /// English is the first.
    languages: Vec<Language>,
    is_release: bool,
}

pub fn run() -> Result<()> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR")
        .context("this is Trunk's hook: run `cargo xtask dist` instead")?;
    let is_release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let (tools, site) = (Tools::for_building()?, Site(PathBuf::from(staging)));
    let prerendered = prerendered(&tools)?;
    let languages = languages::all(&prerendered, &site)?;
    let build =
        Build { app: wasm::app(&tools, is_release)?, site, prerendered, languages, is_release };

    // Told to inject no script, Trunk leaves its own link in the page.
    let page =
        without(&String::from_utf8(build.site.take("index.html")?)?, "<link data-trunk", ">");
    build.write_single_file(&page)?;
    build.write_figure(&tools)?;
    build.site.write("embed.js", build.script("embed.js", json!({}))?)?;
    let mark = build.write_hosted_pages(&page)?;

    let languages: BTreeMap<_, _> =
        build.translations().map(|language| (&language.code, language.own_files())).collect();
    let mut shared = build.site.offline_files()?;
    shared.retain(|name| !languages.values().flatten().any(|own| own == name));
    let (extras, files): (Vec<_>, Vec<_>) = shared.into_iter().partition(|name| is_extra(name));
    let offline = json!({ "version": build.site.version()?, "files": files, "extras": extras, "languages": languages, "mark": mark });
    build.site.write("sw.js", build.script("sw.js", json!({ "BUILD": offline }))?)
}

pub fn prerendered(tools: &Tools) -> Result<Value> {
    let mut prerender =
        tools.command("cargo run --quiet --package going-to-boston --bin prerender");
    Ok(serde_json::from_str(&prerender.output_text()?)?)
}

/// What few visitors want offline, and so is stored only once the game is installed.
fn is_extra(name: &str) -> bool {
    name == "going-to-boston.html" || name.ends_with(".png") || name.starts_with("figure")
}

fn text(path: &str) -> Result<String> {
    std::fs::read_to_string(root().join(path)).with_context(|| format!("could not read {path}"))
}

fn sheet_link(file: &str) -> String {
    format!("<link rel=\"stylesheet\" href=\"{file}\">")
}

impl Build {
    fn translations(&self) -> impl Iterator<Item = &Language> {
        self.languages.iter().skip(1)
    }

    fn script(&self, entry: &str, own_constants: Value) -> Result<String> {
        self.script_in(EDITION, entry, own_constants)
    }

    fn script_in(&self, edition: &str, entry: &str, own_constants: Value) -> Result<String> {
        let mut constants = self.prerendered["scripts"].clone();
        constants["PARTS"] = json!(self.app.parts);
        constants["LANGUAGES"] = (self.languages.iter())
            .map(|language| (&language.code, json!([language.direction, language.words_file])))
            .collect();
        constants["IS_RELEASE"] = json!(self.is_release);
        own_constants
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| constants[name] = value.clone());
        let read = |path: &str| match path {
            "bindings.js" => Ok(self.app.bindings.clone()),
            "figure.js" => {
                Ok(String::from_utf8(self.site.take("figure.js")?)? + &text("static/figure.js")?)
            }
            _ => text(&format!("static/{path}")),
        };
        scripts::bundle(entry, &Sources { read: &read, constants: &constants }, edition)
    }

    fn styles(&self, name: &str) -> Result<String> {
        Ok(self.filled_in(&styles::bundle(name)?, "media"))
    }

    /// With what it takes from the engine before it: colours, heights and durations.
    fn themed_styles(&self, name: &str) -> Result<String> {
        let themes = self.prerendered["styles"][name].as_str().unwrap_or_default();
        Ok(themes.to_string() + &self.styles(name)?)
    }

    /// With each marker of this kind replaced by what was prerendered for it.
    fn filled_in(&self, text: &str, kind: &str) -> String {
        let markers = self.prerendered[kind].as_object().into_iter().flatten();
        markers.fold(text.into(), |text, (marker, value)| {
            text.replace(marker, value.as_str().unwrap_or_default())
        })
    }

    fn write_page(&self, name: &str, page: &str) -> Result<()> {
        self.write_page_in(&self.languages[0], name, page)
    }

    fn write_page_in(&self, language: &Language, name: &str, page: &str) -> Result<()> {
        let page = language.filled_in(&self.filled_in(page, "colours"));
        self.site.write(name, without(&page, "<!--", "-->"))
    }

    /// Writes index.html with all that it loads, and the pages beside it.
    /// Answers a file name that is in this build's index.html, and in no other's.
    fn write_hosted_pages(&self, page: &str) -> Result<String> {
        let (site, mut files) = (&self.site, BTreeMap::new());
        let mut add = |name: &str, bytes: &[u8]| {
            site.write_hashed(name, bytes).map(|file| files.insert(name.to_string(), file))
        };
        for (name, wasm) in &self.app.wasms {
            add(&format!("{name}.wasm"), wasm)?;
        }
        for name in ["app.js", "offline.js"] {
            add(name, self.script(name, json!({}))?.as_bytes())?;
        }
        add("pages.css", self.styles("pages")?.as_bytes())?;

        // These two are in the page, which saves a round trip, and are files too for static/rescue.js.
        let (loader, sheet) = (
            self.script("loader/index.js", json!({ "FILES": files }))?,
            self.themed_styles("table")?,
        );
        let sheet_file = site.write_hashed("table.css", sheet.as_bytes())?;
        let inlined = json!({ "table.css": sheet_file, "loader.js": site.write_hashed("loader.js", loader.as_bytes())? });
        let rescue = self.script_in("es2015", "rescue.js", json!({ "FILES": inlined }))?;
        let rescue_file = site.write_hashed("rescue.js", rescue.as_bytes())?;

        // Link previews want a whole address, which only whoever hosts the site can give.
        let address =
            std::env::var("BOSTON_SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/')));
        let head = format!(
            "<style id=\"styles\">{sheet}</style><noscript>{}</noscript>",
            sheet_link(&sheet_file)
        );
        let start = format!(
            "{}<link rel=\"preload\" href=\"{}\" as=\"script\">{SCRIPT}>{loader}</script>",
            wasm_preload(&files["app.wasm"]),
            files["app.js"]
        );
        let page = (page.replace("{{site}}", &address.unwrap_or_default()))
            .replace("<!--{{loader}}-->", &start)
            .replace("<!--{{body}}-->", &format!("{SCRIPT} src=\"{rescue_file}\" async></script>"));
        self.write_page("index.html", &page.replace(HEAD, &head))?;

        let head = sheet_link(&sheet_file) + &sheet_link(&files["pages.css"]);
        let rules = text("static/pages/rules.html")?.replace(HEAD, &head);
        for language in &self.languages {
            self.write_page_in(language, language.file("rules"), &rules)?;
            self.write_manifest(language)?;
        }
        let example = site.write_hashed("example.css", self.styles("example")?.as_bytes())?;
        let example = text("static/pages/example.html")?.replace(HEAD, &sheet_link(&example));
        self.write_page("example.html", &example)?;
        Ok(rescue_file)
    }

    fn write_manifest(&self, language: &Language) -> Result<()> {
        let manifest = self.filled_in(&text("static/manifest.webmanifest")?, "colours");
        self.site.write(language.file("manifest"), language.filled_in_json(&manifest))
    }

    /// Trunk has compiled its wasm.
    fn write_figure(&self, tools: &Tools) -> Result<()> {
        let site = &self.site;
        wasm::optimise(tools, &site.0.join("figure_bg.wasm"), self.is_release)?;
        let wasm = site.write_hashed("figure.wasm", &site.take("figure_bg.wasm")?)?;
        let script = self.script("figure.js", json!({ "FILES": { "figure.wasm": wasm } }))?;
        let head = format!(
            "{}{}{SCRIPT} src=\"{}\" defer></script>",
            wasm_preload(&wasm),
            sheet_link(&site.write_hashed("figure.css", self.themed_styles("figure")?.as_bytes())?),
            site.write_hashed("figure.js", script.as_bytes())?,
        );
        self.write_page("figure.html", &text("static/pages/figure.html")?.replace(HEAD, &head))
    }

    fn write_single_file(&self, page: &str) -> Result<()> {
        // This state stands if the browser cannot read the loader.
        let mut loader =
            format!("{SCRIPT}>document.documentElement.dataset.state=\"outdated\"</script>");
        loader += &format!(
            "{SCRIPT}>{}</script>",
            self.script("loader/index.js", json!({ "FILES": null }))?
        );
        let icon = BASE64_STANDARD.encode(text("static/icons/icon.svg")?);
        let (table, pages) = (self.themed_styles("table")?, self.styles("pages")?);
        let head = format!(
            "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\"><style>{table}</style><style>{pages}</style>"
        );
        let mut body = format!("{SCRIPT}>{}</script>", self.script("app.js", json!({}))?);
        body.extend(self.translations().map(Language::inlined));
        for (name, wasm) in &self.app.wasms {
            body += &format!(
                "<script type=\"text/plain\" id=\"{name}-wasm\">{}</script>",
                BASE64_STANDARD.encode(wasm)
            );
        }
        let page = without(page, "<!--hosted-->", "<!--/hosted-->");
        let page = page
            .replace("<!--{{loader}}-->", &loader)
            .replace(HEAD, &head)
            .replace("<!--{{body}}-->", &body);
        self.write_page("going-to-boston.html", &page)
    }
}

fn wasm_preload(file: &str) -> String {
    format!("<link rel=\"preload\" href=\"{file}\" as=\"fetch\" crossorigin>")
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
