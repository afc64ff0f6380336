//! The licences of the libraries that are compiled into the game, which ask to go along with it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::Run;
use crate::tools::{TARGET, Tools};

/// `packages` are as `cargo metadata` gives them.
pub fn of_libraries(tools: &Tools, packages: &[Value]) -> Result<String> {
    let tree = format!(
        "cargo tree --locked --package going-to-boston --target {TARGET} --edges normal,no-proc-macro --prefix none"
    );
    let tree = tools.command(&tree).output_text()?;
    let mut list =
        String::from("Going to Boston is built with these libraries. Their licences follow.\n\n");
    // Many have the very same text.
    let mut users = BTreeMap::<String, Vec<&str>>::new();
    for package in packages.iter().filter(|package| !package["source"].is_null()) {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|field| package[field].as_str().unwrap_or_default());
        if !tree.lines().any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")])) {
            continue;
        }
        list += &format!("{name} {version}: {licence}\n");
        for text in licence_texts(Path::new(manifest).parent().context("a library has no folder")?)?
        {
            users.entry(text).or_default().push(name);
        }
    }
    let texts =
        users.iter().map(|(text, names)| format!("\n===== {}\n\n{text}\n", names.join(", ")));
    Ok(list + &texts.collect::<String>())
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
            && entry.path().is_file()
        {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().into());
        }
    }
    Ok(texts)
}
