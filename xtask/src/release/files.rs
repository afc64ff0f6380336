//! A tree of files in memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Levels above 9 are rounds of Zopfli. The plugin is too large to upload without it.
const ZOPFLI: i64 = 10;

/// By path, with forward slashes.
#[derive(Clone, Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn named(folder: &Path, names: &[&str]) -> Result<Files> {
        names.iter().try_fold(Files::default(), |files, name| {
            let bytes =
                fs::read(folder.join(name)).with_context(|| format!("could not read {name}"))?;
            Ok(files.with_file(name, bytes))
        })
    }

    /// All but those that are hidden.
    pub fn all_in(folder: &Path) -> Result<Files> {
        let mut files = Files::default();
        for entry in folder.read_dir()? {
            let entry = entry?;
            files = match entry.file_name().to_string_lossy() {
                name if name.starts_with('.') => files,
                name if entry.path().is_dir() => {
                    files.with(&Files::all_in(&entry.path())?.under(&name))
                }
                name => files.with_file(&name, fs::read(entry.path())?),
            };
        }
        Ok(files)
    }

    pub fn with(mut self, others: &Files) -> Files {
        self.0.extend(others.0.clone());
        self
    }

    pub fn with_file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Files {
        self.0.insert(name.into(), bytes.into());
        self
    }

    pub fn without(mut self, name: &str) -> Files {
        self.0.remove(name);
        self
    }

    pub fn under(&self, folder: &str) -> Files {
        Files(
            self.0
                .iter()
                .map(|(name, bytes)| (format!("{folder}/{name}"), bytes.clone()))
                .collect(),
        )
    }

    pub fn write_to(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    /// It has no times in it, so the same files give the same bytes.
    pub fn zipped(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in &self.0 {
            zip.start_file(name, SimpleFileOptions::default().compression_level(Some(ZOPFLI)))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
