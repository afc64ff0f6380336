//! Undoing what sentences, blogs and newsletters do to a link on its way to a reader.

use super::{Name, Options, Spelled};

/// What may follow a link in a sentence, and so be taken for part of it.
const CLOSERS: &[char] = &['.', ')', ',', ';', ':', '!', '?', ']', '>', '"', '\'', '”', '’'];

impl Options {
    /// Reads a whole address. The fragment overrides the query.
    pub fn of_link(address: &str) -> Options {
        let (_, query, fragment) = address_parts(unpunctuated(address));
        Options::mended(query).under(&Options::mended(fragment))
    }

    /// Reads one part of an address.
    pub fn mended(text: &str) -> Options {
        let mut options = Options::default();
        let has_values = text.contains('=');
        for (given, worn) in form_urlencoded::parse(&with_tags_apart(text)) {
            if let Some(name) = Name::find(name(&given)) {
                options.set(name, value(name, worn.trim()));
            } else if !has_values && given.contains('=') {
                // A link that was escaped whole reads as one long name.
                return Options::mended(&given);
            }
        }
        options
    }
}

/// The page's own address, and what follows its `?` and its `#`.
pub fn address_parts(href: &str) -> (&str, &str, &str) {
    let (before, fragment) = href.split_once('#').unwrap_or((href, ""));
    let (page, query) = before.split_once('?').unwrap_or((before, ""));
    (page, query, fragment)
}

/// The page at `href` with other options. They go in the fragment, so that names never reach a server.
pub fn link(href: &str, options: &Options) -> String {
    let joint = if options.is_empty() { "" } else { "#" };
    let link = format!("{}{joint}{options}", address_parts(href).0);
    // A full stop at the end would be taken for a sentence's.
    link.strip_suffix('.').map_or(link.clone(), |rest| format!("{rest}%2E"))
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// A newsletter adds `?utm_source=news` even after a fragment. Any other question mark is somebody's text.
fn with_tags_apart(text: &str) -> Vec<u8> {
    let mut mended = text.as_bytes().to_vec();
    let mut before_word = 0;
    for (place, byte) in text.bytes().enumerate() {
        if byte == b'=' && mended[before_word] == b'?' {
            mended[before_word] = b'&';
        }
        if !is_in_word(byte) {
            before_word = place;
        }
    }
    mended
}

/// Without what is left in front of it by `&amp;`, `&#038;`, `#!` and the like.
fn name(given: &str) -> &str {
    let litter = given.bytes().rposition(|byte| matches!(byte, b';' | b'#' | b'?' | b'!' | b'/'));
    litter.and_then(|end| given.get(end + 1..)).unwrap_or(given)
}

/// Without a sentence's punctuation. Names may have their own, so they are left to [`unpunctuated`].
fn value(name: Name, given: &str) -> &str {
    let bare = given.trim_end_matches(CLOSERS);
    let is_names =
        name == Name::Players && (bare.parse::<usize>().is_err() || given.ends_with(','));
    if is_names || bare.is_empty() { given } else { bare }
}

/// An address without the full stop or bracket that a sentence has put after its last name.
/// Those of "Ben Jr.", "J.R.", "B." and "Cy(2)" are the name's own.
fn unpunctuated(address: &str) -> &str {
    let bare = address.trim_end_matches(&['.', ')'][..]);
    match bare.bytes().rev().enumerate().find(|&(_, byte)| !is_in_word(byte)) {
        Some((2.., b',')) => bare,
        _ => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worn_link_means_what_the_clean_one_did() {
        let lives = "game=lives&players=Ada,Ben,Cy";
        for (worn, clean) in [
            ("#game=lives.", "game=lives"),
            ("#game=lives).", "game=lives"),
            ("#game=lives%E2%80%9D,", "game=lives"),
            ("#game=lives.?utm_source=news", "game=lives"),
            ("#game=table&players=5!", "game=table&players=5"),
            ("#accent=#c00;", "accent=%23c00"),
            ("#game=lives&players=Ada,Ben,Cy.", lives),
            ("#game=lives&players=Ada,Ben,Cy).", lives),
            ("#game=lives&players=Ada,Ben,Cy?utm_source=news&utm_medium=mail", lives),
            ("?game=lives?fbclid=x#players=Ada,Ben,Cy", lives),
            ("#game=lives&#038;players=Ada,Ben,Cy", lives),
            ("?game=lives&#038;players=Ada,Ben,Cy", lives),
            ("#game=lives&#x26;players=Ada,Ben,Cy", lives),
            ("#game=lives&amp;amp;players=Ada,Ben,Cy", lives),
            ("#game=lives&amp%3Bplayers=Ada,Ben,Cy", lives),
            ("#!/game=lives&players=Ada,Ben,Cy", lives),
            ("#game%3Dlives%26players%3DAda%2CBen%2CCy", lives),
        ] {
            assert_eq!(Options::of_link(worn).to_string(), clean, "{worn}");
        }
    }

    #[test]
    fn what_the_game_wrote_itself_is_never_mended() {
        assert_eq!(Options::parse("amp;game=lives&rounds=5.").to_string(), "rounds=5.");
    }

    #[test]
    fn escaped_equals_signs_before_a_real_one_are_only_unknown_names() {
        let link = format!("#{}game=lives", "%3D&".repeat(250_000));
        assert_eq!(Options::of_link(&link).to_string(), "game=lives");
    }

    #[test]
    fn a_names_own_punctuation_stays() {
        for names in ["Ada,Ben Jr.", "Ada,J.R.", "Ada,B.", "Ada,Cy(2)", "Who?,Me?", "Ada,Go!", "3,"]
        {
            let link = format!("#players={}", names.replace(' ', "%20"));
            assert_eq!(Options::of_link(&link).get(Name::Players), Some(names));
        }
        for names in ["Ada,Mr.", "Ada,Cy)", "Ada,a?b=c"] {
            let options = Options::default().with(Name::Players, names);
            assert_eq!(Options::of_link(&link("", &options)), options);
        }
    }
}
