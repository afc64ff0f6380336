//! Every translation, for the build and the tests. A browser fetches the one that it needs.

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::language::{self, Conventions, Joint, Language, Translation};
use super::listed_by_messages;

/// By the language's code.
const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// English has none.
pub fn of(language: &Language) -> Option<&'static str> {
    CATALOGUES.iter().find(|(code, _)| *code == language.code).map(|(_, catalogue)| *catalogue)
}

/// Speaks it from now on, with its own plurals and with plain numbers.
pub fn speak(language: &'static Language) {
    let translation =
        |catalogue| Translation::new(language, catalogue, Box::new(WithoutBrowser::of(language)));
    language::speak(of(language).map(translation));
}

struct WithoutBrowser(PluralRules);

impl WithoutBrowser {
    fn of(Language { code, .. }: &Language) -> WithoutBrowser {
        let tag: LanguageIdentifier = code.parse().unwrap_or_default();
        let rules = PluralRules::create(tag, PluralRuleType::CARDINAL);
        WithoutBrowser(rules.unwrap_or_else(|_| panic!("messages/{code} is no language's code")))
    }
}

impl Conventions for WithoutBrowser {
    fn plural_form(&self, number: u64) -> String {
        self.0.select(number).map(|form| format!("{form:?}").to_lowercase()).unwrap_or_default()
    }

    fn number(&self, value: f64, places: usize) -> String {
        format!("{value:.places$}")
    }

    fn percent(&self, percentage: f64, places: usize) -> String {
        self.number(percentage, places) + "%"
    }

    fn list(&self, items: Vec<String>, joint: Joint) -> String {
        listed_by_messages(items, joint)
    }

    fn capital(&self, letter: char) -> String {
        letter.to_uppercase().collect()
    }
}
