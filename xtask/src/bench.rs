//! `cargo xtask bench`: builds the game and the floor app, and hands over to bench/run.js.

use anyhow::{Context, Result, bail, ensure};

use crate::root;
use crate::shell::Run;
use crate::tools::{CHROMIUM, Tools};

pub fn run(arguments: &[&str]) -> Result<()> {
    let peer = match arguments {
        [] => None,
        ["--peer", folder] => {
            let folder = std::fs::canonicalize(folder)
                .with_context(|| format!("there is no folder {folder}"))?;
            ensure!(folder.join("index.html").is_file(), "{} has no index.html", folder.display());
            Some(folder)
        }
        _ => bail!("bench takes nothing, or --peer DIR"),
    };
    let tools = Tools::for_building()?;
    tools.install_npm_packages()?;
    let chromium = tools.program(&CHROMIUM)?;
    tools.build_site(&root())?;
    tools.build_site(&root().join("bench/floor"))?;
    tools.command("node bench/run.js").args(peer).envs([chromium]).run()
}
