//! The folder in which the site is put together.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

pub struct Site(pub PathBuf);

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Site {
    /// Reads and removes one of Trunk's files.
    pub fn take(&self, name: &str) -> Result<Vec<u8>> {
        let bytes =
            fs::read(self.0.join(name)).with_context(|| format!("Trunk did not write {name}"))?;
        fs::remove_file(self.0.join(name))?;
        Ok(bytes)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.0.join(name), bytes).with_context(|| format!("could not write {name}"))
    }

    /// A file named by its contents can never be mistaken for another build's.
    pub fn write_hashed(&self, plain_name: &str, bytes: &[u8]) -> Result<String> {
        let name = plain_name.replace('.', &format!("-{}.", short_hash(bytes)));
        self.write(&name, bytes)?;
        Ok(name)
    }

    /// Every file but the link preview, which only other sites ask for.
    pub fn offline_files(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for folder in ["", "icons/"] {
            for entry in self.0.join(folder).read_dir()? {
                let entry = entry?;
                if entry.path().is_file() && entry.file_name() != "preview.png" {
                    names.push(format!("{folder}{}", entry.file_name().to_string_lossy()));
                }
            }
        }
        names.sort();
        Ok(names)
    }

    pub fn version(&self) -> Result<String> {
        let mut all = Vec::new();
        for name in self.offline_files()? {
            all.extend(name.as_bytes());
            all.extend(fs::read(self.0.join(name))?);
        }
        Ok(short_hash(&all))
    }
}
