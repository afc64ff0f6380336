//! Flattens Fluent's messages to the patterns that src/words/messages.rs fills in.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// Stands for `<b>` and `</b>`. No name can hold a control character, so none is taken for markup.
pub const STRESS: &str = "\u{1}";

pub type Messages = BTreeMap<String, Message>;

#[derive(Default)]
pub struct Message {
    /// In the order of their first use.
    pub arguments: Vec<String>,
    /// The first whose conditions all hold is the one that is said.
    pub variants: Vec<Variant>,
    /// Each choice that it makes: the argument, and its keys with the default last.
    pub choices: Vec<(String, Vec<String>)>,
}

#[derive(Clone, Default)]
pub struct Variant {
    /// An argument, and the key that it has to pick.
    conditions: Vec<(String, String)>,
    /// An argument stands in it as `{name}`, or for `NUMBER()` as `{#name}`.
    pub text: String,
}

/// Adds the messages of one file.
pub fn read(source: &str, messages: &mut Messages) -> Result<(), String> {
    // Some editors begin a file with a byte order mark.
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let before = source.bytes().take(errors[0].pos.start);
        format!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), errors[0].kind)
    })?;
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let (name, mut message) = (entry.id.name, Message::default());
        let pattern = entry.value.ok_or(format!("{name} has no text"))?;
        message.variants = message.flatten(&pattern).map_err(|fault| format!("{name} {fault}"))?;
        if messages.insert(name.into(), message).is_some() {
            return Err(format!("{name} is there twice"));
        }
    }
    Ok(())
}

impl Message {
    /// A line for each variant: any conditions, a tab, and the text. An argument is its place in `order`.
    pub fn pattern(&self, order: &[String]) -> String {
        let place = |name: &String| order.iter().position(|known| known == name).unwrap_or(0);
        let line = |Variant { conditions, text }: &Variant| {
            let conditions = conditions.iter().map(|(name, key)| format!("{}{key}\t", place(name)));
            let text = order.iter().fold(text.clone(), |text, name| {
                text.replace(&format!("{{{name}}}"), &format!("{{{}}}", place(name)))
                    .replace(&format!("{{#{name}}}"), &format!("{{#{}}}", place(name)))
            });
            conditions.collect::<String>() + &text
        };
        self.variants.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn flatten(&mut self, pattern: &Pattern<&str>) -> Result<Vec<Variant>, String> {
        let mut whole = vec![Variant::default()];
        for element in &pattern.elements {
            let ways = match element {
                PatternElement::TextElement { value } => vec![Variant::of(plain(value))],
                PatternElement::Placeable { expression } => self.placeable(expression)?,
            };
            whole = whole.iter().flat_map(|start| ways.iter().map(|way| start.then(way))).collect();
        }
        Ok(whole)
    }

    fn placeable(&mut self, expression: &Expression<&str>) -> Result<Vec<Variant>, String> {
        let text = match expression {
            Expression::Select { selector, variants } => {
                let argument = self.argument(selector)?;
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let (mut ways, mut keys) = (Vec::new(), Vec::new());
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    let mut chosen = Variant::default();
                    chosen
                        .conditions
                        .extend((!variant.default).then(|| (argument.clone(), key.into())));
                    ways.extend(self.flatten(&variant.value)?.iter().map(|way| chosen.then(way)));
                    keys.push(key.into());
                }
                self.choices.push((argument, keys));
                return Ok(ways);
            }
            Expression::Inline(InlineExpression::FunctionReference { id, arguments }) => {
                match (id.name, &arguments.positional[..]) {
                    ("NUMBER", [number]) => format!("{{#{}}}", self.argument(number)?),
                    _ => return Err(format!("may call only NUMBER($argument), not {}", id.name)),
                }
            }
            Expression::Inline(variable) => format!("{{{}}}", self.argument(variable)?),
        };
        Ok(vec![Variant::of(text)])
    }

    fn argument(&mut self, variable: &InlineExpression<&str>) -> Result<String, String> {
        let InlineExpression::VariableReference { id } = variable else {
            return Err("may hold nothing in braces but its own $arguments".into());
        };
        if !self.arguments.iter().any(|known| known == id.name) {
            self.arguments.push(id.name.into());
        }
        Ok(id.name.into())
    }
}

impl Variant {
    fn of(text: String) -> Variant {
        Variant { conditions: Vec::new(), text }
    }

    fn then(&self, next: &Variant) -> Variant {
        let conditions = [&self.conditions[..], &next.conditions].concat();
        Variant { conditions, text: self.text.clone() + &next.text }
    }
}

/// A text may run over several lines of its file, and is one line all the same.
fn plain(text: &str) -> String {
    text.replace('\r', "").replace(['\n', '\t'], " ").replace("<b>", STRESS).replace("</b>", STRESS)
}
