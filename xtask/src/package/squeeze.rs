//! Makes the site's text smaller. Style sheets and pages lose only comments and indentation.

use anyhow::{Result, anyhow, ensure};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;
use oxc_compat::EngineTargets;

/// `text` without everything from each `open` to the next `close`.
pub fn without(mut text: &str, open: &str, close: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open) {
        kept += before;
        text = rest.split_once(close).map_or("", |(_, after)| after);
    }
    kept + text
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

pub fn js(code: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, code, SourceType::cjs()).parse();
    ensure!(parsed.errors.is_empty(), "a script does not parse: {:?}", parsed.errors);
    // It may write nothing newer than this.
    let target = EngineTargets::from_target("es2020").map_err(|error| anyhow!(error))?;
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

pub fn css(sheet: &str) -> String {
    let sheet = lines(&without(sheet, "/*", "*/")).collect::<Vec<_>>().join(" ");
    let tight =
        [(" {", "{"), ("{ ", "{"), ("; ", ";"), ("} ", "}"), (";}", "}"), (": ", ":"), (", ", ",")];
    tight.iter().fold(sheet, |sheet, (loose, tight)| sheet.replace(loose, tight))
}

/// Only comments that begin with a space go. The others are markers.
pub fn html(page: &str) -> String {
    lines(&without(page, "<!-- ", "-->")).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_script_is_minified_and_a_broken_one_stops_the_build() {
        let code = "// Why.\nuse(function (longName) {\n  return longName + 1;\n});\n";
        assert_eq!(super::js(code).unwrap(), "use(function(e){return e+1});");
        assert!(super::js("function (").is_err());
    }

    #[test]
    fn sheets_keep_the_spaces_that_mean_something() {
        let sheet = "/* Why. */\na :hover,\nb {\n  margin: 0 calc(1px + 2px);\n}\n";
        assert_eq!(super::css(sheet), "a :hover,b{margin:0 calc(1px + 2px)}");
    }
}
