//! Makes the site's scripts and style sheets smaller, in nothing newer than its browsers can read.

use anyhow::{Result, anyhow, ensure};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::Browsers;
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;
use oxc_compat::EngineTargets;

/// `edition` is the newest ECMAScript that may be written, such as "es2021".
pub fn js(code: &str, edition: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, code, SourceType::cjs()).parse();
    ensure!(parsed.errors.is_empty(), "a script does not parse: {:?}", parsed.errors);
    let target = EngineTargets::from_target(edition).map_err(|error| anyhow!(error))?;
    let options = MinifierOptions {
        mangle: Some(MangleOptions::default()),
        compress: Some(CompressOptions { target, ..CompressOptions::smallest() }),
    };
    let scoping = Minifier::new(options).minify(&allocator, &mut parsed.program).scoping;
    Ok(Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(scoping)
        .build(&parsed.program)
        .code)
}

pub fn css(sheet: &str) -> Result<String> {
    // As in .browserslistrc. A version has a byte for each of its three parts.
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let browsers = Browsers {
        chrome: version(96, 0),
        firefox: version(98, 0),
        ios_saf: version(15, 4),
        ..Browsers::default()
    };
    let sheet = StyleSheet::parse(sheet, ParserOptions::default())
        .map_err(|error| anyhow!("a style sheet does not parse: {error}"))?;
    let options = PrinterOptions { minify: true, targets: browsers.into(), ..Default::default() };
    Ok(sheet.to_css(options)?.code)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_script_is_minified_and_a_broken_one_stops_the_build() {
        let code = "// Why.\nuse(function (longName) {\n  return longName + 1;\n});\n";
        assert_eq!(super::js(code, "es2021").unwrap(), "use(function(e){return e+1});");
        assert!(super::js("function (", "es2021").is_err());
    }

    #[test]
    fn a_sheet_keeps_the_media_queries_that_old_browsers_read() {
        let sheet = "/* Why. */\n@media (min-width: 40em) {\n  a :hover {\n    top: 0;\n  }\n}\n";
        assert_eq!(super::css(sheet).unwrap(), "@media (min-width:40em){a :hover{top:0}}");
    }
}
