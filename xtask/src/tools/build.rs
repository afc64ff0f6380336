//! What building needs: the wasm target, Trunk, wasm-bindgen and wasm-opt.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::{Tools, cargo_home};
use crate::root;
use crate::shell::{Run, say};

const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const NPM_BINARYEN: &str = "binaryen@132.0.0";
/// Older ones are reported to build a page that dies at start.
const OLDEST_WASM_OPT: u32 = 121;
const CONDA_RUST: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0";

const RUSTUP_LIMIT: Duration = Duration::from_secs(120);
const DOWNLOAD_LIMIT: Duration = Duration::from_secs(600);

pub const WASM_OPT_ADVICE: &str =
    "no wasm-opt could be installed. Install Node.js, or put binaryen 121 or later on PATH";

impl Tools {
    pub fn for_building() -> Result<Tools> {
        let mut tools = Tools::new()?;
        tools.ensure_wasm_target()?;
        tools.ensure_trunk()?;
        tools.ensure_wasm_bindgen()?;
        tools.ensure_wasm_opt();
        Ok(tools)
    }

    /// Puts `folder` on the path if it exists, and answers whether that made `is_there` true.
    fn adopt(&mut self, folder: &Path, is_there: &dyn Fn(&Tools) -> bool) -> bool {
        if !is_there(self) && folder.is_dir() {
            self.path.insert(0, folder.into());
            if !is_there(self) {
                self.path.remove(0);
            }
        }
        is_there(self)
    }

    /// A short cut for those who have micromamba. It is never required.
    fn conda_install(
        &mut self,
        name: &str,
        packages: &str,
        is_there: &dyn Fn(&Tools) -> bool,
    ) -> bool {
        let prefix = self.cache.join(format!("conda-{name}"));
        if !self.adopt(&prefix.join("bin"), is_there) && self.find("micromamba").is_some() {
            say(&format!("Installing {packages} with micromamba"));
            let mut create = self.command(&format!(
                "micromamba create --yes --quiet --channel conda-forge {packages} --prefix"
            ));
            report(create.arg(&prefix).run_within(DOWNLOAD_LIMIT));
        }
        self.adopt(&prefix.join("bin"), is_there)
    }

    fn cargo_install(
        &mut self,
        folder: &Path,
        arguments: &str,
        is_there: &dyn Fn(&Tools) -> bool,
    ) -> bool {
        if !self.adopt(&folder.join("bin"), is_there) {
            say(&format!("Building {arguments}. This takes some minutes, once"));
            let mut install = self.command(&format!("cargo install --force {arguments} --root"));
            // These tools run for a second, so optimising them would cost far more than it saves.
            report(
                install
                    .arg(folder)
                    .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
                    .env("CARGO_PROFILE_RELEASE_LTO", "off")
                    .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16")
                    .run(),
            );
        }
        self.adopt(&folder.join("bin"), is_there)
    }

    fn ensure_wasm_target(&mut self) -> Result<()> {
        let is_there = |tools: &Tools| {
            let folder =
                tools.command(&format!("rustc --print target-libdir --target {TARGET}")).read();
            folder.is_some_and(|folder| Path::new(&folder).is_dir())
        };
        if !self.adopt(&self.cache.join("conda-rust/bin"), &is_there)
            && self.find("rustup").is_some()
        {
            say("Adding Rust's wasm target");
            report(self.command(&format!("rustup target add {TARGET}")).run_within(RUSTUP_LIMIT));
        }
        ensure!(
            self.conda_install("rust", CONDA_RUST, &is_there),
            "Rust's wasm target could not be installed. Run `rustup target add {TARGET}`, or install it as you installed Rust"
        );
        Ok(())
    }

    fn ensure_trunk(&mut self) -> Result<()> {
        let is_there = |tools: &Tools| {
            tools
                .command("trunk --version")
                .read()
                .is_some_and(|found| found.starts_with("trunk 0.21."))
        };
        let (folder, arguments) = (
            self.cache.join(format!("trunk-{TRUNK}")),
            format!("trunk --version {TRUNK} --locked"),
        );
        ensure!(
            self.adopt(&folder.join("bin"), &is_there)
                || self.conda_install("trunk", &format!("trunk={TRUNK}"), &is_there)
                || self.cargo_install(&folder, &arguments, &is_there),
            "Trunk could not be installed. Put version {TRUNK} on PATH: see https://trunkrs.dev"
        );
        Ok(())
    }

