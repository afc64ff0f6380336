//! Programs that come from the system's packages. The tests are told where each is by an environment variable.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Tools;
use crate::shell::{Run, say};

pub struct Program {
    variable: &'static str,
    programs: &'static [&'static str],
    debian_packages: &'static str,
}

pub const CHROMIUM: Program = Program {
    variable: "BOSTON_CHROMIUM",
    programs: &["chromium", "chromium-browser", "google-chrome"],
    debian_packages: "chromium fonts-noto-core",
};

/// Where there is none, the tests take twice as long in Chromium itself.
pub const HEADLESS_SHELL: Program = Program {
    variable: "BOSTON_HEADLESS_SHELL",
    programs: &["chromium-headless-shell", "chrome-headless-shell"],
    debian_packages: "chromium-headless-shell",
};

pub const OTHER_ENGINES: [Program; 2] = [
    Program {
        variable: "BOSTON_FIREFOX",
        programs: &["firefox-esr", "firefox"],
        debian_packages: "firefox-esr",
    },
    Program {
        variable: "BOSTON_WEBKIT_DRIVER",
        programs: &["WebKitWebDriver"],
        debian_packages: "webkit2gtk-driver xvfb xauth",
    },
];

pub const PHP_LINTER: Program =
    Program { variable: "BOSTON_PHPCS", programs: &["phpcs"], debian_packages: "php-codesniffer" };

pub const DATABASE: Program = Program {
    variable: "BOSTON_MARIADB",
    programs: &["mariadbd", "/usr/sbin/mariadbd"],
    debian_packages: "--no-install-recommends mariadb-server-core",
};

/// Any file in its folder will do.
pub const WORDPRESS: Program = Program {
    variable: "BOSTON_WORDPRESS",
    programs: &["/usr/share/wordpress/wp-load.php"],
    debian_packages: "--no-install-recommends wordpress wordpress-theme-twentytwentythree php-cli php-zip",
};

impl Tools {
    /// Answers its environment variable, and the program that this is to name.
    pub fn program(&self, wanted: &Program) -> Result<(&'static str, PathBuf)> {
        let Program { variable, programs, debian_packages } = *wanted;
        let locate = || {
            let named = std::env::var_os(variable).map(PathBuf::from);
            named.or_else(|| programs.iter().find_map(|program| self.find(program)))
        };
        // Only root installs system packages: this never asks for a password or uses sudo.
        let is_root = || self.command("id -u").read().as_deref() == Some("0");
        if locate().is_none() && self.find("apt-get").is_some() && is_root() {
            say(&format!("Installing {debian_packages} with apt-get"));
            for line in
                ["apt-get update -qq", &format!("apt-get install -qq --yes {debian_packages}")]
            {
                self.command(line).env("DEBIAN_FRONTEND", "noninteractive").run()?;
            }
        }
        let advice = format!(
            "on Debian run `sudo apt-get install {debian_packages}`; elsewhere set {variable} to its program"
        );
        Ok((variable, locate().with_context(|| format!("there is no {}: {advice}", programs[0]))?))
    }
}
