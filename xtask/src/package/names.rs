//! Shortens the names by which the wasm and its script call each other.
//!
//! wasm-bindgen ends most with a random-looking hash, in both files, and hashes do not compress.

use anyhow::{Context, Result, ensure};

const HEADER_BYTES: usize = 8;
const IMPORT_SECTION: u8 = 2;
const EXPORT_SECTION: u8 = 7;
const FUNCTION: u8 = 0;

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("the wasm is cut short")
    }

    fn number(&mut self) -> Result<usize> {
        Ok(leb128::read::unsigned(&mut self.0)? as usize)
    }

    /// Bytes that follow their own length.
    fn block(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.bytes(length)
    }
}

fn put_block(out: &mut Vec<u8>, bytes: &[u8]) -> Result<()> {
    leb128::write::unsigned(out, bytes.len() as u64)?;
    out.extend(bytes);
    Ok(())
}

/// Renames every import and export in `wasm`, and in `script` to match.
pub fn shorten(wasm: &[u8], script: &mut String) -> Result<Vec<u8>> {
    let mut sections = Reader(wasm);
    let mut out = sections.bytes(HEADER_BYTES)?.to_vec();
    while !sections.0.is_empty() {
        let (id, body) = (sections.bytes(1)?[0], sections.block()?);
        out.push(id);
        match id {
            IMPORT_SECTION => put_block(&mut out, &rename_imports(Reader(body), script)?)?,
            EXPORT_SECTION => put_block(&mut out, &rename_exports(Reader(body), script)?)?,
            _ => put_block(&mut out, body)?,
        }
    }
    Ok(out)
}

fn rename_imports(mut imports: Reader, script: &mut String) -> Result<Vec<u8>> {
    let (count, mut out) = (imports.number()?, Vec::new());
    leb128::write::unsigned(&mut out, count as u64)?;
    for index in 0..count {
        let (module, name) = (imports.block()?, std::str::from_utf8(imports.block()?)?);
        ensure!(imports.bytes(1)? == [FUNCTION], "the import {name} is not a function");
        let (long, short) = (format!(" {name}: function"), format!("_{index}"));
        ensure!(
            script.matches(&long).count() == 1,
            "wasm-bindgen's script does not define {name} once"
        );
        *script = script.replace(&long, &format!(" {short}: function"));
        put_block(&mut out, module)?;
        put_block(&mut out, short.as_bytes())?;
        out.push(FUNCTION);
        leb128::write::unsigned(&mut out, imports.number()? as u64)?;
    }
    Ok(out)
}

fn rename_exports(mut exports: Reader, script: &mut String) -> Result<Vec<u8>> {
    let (count, mut out) = (exports.number()?, Vec::new());
    leb128::write::unsigned(&mut out, count as u64)?;
    for index in 0..count {
        let name = std::str::from_utf8(exports.block()?)?;
        // Tools that measure a wasm look for its memory by name.
        let short = if name == "memory" { name.into() } else { format!("_{index}") };
        // With what follows it, so that a name which begins another is not taken for it.
        for next in ['(', ')', '.', ',', ';'] {
            *script = script.replace(&format!("wasm.{name}{next}"), &format!("wasm.{short}{next}"));
        }
        put_block(&mut out, short.as_bytes())?;
        out.extend(exports.bytes(1)?);
        leb128::write::unsigned(&mut out, exports.number()? as u64)?;
    }
    Ok(out)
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
