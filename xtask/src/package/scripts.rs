//! Joins a script in `static` with the modules that it imports, and minifies the whole.
//!
//! The pages need classic scripts: the single file can fetch no module, and nor can every browser's service worker.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use oxc::allocator::Allocator;
use oxc::ast::ast::{ImportDeclarationSpecifier as Specifier, Program, Statement};
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc::parser::{Parser, ParserReturn};
use oxc::semantic::SemanticBuilder;
use oxc::span::{GetSpan, SourceType};
use oxc::syntax::module_record::{ExportExportName, ExportLocalName};
use oxc_compat::EngineTargets;
use serde_json::Value;

/// The newest ECMAScript that every browser in .browserslistrc has in full.
pub const EDITION: &str = "es2021";
/// Its exports are [`Sources::constants`].
const BUILT: &str = "built.js";

pub struct Sources<'a> {
    /// Gives a module by its path in `static`.
    pub read: &'a dyn Fn(&str) -> Result<String>,
    pub constants: &'a Value,
}

/// The modules go one after another into one scope, so no two may declare the same name.
#[derive(Default)]
struct Bundle {
    code: String,
    /// By module: each export's name, and the name that it is declared by.
    exports: BTreeMap<String, BTreeMap<String, String>>,
}

pub fn bundle(entry: &str, sources: &Sources, edition: &str) -> Result<String> {
    let mut bundle = Bundle::default();
    bundle.add(entry, sources).with_context(|| format!("could not bundle {entry}"))?;
    let allocator = Allocator::default();
    let checked = SemanticBuilder::new().with_check_syntax_error(true);
    let errors = checked.build(&parse(&allocator, &bundle.code, SourceType::mjs())?.program).errors;
    ensure!(errors.is_empty(), "the modules of {entry} clash: {errors:?}");
    // In a function of its own, so that nothing leaks into a page, and a second copy does no harm.
    minified(&format!("(()=>{{\"use strict\";{}\n}})()", bundle.code), edition)
}

impl Bundle {
    fn add(&mut self, path: &str, sources: &Sources) -> Result<()> {
        let (text, allocator) = ((sources.read)(path)?, Allocator::default());
        let ParserReturn { program, module_record, .. } =
            parse(&allocator, &text, SourceType::mjs())?;
        let exports = module_record.local_export_entries.iter().filter_map(|entry| {
            match (&entry.export_name, &entry.local_name) {
                (ExportExportName::Name(name), ExportLocalName::Name(local)) => {
                    Some((name.name.to_string(), local.name.to_string()))
                }
                _ => None,
            }
        });
        self.exports.insert(path.into(), exports.collect());
        self.add_imports(path, &program, sources)?;
        for statement in &program.body {
            let kept = match statement {
                Statement::ImportDeclaration(_) => None,
                Statement::ExportNamedDeclaration(export) => {
                    export.declaration.as_ref().map(GetSpan::span)
                }
                _ => Some(statement.span()),
            };
            self.code.extend(kept.map(|span| format!("{};\n", span.source_text(&text))));
        }
        Ok(())
    }

    fn add_imports(&mut self, path: &str, program: &Program, sources: &Sources) -> Result<()> {
        for statement in &program.body {
            let Statement::ImportDeclaration(import) = statement else { continue };
            let from = beside(path, &import.source.value);
            if from != BUILT && !self.exports.contains_key(&from) {
                self.add(&from, sources)?;
            }
            for specifier in import.specifiers.iter().flatten() {
                let local = specifier.local().name.as_str();
                let value = self.imported(&from, specifier, sources)?;
                let binding = format!("const {local}={value};");
                if value != local && !self.code.contains(&binding) {
                    self.code += &binding;
                }
            }
        }
        Ok(())
    }

    /// An expression for what a specifier imports.
    fn imported(&self, from: &str, specifier: &Specifier, sources: &Sources) -> Result<String> {
        let name = match specifier {
            Specifier::ImportSpecifier(named) => named.imported.name().as_str(),
            Specifier::ImportDefaultSpecifier(_) => "default",
            Specifier::ImportNamespaceSpecifier(_) => {
                let all = self.exports[from].iter().map(|(name, local)| format!("{name}:{local},"));
                return Ok(format!("{{{}}}", all.collect::<String>()));
            }
        };
        let value = match self.exports.get(from) {
            Some(exports) => exports.get(name).cloned(),
            None => sources.constants.get(name).map(Value::to_string),
        };
        value.with_context(|| format!("{from} does not export {name}"))
    }
}

/// `static` is only one folder deep.
fn beside(importer: &str, relative: &str) -> String {
    match (relative.strip_prefix("../"), importer.split_once('/')) {
        (Some(above), _) => above.into(),
        (None, Some((folder, _))) => relative.replacen('.', folder, 1),
        (None, None) => relative.replacen("./", "", 1),
    }
}

fn parse<'a>(
    allocator: &'a Allocator,
    code: &'a str,
    kind: SourceType,
) -> Result<ParserReturn<'a>> {
    let parsed = Parser::new(allocator, code, kind).parse();
    if !parsed.errors.is_empty() {
        bail!("a script does not parse: {:?}", parsed.errors);
    }
    Ok(parsed)
}

/// `edition` is the newest ECMAScript that may be written.
fn minified(code: &str, edition: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut program = parse(&allocator, code, SourceType::cjs())?.program;
    let target = EngineTargets::from_target(edition).map_err(|error| anyhow!(error))?;
    let options = MinifierOptions {
        mangle: Some(MangleOptions::default()),
        compress: Some(CompressOptions { target, ..CompressOptions::smallest() }),
    };
    let scoping = Minifier::new(options).minify(&allocator, &mut program).scoping;
    Ok(Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(scoping)
        .build(&program)
        .code)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn bundled(modules: &[(&str, &str)]) -> Result<String> {
        let read = |path: &str| {
            Ok(modules.iter().find(|module| module.0 == path).context("no module")?.1.into())
        };
        bundle(
            modules[0].0,
            &Sources { read: &read, constants: &json!({ "SIX": 6, "UNUSED": 7 }) },
            EDITION,
        )
    }

    #[test]
    fn a_module_runs_once_and_before_whatever_imports_it() {
        let code = bundled(&[
            ("in/main.js", "import go, { SIX as n } from '../lib.js'; import * as all from './side.js'; go(all, n);"),
            ("lib.js", "import { SIX } from './built.js'; first(); const six = SIX; const run = use; export { run as default, six as SIX };"),
            ("in/side.js", "import '../lib.js'; export const two = second();"),
        ])
        .unwrap();
        assert_eq!(code.matches("first()").count(), 1, "{code}");
        assert!(
            code.find("first()") < code.find("second()")
                && code.contains(",6)")
                && !code.contains('7'),
            "{code}"
        );
    }

    #[test]
    fn a_clash_a_missing_export_or_bad_syntax_stops_the_build() {
        for main in [
            "import './lib.js'; function go() {}",
            "import { gone } from './lib.js';",
            "function (",
        ] {
            assert!(
                bundled(&[("main.js", main), ("lib.js", "export function go() {}")]).is_err(),
                "{main}"
            );
        }
    }
}
