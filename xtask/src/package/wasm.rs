//! Compiles the app, and cuts its wasm into parts. Trunk has no hook between linking and wasm-bindgen, where that must be done.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use crate::shell::Run;
use crate::tools::{TARGET, Tools};

pub struct App {
    /// wasm-bindgen's script, as a module.
    pub bindings: String,
    /// By plain name. The first part is "app".
    pub wasms: BTreeMap<String, Vec<u8>>,
    /// What static/built.d.ts calls `PARTS`.
    pub parts: BTreeMap<String, Vec<String>>,
}

pub fn app(tools: &Tools, is_release: bool) -> Result<App> {
    let linked = compile(tools, is_release)?;
    let folder = linked.with_file_name("cut");
    let first = folder.join("app.wasm");
    let bytes = fs::read(&linked)?;
    let mut options = wasm_split_cli_support::Options::new(&bytes);
    (options.output_dir, options.main_out_path, options.link_name) =
        (&folder, &first, "./parts.js");
    let cut = wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("could not cut the wasm: {error:?}"))?;

    tools
        .command("wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --omit-default-module-path --out-dir")
        .args([&folder, &first])
        .run()?;
    fs::rename(folder.join("app_bg.wasm"), &first)?;
    let plain = |stem: &str| stem.trim_start_matches("split_").to_string();
    let parts = (cut.prefetch_map.iter())
        .map(|(part, stems)| (part.clone(), stems.iter().map(|stem| plain(stem)).collect()));
    let mut wasms = BTreeMap::new();
    for file in cut.split_modules.iter().chain([&first]) {
        let name = plain(&file.file_stem().unwrap_or_default().to_string_lossy());
        optimise(tools, file, is_release)?;
        wasms.insert(name, fs::read(file)?);
    }
    Ok(App { bindings: fs::read_to_string(folder.join("app.js"))?, wasms, parts: parts.collect() })
}

/// Answers where the linker's output is. Its relocations say what leads to what.
fn compile(tools: &Tools, is_release: bool) -> Result<PathBuf> {
    let profile = if is_release { "release" } else { "dev" };
    let messages = tools
        .command(&format!(
            "cargo rustc --bin app --package going-to-boston --target {TARGET} --profile {profile}"
        ))
        .args(["--message-format=json-render-diagnostics", "--", "-Clink-arg=--emit-relocs"])
        .output_text()?;
    let executable =
        |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
    messages.lines().rev().find_map(executable).context("cargo did not say where it put the app")
}

pub fn optimise(tools: &Tools, file: &Path, is_release: bool) -> Result<()> {
    if is_release && tools.has_wasm_opt {
        tools.command("wasm-opt -Oz").arg(file).arg("--output").arg(file).run()?;
    }
    Ok(())
}
