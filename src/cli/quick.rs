//! The pieces of a listing's lines, which `write!` and the serialiser would be too slow for.

use serde::Serialize;

/// `key`, which is JSON up to a colon, and then the number. Nothing if there is none.
#[inline(always)]
pub fn number(
    out: &mut Vec<u8>,
    key: &str,
    value: Option<impl Serialize>,
) -> serde_json::Result<()> {
    let Some(value) = value else { return Ok(()) };
    out.extend(key.as_bytes());
    serde_json::to_writer(out, &value)
}

/// `key`, which is JSON up to a quotation mark, and then a string with nothing to escape.
#[inline(always)]
pub fn word(out: &mut Vec<u8>, key: &str, word: &str) {
    out.extend(key.as_bytes());
    out.extend(word.as_bytes());
    out.push(b'"');
}

/// `{value:016x}`. Padded formatting would take three quarters of a listing's time.
#[inline(always)]
pub fn hex_digits(value: u64) -> [u8; 16] {
    const PAIRS: &[[u8; 2]; 256] = &{
        let (mut pairs, mut byte, digits) = ([[0; 2]; 256], 0, b"0123456789abcdef");
        while byte < pairs.len() {
            pairs[byte] = [digits[byte / 16], digits[byte % 16]];
            byte += 1;
        }
        pairs
    };
    let pairs = value.to_be_bytes().map(|byte| PAIRS[usize::from(byte)]);
    std::array::from_fn(|index| pairs[index / 2][index % 2])
}
