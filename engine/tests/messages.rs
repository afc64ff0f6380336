//! The Fluent files, and the checks that the build makes of them.

#[path = "../build/comparing.rs"]
mod comparing;
#[path = "../build/patterns.rs"]
mod patterns;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use engine::words::language::LANGUAGES;
use intl_pluralrules::{PluralRuleType, PluralRules};
use patterns::Messages;
use unic_langid::LanguageIdentifier;

fn path(within: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(within)
}

/// That of every such file in a folder, or under it, but for tests.
fn all_text(place: &Path, extension: &str) -> String {
    match fs::read_dir(place) {
        _ if place.file_stem() == Some("tests".as_ref()) => String::new(),
        Ok(entries) => entries.map(|entry| all_text(&entry.unwrap().path(), extension)).collect(),
        _ if place.extension() == Some(extension.as_ref()) => fs::read_to_string(place).unwrap(),
        _ => String::new(),
    }
}

fn read(source: &str) -> Result<Messages, String> {
    let mut messages = Messages::new();
    patterns::read(source, &mut messages).map(|()| messages)
}

fn messages_in(code: &str) -> Messages {
    read(&all_text(&path("messages").join(code), "ftl")).unwrap()
}

#[test]
fn every_message_is_used() {
    let code = all_text(&path("src"), "rs") + &all_text(&path("../src"), "rs");
    let calls = code.split("say!(").skip(1);
    let mut used: Vec<&str> =
        calls.filter_map(|call| Some(call.split([',', ')']).next()?.trim())).collect();
    // The build reads these.
    used.extend(["language_name", "language_direction"]);
    let mut unused: Vec<String> = messages_in("en").into_keys().collect();
    assert!(unused.len() > 400);
    unused.retain(|name| !used.contains(&&**name));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_message_that_has_plural_forms_has_all_that_its_language_needs() {
    for code in LANGUAGES.iter().map(|language| language.code) {
        let tag: LanguageIdentifier = code.parse().unwrap();
        let rules = PluralRules::create(tag, PluralRuleType::CARDINAL).unwrap();
        let form = |number: u64| format!("{:?}", rules.select(number).unwrap()).to_lowercase();
        for (name, message) in messages_in(code) {
            for (argument, keys) in &message.choices {
                let has = |key: &str| keys.iter().any(|own| own == key);
                let uncovered = (0..=200).filter(|number| !has(&number.to_string())).map(form);
                let lacking: BTreeSet<String> = uncovered.filter(|form| !has(form)).collect();
                let is_plural = ["zero", "one", "two", "few", "many"].into_iter().any(has);
                assert!(
                    !is_plural || lacking.is_empty(),
                    "{code}: {name} lacks {lacking:?} for ${argument}"
                );
            }
        }
    }
}

#[test]
fn every_translation_has_a_glossary_and_a_direction() {
    for language in &LANGUAGES[1..] {
        assert!(path("messages").join(language.code).join("glossary.md").is_file(), "{language:?}");
        assert!(["ltr", "rtl"].contains(&language.direction), "{language:?}");
    }
}

#[test]
fn a_translation_that_does_not_fit_is_refused_with_the_reason() {
    let keep = |keys: &str| format!("a = {{ $keep ->\n{keys} *[low] <b>l</b>\n}}");
    let english = read(&keep(" [high] <b>h</b>\n")).unwrap();
    for (translation, fault) in [
        (String::new(), "a is missing"),
        (keep(" [high] <b>h</b>\n") + "\nb = x", "b is not used: English has no such message"),
        ("a = { $other }".into(), r#"a has the arguments {"other"}, and English has {"keep"}"#),
        (keep(""), "a has no [high] for $keep"),
        (keep(" [high] <b>h</b>\n [hoch] <b>h</b>\n"), "a has [hoch], which $keep never is"),
        (keep(" [high] <b>h\n"), "a differs from English in having <b> and </b>"),
    ] {
        assert_eq!(comparing::faults(&english, &read(&translation).unwrap()), [fault]);
    }
    assert!(comparing::faults(&english, &english).is_empty());
}

#[test]
fn a_file_is_read_as_any_editor_saves_it_and_a_fault_in_it_is_placed() {
    let pattern = |source: &str| read(source).unwrap()["a"].pattern(&["n".into()]);
    let source = "a = x\n  y { $n ->\n  *[other] { NUMBER($n) }\n  [one] 1\n}\n";
    assert_eq!(pattern(source), "0one\tx y 1\nx y {#0}");
    assert_eq!(pattern(&format!("\u{feff}{}", source.replace('\n', "\r\n"))), pattern(source));
    assert!(read("a = 1\nb = }").err().unwrap().starts_with("line 2: "));
    assert_eq!(read("a = 1\na = 2").err().unwrap(), "a is there twice");
}
