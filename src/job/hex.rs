//! Bytes as people paste them.

use super::error::{Result, refuse};
use super::text::{QUOTED, shortened};

/// Machine code, as `7fc08cbf`, `7F C0 8C BF`, `[0x7f,0xc0,0x8c,0xbf]` or `\x7f\xc0\x8c\xbf`.
pub fn bytes(text: &str) -> Result<Vec<u8>> {
    let text = text.to_ascii_lowercase().replace("\\x", " 0x");
    let words = text.split(|it: char| it.is_whitespace() || ",;:_-[]{}\"'\u{feff}".contains(it));
    let mut bytes = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        let (digits, shown) = (word.strip_prefix("0x").unwrap_or(word), shortened(word, QUOTED));
        let values = digits.chars().map(|it| it.to_digit(16).map(|value| value as u8));
        let Some(values) = values.collect::<Option<Vec<u8>>>().filter(|it| !it.is_empty()) else {
            refuse!("`{shown}` is not hexadecimal");
        };
        match values.len() {
            3.. if digits != word => refuse!(
                "`{shown}` could be bytes or one number, which memory holds in the opposite order; \
                 give bytes without 0x, or each with its own"
            ),
            1 if digits != word => bytes.push(values[0]),
            count if count % 2 == 1 => {
                refuse!("`{shown}` has an odd number of digits, and a byte has two")
            }
            _ => bytes.extend(values.chunks(2).map(|pair| pair[0] << 4 | pair[1])),
        }
    }
    if bytes.is_empty() {
        refuse!("it has no bytes");
    }
    Ok(bytes)
}
