//! Turns Trunk's output into the site. Trunk runs this last, so it sees the wasm's final bytes.

mod names;
mod site;
mod squeeze;

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use site::Site;

use crate::root;

const PARTS: [&str; 3] = ["table", "pages", "look"];
/// Folders of `styles`, each of which becomes one sheet.
const SHEETS: [&str; 3] = ["table", "pages", "guest"];
const HEAD: &str = "<!--{{head}}-->";
const FIRST_SCREEN: &str = "<!--{{first-screen}}-->";
const TURN: &str = "data-turn=\"";
const BODY: &str = "<!--{{body}}-->";

fn source(path: &str) -> Result<String> {
    std::fs::read_to_string(root().join(path)).with_context(|| format!("could not read {path}"))
}

/// All the sheets of one folder, in the order of their names.
fn styles(folder: &str) -> Result<String> {
    let mut sheets = root()
        .join("styles")
        .join(folder)
        .read_dir()?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    sheets.sort();
    Ok(squeeze::css(&sheets.iter().map(std::fs::read_to_string).collect::<Result<String, _>>()?))
}

/// In a function of its own, so that nothing leaks into a page, and a second copy does no harm.
fn script(constants: &str, code: &str) -> Result<String> {
    let code = squeeze::js(&format!("(()=>{{\"use strict\";{code}\n}})()"))?;
    Ok(format!("{{{constants}{code}}}\n"))
}

/// A JavaScript string that is also safe inside a `<script>` element.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace("</", "<\\/")
}

/// HTML from the game's own components: see src/bin/first_screen.rs.
fn rendered(options: Option<&str>) -> Result<String> {
    let output = Command::new("cargo")
        .args(["run", "--quiet", "--features", "first-screen", "--bin", "first-screen"])
        .args(options)
        .current_dir(root())
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "could not render {}", options.unwrap_or("the first screen"));
    Ok(String::from_utf8(output.stdout)?)
}

/// Fills each element whose last attribute is `data-turn`. In the game, the pages' wasm does that.
fn with_worked_turns(page: &str) -> Result<String> {
    let mut pieces = page.split(TURN);
    let mut filled = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (options, rest) = piece.split_once("\">").context("data-turn must end its tag")?;
        let turn = rendered(Some(&options.replace("&amp;", "&")))?;
        filled += &format!("{TURN}{options}\">{turn}{rest}");
    }
    Ok(filled)
}

struct Part {
    name: &'static str,
    script: String,
    wasm: Vec<u8>,
}

pub fn run() -> Result<()> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR")
        .context("this is Trunk's hook: run `cargo xtask dist` instead")?;
    let site = Site(PathBuf::from(staging));
    let is_release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");

    let rules = squeeze::html(&source("static/pages/rules.html")?);
    let article =
        rules.find("<article").zip(rules.find("</main>")).map(|(start, end)| &rules[start..end]);
    let article = article.context("static/pages/rules.html has no <article> in its <main>")?;
    let mut parts = Vec::new();
    for name in PARTS {
        let mut glue = String::from_utf8(site.take(&format!("{name}.js"))?)?;
        let wasm = names::shorten(&site.take(&format!("{name}_bg.wasm"))?, &mut glue)?;
        let article =
            if name == "pages" { format!(",article:{}", quoted(article)) } else { String::new() };
        let script = script(
            "",
            &format!("{glue}\ngoingToBoston.parts.{name}={{init:wasm_bindgen{article}}};"),
        )?;
        parts.push(Part { name, script, wasm });
    }
    let loader = source("static/loader.js")?;
    let loader =
        |files: &str| script(&format!("const FILES={files},RELEASE={is_release};"), &loader);
    // Told to inject no script, Trunk leaves its own link in the page.
    let page =
        squeeze::without(&String::from_utf8(site.take("index.html")?)?, "<link data-trunk", ">")
            .replace(FIRST_SCREEN, &rendered(None)?);

    site.write("going-to-boston.html", single_file(&page, &parts, &loader("null")?)?)?;
    site.write("embed.js", script("", &source("static/embed.js")?)?)?;
    let loader_name = hosted_pages(&site, &page, &parts, &loader)?;
    let build = serde_json::json!({ "version": site.version()?, "files": site.offline_files()?, "loader": loader_name });
    site.write("sw.js", script(&format!("const BUILD={build};"), &source("static/sw.js")?)?)
}

/// Writes index.html with all that it loads, and the pages beside it. Answers the loader's name.
fn hosted_pages(
    site: &Site,
    page: &str,
    parts: &[Part],
    loader: &dyn Fn(&str) -> Result<String>,
) -> Result<String> {
    let mut files = serde_json::Map::new();
    for Part { name, script, wasm } in parts {
        for (kind, bytes) in [("js", script.as_bytes()), ("wasm", wasm)] {
            files.insert(format!("{name}.{kind}"), site.write_hashed(name, kind, bytes)?.into());
        }
    }
    for name in SHEETS {
        files.insert(
            format!("{name}.css"),
            site.write_hashed(name, "css", styles(name)?.as_bytes())?.into(),
        );
    }
    let offline = script("", &source("static/offline.js")?)?;
    files.insert(
        "offline.js".into(),
        site.write_hashed("offline", "js", offline.as_bytes())?.into(),
    );
    let files = serde_json::Value::from(files);
    let loader_name = site.write_hashed("loader", "js", loader(&files.to_string())?.as_bytes())?;
    let sheet = |name: &str| format!("<link rel=\"stylesheet\" href={}>", files[name]);
    let head = format!(
        "{}<script src=\"{loader_name}\" async blocking=\"render\"></script>",
        sheet("table.css")
    );
    // Link previews want a whole address, which only whoever hosts the site can give.
    let address = std::env::var("BOSTON_SITE_URL")
        .map(|url| format!("{}/", url.trim_end_matches('/')))
        .unwrap_or_default();
    site.write(
        "index.html",
        squeeze::html(&page.replace(HEAD, &head).replace(BODY, "")).replace("{{site}}", &address),
    )?;
    let rules = with_worked_turns(&source("static/pages/rules.html")?)?;
    site.write("rules.html", rules.replace(HEAD, &(sheet("table.css") + &sheet("pages.css"))))?;
    let own_sheet = site.write_hashed("example", "css", styles("example")?.as_bytes())?;
    let link = format!("<link rel=\"stylesheet\" href=\"{own_sheet}\">");
    site.write("example.html", source("static/pages/example.html")?.replace(HEAD, &link))?;
    Ok(loader_name)
}

fn single_file(page: &str, parts: &[Part], loader: &str) -> Result<String> {
    let icon = BASE64_STANDARD.encode(source("static/icons/icon.svg")?);
    let mut head = format!(
        "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\"><script>{loader}</script>"
    );
    for name in SHEETS {
        head += &format!("<style>{}</style>", styles(name)?);
    }
    let mut body = String::new();
    for Part { name, script, wasm } in parts {
        body += &format!(
            "<script>{script}</script><script type=\"text/plain\" id=\"{name}-wasm\">{}</script>",
            BASE64_STANDARD.encode(wasm)
        );
    }
    let page = squeeze::html(&squeeze::without(page, "<!--hosted-->", "<!--/hosted-->"));
    Ok(page.replace(HEAD, &head).replace(BODY, &body))
}
