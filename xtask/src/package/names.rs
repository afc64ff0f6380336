//! Shortens the names by which the wasm and its script call each other.
//!
//! wasm-bindgen ends most with a random-looking hash, in both files, and hashes do not compress.

use anyhow::{Result, ensure};
use wasm_encoder::{EntityType, ExportSection, ImportSection, Module, RawSection};
use wasmparser::{ExportSectionReader, ImportSectionReader, Parser, Payload};

/// Renames every import and export in `wasm`, and in `script` to match.
pub fn shorten(wasm: &[u8], script: &mut String) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        let Some((id, bytes)) = payload.as_section() else { continue };
        match payload {
            Payload::ImportSection(imports) => module.section(&rename_imports(imports, script)?),
            Payload::ExportSection(exports) => module.section(&rename_exports(exports, script)?),
            _ => module
                .section(&RawSection { id, data: &wasm[bytes.start as usize..bytes.end as usize] }),
        };
    }
    Ok(module.finish())
}

fn rename_imports(imports: ImportSectionReader, script: &mut String) -> Result<ImportSection> {
    let mut renamed = ImportSection::new();
    for (index, import) in imports.into_imports().enumerate() {
        let import = import?;
        let (long, short) = (format!(" {}: function", import.name), format!("_{index}"));
        ensure!(
            script.matches(&long).count() == 1,
            "wasm-bindgen's script does not define {} once",
            import.name
        );
        *script = script.replace(&long, &format!(" {short}: function"));
        renamed.import(import.module, &short, EntityType::try_from(import.ty)?);
    }
    Ok(renamed)
}

fn rename_exports(exports: ExportSectionReader, script: &mut String) -> Result<ExportSection> {
    let mut renamed = ExportSection::new();
    for (index, export) in exports.into_iter().enumerate() {
        let export = export?;
        let name = export.name;
        // Tools that measure a wasm look for its memory by name.
        let short = if name == "memory" { name.into() } else { format!("_{index}") };
        // With what follows it, so that a name which begins another is not taken for it.
        for next in ['(', ')', '.', ',', ';'] {
            *script = script.replace(&format!("wasm.{name}{next}"), &format!("wasm.{short}{next}"));
        }
        renamed.export(&short, export.kind.into(), export.index);
    }
    Ok(renamed)
}

#[cfg(test)]
mod tests {
    const WASM: &[u8] = b"\0asm\x01\0\0\0\x02\x0a\x01\x01m\x04long\0\x07\x03\x01\0";

    #[test]
    fn both_files_get_the_short_name() {
        let mut script = String::from("{ long: function() {} }");
        let wasm = super::shorten(WASM, &mut script).unwrap();
        assert_eq!(wasm, b"\0asm\x01\0\0\0\x02\x08\x01\x01m\x02_0\0\x07\x03\x01\0");
        assert_eq!(script, "{ _0: function() {} }");
    }

    #[test]
    fn exports_are_shortened_too() {
        let mut script = String::from("wasm.long(wasm.memory, wasm.longer)");
        let wasm = b"\0asm\x01\0\0\0\x07\x11\x02\x06memory\x02\0\x04long\0\x05";
        let wasm = super::shorten(wasm, &mut script).unwrap();
        assert_eq!(wasm, b"\0asm\x01\0\0\0\x07\x0f\x02\x06memory\x02\0\x02_1\0\x05");
        assert_eq!(script, "wasm._1(wasm.memory, wasm.longer)");
    }

    #[test]
    fn a_script_of_another_shape_stops_the_build() {
        assert!(super::shorten(WASM, &mut String::from("imports.long = () => {}")).is_err());
    }
}
