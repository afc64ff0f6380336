//! The npm package: packages/npm, with the site and the types of the element's options.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::Release;
use super::files::Files;
use crate::root;
use crate::shell::Run;
use crate::tools::Tools;

pub fn pack(tools: &Tools, release: &Release, into: &Path) -> Result<()> {
    let source = root().join("packages/npm");
    let mut manifest: Value = serde_json::from_slice(&fs::read(source.join("package.json"))?)?;
    manifest["version"] = release.version.clone().into();
    let stage = into.join("package");
    (Files::all_in(&source)?.with(&release.licences).with(&release.site.under("site")))
        .with_file("package.json", format!("{manifest:#}\n"))
        .with_file("options.d.ts", option_types(&release.prerendered["choices"])?)
        .write_to(&stage)?;
    let mut pack = tools.npm("pack --loglevel warn --pack-destination ..")?;
    pack.current_dir(&stage).output_text()?;
    Ok(fs::remove_dir_all(stage)?)
}

/// `choices` has each option's words, if it has any.
fn option_types(choices: &Value) -> Result<String> {
    let mut lines = String::new();
    for (name, words) in choices.as_object().context("there are no options")? {
        let words: Vec<&str> =
            words.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let mut kinds: Vec<String> = words.iter().map(|word| format!("{word:?}")).collect();
        kinds.extend(
            words.iter().filter(|word| word.parse::<u8>().is_ok()).map(|word| word.to_string()),
        );
        match words[..] {
            [] => kinds.push("string | number".into()),
            ["off", "on", ..] => kinds.push("boolean".into()),
            _ => {}
        }
        lines += &format!("  {name:?}?: {};\n", kinds.join(" | "));
    }
    Ok(format!("export interface Options {{\n{lines}}}\n"))
}
