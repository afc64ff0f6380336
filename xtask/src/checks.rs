//! `cargo xtask test`: the quick checks first, and the browsers last.

use std::process::Command;

use anyhow::Result;

use crate::shell::{Run, say};
use crate::tools::{
    CHROMIUM, DATABASE, HEADLESS_SHELL, OTHER_ENGINES, PHP_LINTER, Tools, WORDPRESS,
};
use crate::{release, root};

const CHECKS: [(&str, &str); 12] = [
    ("Rust format", "cargo fmt --all --check"),
    (
        "Rust format, fuzz targets",
        "rustfmt --check --edition 2024 fuzz/targets/options.rs fuzz/targets/saves.rs fuzz/targets/import.rs",
    ),
    ("JavaScript and CSS lint and format", "npx biome ci --error-on-warnings ."),
    ("JavaScript types: the page", "npx tsc --project static/tsconfig.json"),
    ("JavaScript types: the service worker", "npx tsc --project static/tsconfig.worker.json"),
    ("JavaScript types: the benchmark", "npx tsc --project bench/tsconfig.json"),
    ("JavaScript types: the packages", "npx tsc --project packages/tsconfig.json"),
    (
        "Clippy, host",
        "cargo clippy --locked --workspace --exclude xtask --all-targets -- --deny warnings",
    ),
    (
        "Clippy, wasm",
        "cargo clippy --locked --workspace --exclude xtask --target wasm32-unknown-unknown -- --deny warnings",
    ),
    ("Rust tests", "cargo test --locked"),
    // With the rest, its libraries would get other features, and be compiled again.
    ("Clippy: the build", "cargo clippy --locked --package xtask --all-targets -- --deny warnings"),
    ("Rust tests: the build", "cargo test --locked --package xtask"),
];

pub fn run() -> Result<()> {
    let mut tools = Tools::for_building()?;
    tools.install_npm_packages()?;
    let mut browsers = vec![tools.program(&CHROMIUM)?];
    browsers.extend(tools.program(&HEADLESS_SHELL));
    let (is_ci, mut missing) =
        (std::env::var_os("CI").is_some_and(|value| !value.is_empty()), Vec::new());
    for engine in &OTHER_ENGINES {
        match tools.program(engine) {
            Ok(browser) => browsers.push(browser),
            Err(error) if is_ci => return Err(error.context("CI needs all three browser engines")),
            Err(error) => missing.push(error),
        }
    }

    for (what, line) in CHECKS {
        say(what);
        tools.command(line).run()?;
    }
    say("PHP lint");
    match tools.program(&PHP_LINTER) {
        Ok((_, phpcs)) => {
            Command::new(phpcs).current_dir(root().join("packages/wordpress")).run()?
        }
        Err(error) => missing.push(error),
    }
    say("Workflows");
    match tools.ensure_actionlint() {
        Ok(()) => tools.command("actionlint").run()?,
        Err(error) => missing.push(error),
    }
    tools.build_site(&root())?;
    release::write(&tools)?;
    say("Oldest browsers");
    tools.command("node scripts/compat.js").run()?;
    say("Browser tests");
    tools.command("npx playwright test").envs(browsers).run()?;
    for advice in missing {
        eprintln!("NOT TESTED: {advice}.");
    }
    Ok(())
}

/// `cargo xtask wordpress`.
pub fn in_wordpress() -> Result<()> {
    let tools = Tools::for_building()?;
    tools.install_npm_packages()?;
    let programs =
        [tools.program(&CHROMIUM)?, tools.program(&DATABASE)?, tools.program(&WORDPRESS)?];
    tools.build_site(&root())?;
    release::write(&tools)?;
    say("The plugin in WordPress");
    tools.command("npx playwright test --config tests/wordpress").envs(programs).run()
}
