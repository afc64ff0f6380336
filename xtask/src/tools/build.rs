//! What building needs: the wasm target, Trunk, wasm-bindgen and wasm-opt.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{TARGET, Tools};
use crate::root;
use crate::shell::{Run, say};

const TRUNK: &str = "0.21.14";
/// Older ones are reported to build a page that dies at start.
const OLDEST_BINARYEN: u32 = 121;
const NPM_BINARYEN: &str = "binaryen@132.0.0";
/// Trunk's libdeflate has AVX-512 code that GCC 16 refuses: trunk-rs/trunk#1080.
const WITHOUT_AVX512: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";

impl Tools {
    pub fn for_building() -> Result<Tools> {
        let mut tools = Tools::new()?;
        tools.ensure_wasm_target()?;

        let trunk = match tools.find("micromamba") {
            Some(_) => conda(&format!("trunk={TRUNK}")),
            // It does not compile with the newest of its dependencies.
            None => format!("cargo install --debug --locked trunk@{TRUNK} --root"),
        };
        tools.ensure("trunk", |version| version.starts_with("0.21."), &trunk)?;

        // The program must be of exactly the library's version.
        let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
        let wanted = locked_version(&lock, "wasm-bindgen")
            .context("Cargo.lock does not list wasm-bindgen")?;
        let bindgen = format!(
            "cargo install --debug --force wasm-bindgen-cli@{wanted} --bin wasm-bindgen --root"
        );
        tools.ensure("wasm-bindgen", |version| version == wanted, &bindgen)?;

        let binaryen = match tools.find("micromamba") {
            Some(_) => conda(&format!("binaryen={OLDEST_BINARYEN}")),
            None => format!("npm install --global --no-audit --no-fund {NPM_BINARYEN} --prefix"),
        };
        let is_recent =
            |version: &str| version.parse().is_ok_and(|number: u32| number >= OLDEST_BINARYEN);
        tools.has_wasm_opt = tools.ensure("wasm-opt", is_recent, &binaryen).is_ok();
        Ok(tools)
    }

    pub fn ensure_actionlint(&mut self) -> Result<()> {
        let is_usable = |version: &str| version.trim_start_matches('v').starts_with("1.");
        self.ensure("actionlint", is_usable, &conda("actionlint"))
            .context("there is no actionlint: install it, or micromamba")
    }

    fn ensure_wasm_target(&self) -> Result<()> {
        let folder = self.command(&format!("rustc --print target-libdir --target {TARGET}")).read();
        if !folder.is_some_and(|folder| Path::new(&folder).is_dir()) {
            say("Adding Rust's wasm target");
            self.command(&format!("rustup target add {TARGET}"))
                .run()
                .context("install Rust's wasm target as you installed Rust")?;
        }
        Ok(())
    }

    /// Takes the one on PATH if it will do, and otherwise one in the cache. `install` is given the folder for that.
    fn ensure(
        &mut self,
        program: &str,
        will_do: impl Fn(&str) -> bool,
        install: &str,
    ) -> Result<()> {
        let is_there = |tools: &Tools| {
            let about = tools.command(&format!("{program} --version")).read().unwrap_or_default();
            about.split_whitespace().any(&will_do)
        };
        let folder = self.cache.join(program);
        if !is_there(self) {
            self.path.insert(0, folder.join("bin"));
        }
        if !is_there(self) {
            say(&format!("Installing {program}, which may take some minutes, once"));
            self.command(install).arg(&folder).env("HOST_CFLAGS", WITHOUT_AVX512).run()?;
        }
        ensure!(is_there(self), "{program} could not be installed: see docs/development.md");
        Ok(())
    }
}

/// A short cut for those who have micromamba, which is never required.
fn conda(package: &str) -> String {
    format!("micromamba create --yes --quiet --channel conda-forge {package} --prefix")
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let mut after_name = lock.lines().skip_while(|line| *line != format!("name = \"{package}\""));
    after_name.nth(1)?.split('"').nth(1)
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
