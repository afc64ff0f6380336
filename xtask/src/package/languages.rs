//! What the site has of each language: its words, and the pages that are written out in it.

use anyhow::{Context, Result};
use serde_json::Value;

use super::site::Site;

pub struct Language {
    pub code: String,
    pub direction: String,
    /// English has none, being in the wasm and the pages.
    pub words_file: Option<String>,
    /// From src/bin/prerender/texts.rs.
    texts: Value,
}

/// Writes the file of each one's words.
pub fn all(prerendered: &Value, site: &Site) -> Result<Vec<Language>> {
    let language = |texts: &Value| {
        let [code, direction] = ["code", "direction"].map(|name| text(&texts[name]).to_string());
        let write = |_| {
            site.write_hashed(&format!("words-{code}.json"), texts["words"].to_string().as_bytes())
        };
        let words_file = texts["words"]["catalogue"].as_str().map(write).transpose()?;
        Ok(Language { code, direction, words_file, texts: texts.clone() })
    };
    prerendered["languages"]
        .as_array()
        .context("there are no languages")?
        .iter()
        .map(language)
        .collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

impl Language {
    /// The name of its `rules` or its `manifest`.
    pub fn file(&self, kind: &str) -> &str {
        text(&self.texts["words"][kind])
    }

    /// What is kept offline once it has been used.
    pub fn own_files(&self) -> Vec<&str> {
        [self.file("rules"), self.file("manifest")]
            .into_iter()
            .chain(self.words_file.as_deref())
            .collect()
    }

    /// For the single file.
    pub fn inlined(&self) -> String {
        let json = self.texts["words"].to_string().replace('<', "\\u003c");
        format!("<script type=\"application/json\" id=\"words-{}\">{json}</script>", self.code)
    }

    pub fn filled_in(&self, page: &str) -> String {
        let escaped =
            |words: &str| words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let page = self.with_words(page, escaped);
        let page = page.replace("{{first-screen}}", text(&self.texts["words"]["firstScreen"]));
        replaced(&page, &self.texts["rules"], str::to_string)
    }

    pub fn filled_in_json(&self, json: &str) -> String {
        self.with_words(json, |words| words.replace('\\', "\\\\").replace('"', "\\\""))
    }

    fn with_words(&self, page: &str, escaped: fn(&str) -> String) -> String {
        let page = page.replace("{{lang}}", &self.code).replace("{{dir}}", &self.direction);
        replaced(&page, &self.texts["words"]["page"], escaped)
    }
}

fn replaced(page: &str, markers: &Value, escaped: fn(&str) -> String) -> String {
    (markers.as_object().into_iter().flatten()).fold(page.into(), |page, (marker, value)| {
        page.replace(&format!("{{{{{marker}}}}}"), &escaped(text(value)))
    })
}
