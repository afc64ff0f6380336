//! Drops comments and indentation, and leaves the rest to the host's compression.
//!
//! A real minifier would make building need Node. These work line by line and rewrite no code, so
//! their one demand on our sources is that no string runs over a line's end.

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

pub fn js(code: &str) -> String {
    let code = without(code, "/**", "*/");
    lines(&code).filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join("\n")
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
    fn scripts_lose_only_comments_and_indentation() {
        let code = "// Why.\n/**\n * @param {string} a\n */\nfunction f(a) {\n  return /** @type {X} */ (\"https://\" + a);\n}\n";
        assert_eq!(super::js(code), "function f(a) {\nreturn  (\"https://\" + a);\n}");
    }

    #[test]
    fn sheets_keep_the_spaces_that_mean_something() {
        let sheet = "/* Why. */\na :hover,\nb {\n  margin: 0 calc(1px + 2px);\n}\n";
        assert_eq!(super::css(sheet), "a :hover,b{margin:0 calc(1px + 2px)}");
    }
}
