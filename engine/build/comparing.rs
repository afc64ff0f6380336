//! Where a translation does not fit the English.

use std::collections::BTreeSet;

use crate::patterns::{Message, Messages, STRESS};

/// Keys that a language uses as its own grammar needs, whether or not English does.
const GRAMMAR: [&str; 8] = ["zero", "one", "two", "few", "many", "other", "1", "you"];

pub fn faults(english: &Messages, translated: &Messages) -> Vec<String> {
    let unknown = translated.keys().filter(|name| !english.contains_key(*name));
    let mut faults: Vec<String> =
        unknown.map(|name| format!("{name} is not used: English has no such message")).collect();
    for (name, original) in english {
        let fault =
            translated.get(name).map_or(Some("is missing".into()), |own| unlike(original, own));
        faults.extend(fault.map(|fault| format!("{name} {fault}")));
    }
    faults
}

fn unlike(original: &Message, own: &Message) -> Option<String> {
    let [wanted, given] = [original, own].map(|one| BTreeSet::from_iter(&one.arguments));
    if wanted != given {
        return Some(format!("has the arguments {given:?}, and English has {wanted:?}"));
    }
    let [wanted, given] = [original, own].map(keys);
    if let Some((argument, key)) = wanted.difference(&given).next() {
        return Some(format!("has no [{key}] for ${argument}"));
    }
    if let Some((argument, key)) =
        given.difference(&wanted).find(|(_, key)| key.parse::<u8>().is_err())
    {
        return Some(format!("has [{key}], which ${argument} never is"));
    }
    let [wanted, given] = [original, own].map(|one| {
        BTreeSet::from_iter(one.variants.iter().map(|variant| variant.text.matches(STRESS).count()))
    });
    (wanted != given).then(|| "differs from English in having <b> and </b>".into())
}

/// Those that carry a meaning, each with its argument.
fn keys(message: &Message) -> BTreeSet<(&str, &str)> {
    let all = (message.choices.iter())
        .flat_map(|(argument, keys)| keys.iter().map(move |key| (&**argument, &**key)));
    all.filter(|(_, key)| !GRAMMAR.contains(key)).collect()
}
