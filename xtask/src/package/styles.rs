//! Joins a style sheet with those that it imports, in nothing newer than the site's browsers can read.

use anyhow::{Result, anyhow};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions};
use lightningcss::targets::Browsers;

use crate::root;

pub fn bundle(name: &str) -> Result<String> {
    // As in .browserslistrc. A version has a byte for each of its three parts.
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let browsers = Browsers {
        chrome: version(96, 0),
        firefox: version(98, 0),
        ios_saf: version(15, 4),
        ..Browsers::default()
    };
    let files = FileProvider::new();
    let sheet = Bundler::new(&files, None, ParserOptions::default())
        .bundle(&root().join(format!("styles/{name}.css")))
        .map_err(|error| anyhow!("could not bundle {name}.css: {error}"))?;
    let options = PrinterOptions { minify: true, targets: browsers.into(), ..Default::default() };
    Ok(sheet.to_css(options)?.code)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sheet_has_its_imports_in_it_and_media_queries_that_old_browsers_read() {
        let sheet = super::bundle("table").unwrap();
        assert!(
            sheet.contains(".masthead{") && !sheet.contains("@import") && !sheet.contains("/*")
        );
        assert!(sheet.contains("@media (min-width:40em)") && !sheet.contains("width>="));
    }
}
