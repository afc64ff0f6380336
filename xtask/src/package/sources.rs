//! The site's hand-written and rendered pieces, ready to be put into its files.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::minify;
use crate::root;

/// The newest ECMAScript that every browser in .browserslistrc has in full.
const EDITION: &str = "es2021";
const TURN: &str = "data-turn=\"";

pub fn text(path: &str) -> Result<String> {
    std::fs::read_to_string(root().join(path)).with_context(|| format!("could not read {path}"))
}

/// All the sheets of one folder of `styles`, in the order of their names.
pub fn styles(folder: &str) -> Result<String> {
    let mut sheets = root()
        .join("styles")
        .join(folder)
        .read_dir()?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    sheets.sort();
    minify::css(&sheets.iter().map(std::fs::read_to_string).collect::<Result<String, _>>()?)
}

pub fn script(constants: &str, code: &str) -> Result<String> {
    script_in(EDITION, constants, code)
}

/// In a function of its own, so that nothing leaks into a page, and a second copy does no harm.
pub fn script_in(edition: &str, constants: &str, code: &str) -> Result<String> {
    let code = minify::js(&format!("(()=>{{\"use strict\";{code}\n}})()"), edition)?;
    Ok(format!("{{{constants}{code}}}\n"))
}

/// HTML from the game's own components: see src/bin/first_screen.rs.
pub fn rendered(options: Option<&str>) -> Result<String> {
    let output = Command::new("cargo")
        .args(["run", "--quiet", "--features", "first-screen", "--bin", "first-screen"])
        .args(options)
        .current_dir(root())
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "could not render {}", options.unwrap_or("the first screen"));
    Ok(String::from_utf8(output.stdout)?)
}

/// The rules as the pages' wasm shows them. It draws the worked turns itself.
pub fn rules_article() -> Result<String> {
    let page = text("static/pages/rules.html")?;
    let (start, end) = (page.find("<article").zip(page.find("</main>")))
        .context("static/pages/rules.html has no <article> in its <main>")?;
    Ok(page[start..end].trim().into())
}

/// The rules as a page, with a worked turn in each element whose last attribute is `data-turn`.
pub fn rules_page() -> Result<String> {
    let page = text("static/pages/rules.html")?;
    let mut pieces = page.split(TURN);
    let mut filled = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (options, rest) = piece.split_once("\">").context("data-turn must end its tag")?;
        let turn = rendered(Some(&options.replace("&amp;", "&")))?;
        filled += &format!("{TURN}{options}\">{turn}{rest}");
    }
    Ok(filled)
}
