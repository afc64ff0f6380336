//! Compiles the Fluent files in `messages/en` to Rust, so that a wrong name or argument is a compile error.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const FOLDER: &str = "messages/en";
/// Stands for `<b>` and `</b>`. No name can hold a control character, so none is taken for markup.
const STRESS: &str = "\u{1}";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files =
        fs::read_dir(FOLDER)?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    let mut code = format!("pub const STRESS: &str = {STRESS:?};\n");
    for file in files {
        let text = fs::read_to_string(&file)?;
        let resource = fluent_syntax::parser::parse(text.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", file.display()))?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let name = message.id.name;
                code += &item(name, &message.value.ok_or(format!("{name} has no text"))?);
            }
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// A struct with a field for each argument, which `say!` fills in.
fn item(name: &str, pattern: &Pattern<&str>) -> String {
    let mut arguments = Vec::new();
    let pieces = pieces(pattern, &mut arguments);
    let life = if arguments.is_empty() { "" } else { "<'a>" };
    let each = |write: fn(&str) -> String| arguments.iter().copied().map(write).collect::<String>();
    let fields = each(|argument| format!("pub {argument}: &'a dyn Argument,"));
    let values = each(|argument| format!("self.{argument},"));
    format!(
        "pub struct {name}{life} {{ {fields} }}\n\
        impl{life} {name}{life} {{ pub fn text(self) -> String {{ render({pieces}, &[{values}]) }} }}\n"
    )
}

fn pieces<'a>(pattern: &Pattern<&'a str>, arguments: &mut Vec<&'a str>) -> String {
    let piece = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { value } => {
            format!("Text({:?}),", value.replace("<b>", STRESS).replace("</b>", STRESS))
        }
        PatternElement::Placeable { expression } => placeable(expression, arguments),
    };
    format!("&[{}]", pattern.elements.iter().map(piece).collect::<String>())
}

fn placeable<'a>(expression: &Expression<&'a str>, arguments: &mut Vec<&'a str>) -> String {
    match expression {
        Expression::Select { selector, variants } => {
            let selector = place(selector, arguments);
            let mut variants: Vec<_> = variants.iter().collect();
            variants.sort_by_key(|variant| variant.default);
            let variant = |Variant { key, value, .. }: &Variant<&'a str>| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = key;
                format!("({key:?}, {}),", pieces(value, arguments))
            };
            format!(
                "Choice({selector}, &[{}]),",
                variants.into_iter().map(variant).collect::<String>()
            )
        }
        Expression::Inline(InlineExpression::FunctionReference { id, arguments: given }) => {
            match (id.name, &given.positional[..]) {
                ("NUMBER", [number]) => format!("Number({}),", place(number, arguments)),
                _ => panic!("a message may call only NUMBER($argument), not {}", id.name),
            }
        }
        Expression::Inline(variable) => format!("Value({}),", place(variable, arguments)),
    }
}

fn place<'a>(variable: &InlineExpression<&'a str>, arguments: &mut Vec<&'a str>) -> usize {
    let InlineExpression::VariableReference { id } = variable else {
        panic!("a message is whole, and may hold only its own arguments: {variable:?}");
    };
    arguments.iter().position(|&known| known == id.name).unwrap_or_else(|| {
        arguments.push(id.name);
        arguments.len() - 1
    })
}
