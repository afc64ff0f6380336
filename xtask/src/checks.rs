//! `cargo xtask test`: the quick checks first, and the browsers last.

use anyhow::{Result, ensure};

use crate::root;
use crate::shell::{Run, say};
use crate::tools::Tools;

const CHECKS: [(&str, &str); 9] = [
    ("Rust format", "cargo fmt --all --check"),
    (
        "Rust format, fuzz targets",
        "rustfmt --check --edition 2024 fuzz/targets/options.rs fuzz/targets/saves.rs fuzz/targets/import.rs",
    ),
    ("JavaScript and CSS lint and format", "npx biome ci --error-on-warnings ."),
    ("JavaScript types: the page", "npx tsc --project static/tsconfig.json"),
    ("JavaScript types: the service worker", "npx tsc --project static/tsconfig.worker.json"),
    ("JavaScript types: the benchmark", "npx tsc --project bench/tsconfig.json"),
    (
        "Clippy, host",
        "cargo clippy --locked --workspace --all-targets --all-features -- --deny warnings",
    ),
    (
        "Clippy, wasm",
        "cargo clippy --locked --workspace --exclude xtask --target wasm32-unknown-unknown -- --deny warnings",
    ),
    ("Rust tests", "cargo test --locked --workspace"),
];

pub fn run() -> Result<()> {
    let tools = Tools::for_building()?;
    tools.install_npm_packages()?;
    let chromium = tools.chromium()?;
    let (others, missing) = tools.other_engines();
    let is_ci = std::env::var_os("CI").is_some_and(|value| !value.is_empty());
    ensure!(
        !is_ci || missing.is_empty(),
        "CI needs all three browser engines. {}",
        missing.join(". ")
    );

    for (what, line) in CHECKS {
        say(what);
        tools.command(line).run()?;
    }
    tools.build_site(&root())?;
    say("Transfer size");
    tools.command("node bench/budget.js").run()?;
    say("Oldest browsers");
    tools.command("node scripts/compat.js").run()?;
    say("Browser tests");
    tools.command("npx playwright test").envs(others).envs([chromium]).run()?;
    for advice in missing {
        eprintln!("NOT TESTED: {advice}.");
    }
    Ok(())
}