    fn ensure_wasm_bindgen(&mut self) -> Result<()> {
        // The program must be of exactly the library's version.
        let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
        let version = locked_version(&lock, "wasm-bindgen")
            .context("Cargo.lock does not list wasm-bindgen")?;
        let is_there = |tools: &Tools| {
            tools
                .command("wasm-bindgen --version")
                .read()
                .is_some_and(|found| found.split(' ').nth(1) == Some(version))
        };
        let arguments = format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen");
        ensure!(
            self.cargo_install(
                &self.cache.join(format!("wasm-bindgen-{version}")),
                &arguments,
                &is_there
            ),
            "wasm-bindgen could not be installed. Try `cargo install {arguments}`"
        );
        Ok(())
    }

    fn ensure_wasm_opt(&mut self) {
        let is_there = |tools: &Tools| {
            let found = tools.command("wasm-opt --version").read().unwrap_or_default();
            found
                .split(' ')
                .nth(2)
                .and_then(|version| version.parse::<u32>().ok())
                .is_some_and(|version| version >= OLDEST_WASM_OPT)
        };
        let prefix = self.cache.join("npm-binaryen");
        let programs = prefix.join("node_modules/.bin");
        // conda-forge's is a native program, and several times faster than npm's.
        self.has_wasm_opt = self.adopt(&programs, &is_there)
            || self.conda_install("binaryen", "binaryen=121", &is_there);
        if !self.has_wasm_opt && self.find("npm").is_some() {
            say("Installing wasm-opt with npm");
            let mut install =
                self.command(&format!("npm install --no-audit --no-fund {NPM_BINARYEN} --prefix"));
            report(install.arg(&prefix).run_within(DOWNLOAD_LIMIT));
            self.has_wasm_opt = self.adopt(&programs, &is_there);
        }
    }
}

/// A route that fails is only mentioned, since there may be another.
pub(super) fn report(attempt: Result<()>) {
    if let Err(error) = attempt {
        eprintln!("    {error:#}");
    }
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let mut after_name = lock.lines().skip_while(|line| *line != format!("name = \"{package}\""));
    after_name.nth(1)?.split('"').nth(1)
}

/// They trade nothing that a player can notice for a smaller download: see docs/performance.md.
const SIZE_FLAGS: [&str; 8] = [
    "-disable-machine-cse",
    "-disable-licm-promotion",
    "-disable-branch-fold",
    "-enable-tail-merge=false",
    "-inline-threshold=30",
    "-disable-lsr",
    "-enable-pre=false",
    "-enable-load-pre=false",
];
/// One copy instruction for a run of loads and stores. LLVM has had the option since this version.
const COPY_FLAG: (&str, u32) = ("-max-store-memcpy=1", 22);

/// Without reference types, wasm-bindgen writes less code. The standard library claims them, so the
/// linker has to be told too.
const FEATURE_FLAGS: [&str; 3] = [
    "-Ctarget-feature=-reference-types",
    "-Clink-arg=--no-check-features",
    "-Clink-arg=--features=bulk-memory,multivalue,mutable-globals,nontrapping-fptoint,sign-ext",
];

impl Tools {
    /// For compiling to wasm, between spaces.
    pub(super) fn wasm_flags(&self) -> String {
        let about = self.command("rustc --version --verbose").read().unwrap_or_default();
        let llvm = about
            .split_once("LLVM version: ")
            .and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
        let copy = (llvm >= Some(COPY_FLAG.1)).then_some(COPY_FLAG.0);
        let size = SIZE_FLAGS.into_iter().chain(copy).map(|flag| format!("-Cllvm-args={flag}"));

        // Panic messages hold source paths, and the builder's home folder is to stay out of the wasm.
        let registries = cargo_home().and_then(|home| home.join("registry/src").read_dir().ok());
        let remaps = (registries.into_iter().flatten().flatten())
            .map(|registry| format!("--remap-path-prefix={}=", registry.path().display()))
            .filter(|flag| !flag.contains(' '));
        size.chain(FEATURE_FLAGS.map(String::from))
            .chain(remaps)
            .chain(std::env::var("RUSTFLAGS"))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_version_is_that_of_exactly_the_package_named() {
        let lock = "name = \"wasm-bindgen-futures\"\nversion = \"0.4.1\"\n\nname = \"wasm-bindgen\"\nversion = \"0.2.7\"\n";
        assert_eq!(super::locked_version(lock, "wasm-bindgen"), Some("0.2.7"));
        assert_eq!(super::locked_version(lock, "yew"), None);
    }
}
