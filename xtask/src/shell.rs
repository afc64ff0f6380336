//! Running other programs.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

pub fn say(doing: &str) {
    eprintln!("==> {doing}");
}

pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// For downloads, which can hang where there is no network.
    fn run_within(&mut self, limit: Duration) -> Result<()>;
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

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let mut child = self.spawn().with_context(|| format!("could not start {}", name(self)))?;
        let started = Instant::now();
        while started.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "{} failed", name(self));
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(200));
        }
        child.kill()?;
        child.wait()?;
        bail!("{} gave no answer in {} seconds", name(self), limit.as_secs())
    }

    fn read(&mut self) -> Option<String> {
        let output =
            self.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().into())
    }
}
