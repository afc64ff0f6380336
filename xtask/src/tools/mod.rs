//! Finding or installing the tools. What is installed goes in a cache that outlives the checkout.

mod build;
mod system;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
pub use system::{CHROMIUM, DATABASE, HEADLESS_SHELL, OTHER_ENGINES, PHP_LINTER, WORDPRESS};

use crate::root;
use crate::shell::{Run, say};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct Tools {
    cache: PathBuf,
    /// Searched before the user's own PATH.
    path: Vec<PathBuf>,
    pub has_wasm_opt: bool,
}

fn cargo_home() -> Option<PathBuf> {
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")))
}

impl Tools {
    fn new() -> Result<Tools> {
        let named =
            |variable| env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
        let caches = named("XDG_CACHE_HOME")
            .or_else(|| named("LOCALAPPDATA"))
            .or_else(|| Some(named("HOME")?.join(".cache")));
        let cache = named("BOSTON_TOOLS").or_else(|| Some(caches?.join("going-to-boston")));
        let cache = std::path::absolute(
            cache.context("there is no home folder: set BOSTON_TOOLS to a folder for the tools")?,
        )?;
        std::fs::create_dir_all(&cache)
            .with_context(|| format!("could not make {}", cache.display()))?;
        Ok(Tools { cache, path: Vec::new(), has_wasm_opt: false })
    }

    fn search_path(&self) -> Vec<PathBuf> {
        let users = env::var_os("PATH").unwrap_or_default();
        self.path.iter().cloned().chain(env::split_paths(&users)).collect()
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let names = |folder: PathBuf| {
            endings.iter().map(move |ending| folder.join(format!("{program}{ending}")))
        };
        self.search_path().into_iter().flat_map(names).find(|file| file.is_file())
    }

    /// A command line of plain words, to be run from the top of the checkout with the tools on PATH.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).current_dir(root());
        command.env("PATH", env::join_paths(self.search_path()).unwrap_or_default());
        command
    }

    /// Builds the release site of the Trunk project in `folder`.
    pub fn build_site(&self, folder: &Path) -> Result<()> {
        say("Building the release site");
        if !self.has_wasm_opt {
            eprintln!(
                "    There is no wasm-opt, so the site will be larger. Install Node.js, or binaryen."
            );
        }
        // Panic messages hold source paths, and the builder's home folder is to stay out of the wasm.
        let registries = cargo_home().and_then(|home| home.join("registry/src").read_dir().ok());
        let remaps = (registries.into_iter().flatten().flatten())
            .map(|registry| format!("--remap-path-prefix={}=", registry.path().display()))
            .filter(|flag| !flag.contains(' '));
        let flags: Vec<String> = remaps.chain(env::var("RUSTFLAGS")).collect();
        self.command("trunk build --release --offline --skip-version-check")
            // Trunk takes only "true" or "false" here, where other programs take anything.
            .env_remove("NO_COLOR")
            // For the wasm alone, or Trunk's hook would compile this program all over again.
            .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags.join(" "))
            .env_remove("RUSTFLAGS")
            .current_dir(folder)
            .run()
    }

    pub fn npm(&self, arguments: &str) -> Result<Command> {
        self.find("npm")
            .context("this needs Node.js 20 or later, with npm: see https://nodejs.org")?;
        Ok(self.command(&format!("npm {arguments}")))
    }

    pub fn install_npm_packages(&self) -> Result<()> {
        let (lock, stamp) = (
            std::fs::read(root().join("package-lock.json"))?,
            root().join("node_modules/.installed"),
        );
        if std::fs::read(&stamp).ok().as_ref() != Some(&lock) {
            say("Installing npm packages");
            self.npm("ci --no-audit --no-fund")?.run()?;
            std::fs::write(stamp, lock)?;
        }
        Ok(())
    }
}
