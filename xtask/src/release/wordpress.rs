//! The WordPress plugin: packages/wordpress, with the site and what the PHP has to know of the game.

use std::fs;

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};

use super::Release;
use super::files::Files;
use crate::root;

/// What PHP lets anybody upload, unless the host has raised it.
const UPLOAD_LIMIT: usize = 2 << 20;

pub fn plugin(release: &Release) -> Result<Vec<u8>> {
    let source = root().join("packages/wordpress");
    // A link's preview is of the post, and the picture is a tenth of the limit.
    let game = release.site.clone().without("icons/preview.png");
    let mut files = (Files::named(&source, &["block.json", "editor.js"])?)
        .with(&release.licences)
        .with(&game.under("game"))
        .with_file("facts.json", facts(&release.prerendered).to_string());
    for name in ["going-to-boston.php", "readme.txt"] {
        let text = fs::read_to_string(source.join(name))?;
        files = files.with_file(name, text.replace("{{version}}", &release.version));
    }
    let zip = files.under("going-to-boston").zipped()?;
    ensure!(
        zip.len() < UPLOAD_LIMIT,
        "the plugin has grown past the 2 MB that PHP takes by default"
    );
    Ok(zip)
}

fn facts(prerendered: &Value) -> Value {
    let scripts = &prerendered["scripts"];
    let words: Value = (prerendered["languages"].as_array().into_iter().flatten())
        .map(|texts| (texts["code"].as_str().unwrap_or_default(), texts["plugin"].clone()))
        .collect();
    let frames = scripts["FRAMES"].as_object().into_iter().flatten();
    let figures: Map<String, Value> = frames
        .map(|(view, frame)| (view.clone(), frame[2].clone()))
        .filter(|(_, height)| !height.is_null())
        .collect();
    json!({ "options": scripts["OPTIONS"], "figures": figures, "heights": scripts["HEIGHTS"], "words": words })
}
