//! Bytes as people paste them.

use anyhow::{Result, bail, ensure};

use crate::cli::text::{QUOTED, shortened};

/// Reads `7fc08cbf`, `7F C0 8C BF`, `[0x7f,0xc0,0x8c,0xbf]` or `\x7f\xc0\x8c\xbf`.
pub fn parse(text: &str) -> Result<Vec<u8>> {
    let text = text.to_ascii_lowercase().replace("\\x", " 0x");
    let words = text.split(|it: char| it.is_whitespace() || ",;:_-[]{}\"'\u{feff}".contains(it));
    let mut bytes = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        let (digits, shown) = (word.strip_prefix("0x").unwrap_or(word), shortened(word, QUOTED));
        let is_hex = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_hexdigit());
        ensure!(is_hex, "`{shown}` is not hexadecimal");
        match digits.len() {
            3.. if digits != word => bail!(
                "`{shown}` could be bytes or one number, which memory holds in the opposite order; \
                 give bytes without 0x, or each with its own"
            ),
            1 if digits != word => bytes.push(u8::from_str_radix(digits, 16)?),
            count if count % 2 == 1 => {
                bail!("`{shown}` has an odd number of digits, and a byte has two")
            }
            count => {
                for start in (0..count).step_by(2) {
                    bytes.push(u8::from_str_radix(&digits[start..start + 2], 16)?);
                }
            }
        }
    }
    ensure!(!bytes.is_empty(), "it has no bytes");
    Ok(bytes)
}
