//! Whole numbers as a fixed count of digits in base 64, highest first.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub const ID_DIGITS: usize = 8;
pub const TIME_DIGITS: usize = 7;
pub const ID_LIMIT: u64 = 1 << (6 * ID_DIGITS);
pub const TIME_LIMIT: u64 = 1 << (6 * TIME_DIGITS);

/// Whatever of `number` does not fit is left out.
pub fn put(text: &mut String, number: u64, digits: usize) {
    for place in (0..digits).rev() {
        text.push(char::from(DIGITS[(number >> (6 * place) & 63) as usize]));
    }
}

/// Reads a number off the front of `text`.
pub fn take(text: &mut &[u8], digits: usize) -> Option<u64> {
    let mut number = 0;
    for &byte in text.split_off(..digits)? {
        let digit = match byte {
            b'A'..=b'Z' => byte - b'A',
            b'a'..=b'z' => byte - b'a' + 26,
            b'0'..=b'9' => byte - b'0' + 52,
            b'-' => 62,
            b'_' => 63,
            _ => return None,
        };
        number = number << 6 | u64::from(digit);
    }
    Some(number)
}
