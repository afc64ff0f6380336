//! The three browser engines. The tests are told where each is by an environment variable.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};

use super::Tools;
use super::build::report;
use crate::shell::{Run, say};

const INSTALL_LIMIT: Duration = Duration::from_secs(900);

pub struct Engine {
    name: &'static str,
    variable: &'static str,
    programs: &'static [&'static str],
    /// Another program that it cannot run without.
    helper: Option<&'static str>,
    debian_packages: &'static str,
}

const CHROMIUM: Engine = Engine {
    name: "Chromium",
    variable: "BOSTON_CHROMIUM",
    programs: &["chromium", "chromium-browser", "google-chrome"],
    helper: None,
    debian_packages: "chromium fonts-noto-core",
};

const OTHERS: [Engine; 2] = [
    Engine {
        name: "Firefox",
        variable: "BOSTON_FIREFOX",
        programs: &["firefox-esr", "firefox"],
        helper: None,
        debian_packages: "firefox-esr",
    },
    Engine {
        name: "WebKit",
        variable: "BOSTON_WEBKIT_DRIVER",
        programs: &["WebKitWebDriver"],
        helper: Some("xvfb-run"),
        debian_packages: "webkit2gtk-driver xvfb xauth",
    },
];

/// An environment variable, and the program that it names.
pub type Located = (&'static str, PathBuf);

impl Engine {
    fn advice(&self) -> String {
        format!(
            "{} could not be installed. On Debian, run `sudo apt-get install {}`; elsewhere install it and set {} to its program",
            self.name, self.debian_packages, self.variable
        )
    }
}

impl Tools {
    pub fn chromium(&self) -> Result<Located> {
        match self.ensure_engine(&CHROMIUM).or_else(|| self.playwright_chromium()) {
            Some(program) => Ok((CHROMIUM.variable, program)),
            None => bail!(CHROMIUM.advice()),
        }
    }

    /// The engines that are there, and what to say of those that are not.
    pub fn other_engines(&self) -> (Vec<Located>, Vec<String>) {
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        for engine in &OTHERS {
            match self.ensure_engine(engine) {
                Some(program) => found.push((engine.variable, program)),
                None => missing.push(engine.advice()),
            }
        }
        (found, missing)
    }

    fn locate(&self, engine: &Engine) -> Option<PathBuf> {
        let named = std::env::var_os(engine.variable).map(PathBuf::from);
        let program =
            named.or_else(|| engine.programs.iter().find_map(|program| self.find(program)));
        program.filter(|_| engine.helper.is_none_or(|helper| self.find(helper).is_some()))
    }

    fn ensure_engine(&self, engine: &Engine) -> Option<PathBuf> {
        // Only root installs system packages: this never asks for a password or uses sudo.
        if self.locate(engine).is_none()
            && self.find("apt-get").is_some()
            && self.command("id -u").read().as_deref() == Some("0")
        {
            say(&format!("Installing {} with apt-get", engine.name));
            let apt = |line: &str| {
                self.command(line)
                    .env("DEBIAN_FRONTEND", "noninteractive")
                    .run_within(INSTALL_LIMIT)
            };
            report(apt("apt-get update -qq"));
            report(apt(&format!("apt-get install -qq --yes {}", engine.debian_packages)));
        }
        self.locate(engine)
    }

    fn playwright_chromium(&self) -> Option<PathBuf> {
        say("Downloading Playwright's Chromium");
        report(self.command("npx playwright install chromium").run_within(INSTALL_LIMIT));
        let program = self
            .command("node --print require('@playwright/test').chromium.executablePath()")
            .read()?;
        Some(PathBuf::from(program)).filter(|program| program.is_file())
    }
}
