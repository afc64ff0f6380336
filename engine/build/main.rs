//! Compiles the Fluent files in `messages`.
//!
//! English becomes Rust, so that a wrong name or argument is a compile error. Each other language is
//! checked against it, and becomes a catalogue of patterns in the same order.

mod comparing;
mod patterns;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use patterns::{Message, Messages};

const FOLDER: &str = "messages";
const ENGLISH: &str = "en";
/// Stands between the patterns of a catalogue.
const BETWEEN: &str = "\r";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let english = read(&Path::new(FOLDER).join(ENGLISH))?;
    let (mut languages, mut catalogues) = (language(ENGLISH, &english), String::new());
    for folder in listed(Path::new(FOLDER))?.iter().filter(|folder| folder.is_dir()) {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        if code == ENGLISH {
            continue;
        }
        let translated = read(folder)?;
        let faults = comparing::faults(&english, &translated);
        if !faults.is_empty() {
            faults.iter().for_each(|fault| println!("cargo::error={FOLDER}/{code}: {fault}"));
            return Ok(());
        }
        let patterns: Vec<String> = (english.iter())
            .map(|(name, original)| translated[name].pattern(&original.arguments))
            .collect();
        languages += &language(&code, &translated);
        catalogues += &format!("({code:?}, {:?}),", patterns.join(BETWEEN));
    }
    let items = english.iter().enumerate().map(|(place, (name, one))| item(place, name, one));
    let constants = format!(
        "pub const STRESS: &str = {:?};\npub const BETWEEN: &str = {BETWEEN:?};\n",
        patterns::STRESS
    );
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), constants + &items.collect::<String>())?;
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    Ok(fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))?)
}

fn listed(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn read(folder: &Path) -> Outcome<Messages> {
    let mut messages = Messages::new();
    for file in listed(folder)?.iter().filter(|file| file.extension() == Some("ftl".as_ref())) {
        patterns::read(&fs::read_to_string(file)?, &mut messages)
            .map_err(|fault| format!("{}: {fault}", file.display()))?;
    }
    Ok(messages)
}

/// What has to be known of a language without its catalogue.
fn language(code: &str, messages: &Messages) -> String {
    let [name, direction, when_missing] =
        ["language_name", "language_direction", "language_missing"]
            .map(|name| messages[name].pattern(&[]));
    format!(
        "Language {{ code: {code:?}, name: {name:?}, direction: {direction:?}, when_missing: {when_missing:?} }},"
    )
}

/// A struct with a field for each argument, which `say!` fills in.
fn item(place: usize, name: &str, message: &Message) -> String {
    let Message { arguments, .. } = message;
    let life = if arguments.is_empty() { "" } else { "<'a>" };
    let each = |write: fn(&String) -> String| arguments.iter().map(write).collect::<String>();
    let fields = each(|argument| format!("pub {argument}: &'a dyn Argument,"));
    let values = each(|argument| format!("self.{argument},"));
    let pattern = message.pattern(arguments);
    format!(
        "pub struct {name}{life} {{ {fields} }}\n\
        impl{life} {name}{life} {{ pub fn text(self) -> String {{ say({place}, {pattern:?}, &[{values}]) }} }}\n"
    )
}
