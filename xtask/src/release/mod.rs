//! `cargo xtask release`: the site in dist/, as a zip, a WordPress plugin and an npm package.

mod files;
mod notices;
mod npm;
mod wordpress;

use std::fs;

use anyhow::{Context, Result};
use files::Files;
use serde_json::Value;

use crate::shell::{Run, say};
use crate::tools::{TARGET, Tools};
use crate::{package, root};

const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

/// What all three are made from.
struct Release {
    version: String,
    site: Files,
    licences: Files,
    /// From src/bin/prerender.rs.
    prerendered: Value,
}

/// The site must have been built.
pub fn write(tools: &Tools) -> Result<()> {
    say("Writing the release");
    let metadata: Value = serde_json::from_str(
        &tools
            .command(&format!(
                "cargo metadata --locked --format-version 1 --filter-platform {TARGET}"
            ))
            .output_text()?,
    )?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    let own = packages.iter().find(|package| package["name"] == "going-to-boston");
    let version = own.and_then(|own| own["version"].as_str()).context("there is no version")?;

    let licences = Files::named(&root(), &LICENCES)?;
    let site = (Files::all_in(&root().join("dist"))?.with(&licences))
        .with_file("THIRD-PARTY.txt", notices::of_libraries(tools, packages)?)
        .with_file("VERSION.txt", format!("{version}\n"));
    let release = Release {
        version: version.into(),
        site,
        licences,
        prerendered: package::prerendered(tools)?,
    };

    let folder = root().join("release");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    fs::write(folder.join("going-to-boston-site.zip"), release.site.zipped()?)?;
    fs::write(folder.join("going-to-boston-wordpress.zip"), wordpress::plugin(&release)?)?;
    npm::pack(tools, &release, &folder)?;
    for file in folder.read_dir()? {
        let file = file?;
        println!("{} ({} kB)", file.path().display(), file.metadata()?.len().div_ceil(1000));
    }
    Ok(())
}
