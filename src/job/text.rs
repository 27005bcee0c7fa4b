//! Text that is fit to print, even if it comes from a user's file.

use std::fmt::{Display, Write as _};

use crate::object::Name;

/// How many characters of a refused input a message quotes.
pub(crate) const QUOTED: usize = 100;

/// `text` as [`Name`] escapes it. Characters that cannot be seen are escaped too, since they may be
/// what a message is about.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in Name::new(text.as_bytes()).to_string().chars() {
        if character.is_ascii() {
            escaped.push(character);
        } else {
            escaped.extend(character.escape_debug());
        }
    }
    escaped
}

/// `text`, or if it has more than `most` characters, those and an ellipsis.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let cut = text.char_indices().nth(most);
    cut.map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// `items` between commas, or a dash if there are none.
pub(crate) fn joined(items: impl IntoIterator<Item: Display>) -> String {
    let mut items = items.into_iter();
    let mut text = items.next().map_or_else(|| "-".to_owned(), |first| first.to_string());
    items.for_each(|item| write!(text, ", {item}").expect("a string takes any text"));
    text
}

/// How many lines end in `text`, with LF, CRLF or CR.
pub(crate) fn line_ends(text: &[u8]) -> usize {
    let singly = text.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    singly - text.windows(2).filter(|pair| pair == b"\r\n").count()
}

/// `{byte:02x}`.
#[inline(always)]
pub(crate) fn hex_pair(byte: u8) -> [u8; 2] {
    const PAIRS: &[[u8; 2]; 256] = &{
        let (mut pairs, mut byte, digits) = ([[0; 2]; 256], 0, b"0123456789abcdef");
        while byte < pairs.len() {
            pairs[byte] = [digits[byte / 16], digits[byte % 16]];
            byte += 1;
        }
        pairs
    };
    PAIRS[usize::from(byte)]
}

/// `{value:016x}`. Padded formatting would take three quarters of a listing's time.
#[inline(always)]
pub(crate) fn hex_digits(value: u64) -> [u8; 16] {
    let pairs = value.to_be_bytes().map(hex_pair);
    std::array::from_fn(|index| pairs[index / 2][index % 2])
}
