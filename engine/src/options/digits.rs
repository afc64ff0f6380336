//! Digits as any keyboard types them.

/// The zero of each script's ten digits: all those in Unicode's first plane, and then Hanifi Rohingya,
/// Chakma and Adlam.
const ZEROS: &str = "\
    \u{660}\u{6f0}\u{7c0}\u{966}\u{9e6}\u{a66}\u{ae6}\u{b66}\u{be6}\u{c66}\
    \u{ce6}\u{d66}\u{de6}\u{e50}\u{ed0}\u{f20}\u{1040}\u{1090}\u{17e0}\u{1810}\
    \u{1946}\u{19d0}\u{1a80}\u{1a90}\u{1b50}\u{1bb0}\u{1c40}\u{1c50}\u{a620}\u{a8d0}\
    \u{a900}\u{a9d0}\u{a9f0}\u{aa50}\u{abf0}\u{ff10}\u{10d30}\u{11136}\u{1e950}";

/// "4" for "۴", and any other character as it is.
pub fn plain_digit(typed: char) -> char {
    if typed.is_ascii() {
        return typed;
    }
    let value = |zero| char::from_digit((typed as u32).wrapping_sub(zero as u32), 10);
    ZEROS.chars().find_map(value).unwrap_or(typed)
}

pub fn plain_digits(typed: &str) -> String {
    typed.chars().map(plain_digit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scripts_digits_are_read_and_nothing_else_changes() {
        assert_eq!(plain_digits("۱۴ ١٤ १४ ১৪ ๑๔ ၁၄ １４ 𞥑𞥔"), ["14"; 8].join(" "));
        for zero in ZEROS.chars() {
            let ten: String = (zero..).take(10).collect();
            assert!(ten.chars().all(char::is_numeric), "{zero}");
            assert_eq!(plain_digits(&ten), "0123456789");
        }
        assert_eq!(plain_digits("/:aé²½٪😀"), "/:aé²½٪😀");
    }
}
