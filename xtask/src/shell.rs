//! Running other programs.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn say(doing: &str) {
    eprintln!("==> {doing}");
}

pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// What it prints. Its errors go to the terminal.
    fn output_text(&mut self) -> Result<String>;
    /// What it prints, or None if it is missing or fails.
    fn read(&mut self) -> Option<String>;
}

fn name(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("could not start {}", name(self)))?;
        ensure!(status.success(), "{} failed", name(self));
        Ok(())
    }

    fn output_text(&mut self) -> Result<String> {
        let output = self
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("could not start {}", name(self)))?;
        ensure!(output.status.success(), "{} failed", name(self));
        Ok(String::from_utf8(output.stdout)?)
    }

    fn read(&mut self) -> Option<String> {
        let output =
            self.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().into())
    }
}
