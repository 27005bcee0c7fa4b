//! Text that is fit to print, even if it comes from a user's file.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use crate::object::Name;
use serde::Serialize;

/// How many characters of a refused input a message quotes.
pub const QUOTED: usize = 100;

/// `text` as [`Name`] escapes it. Characters that cannot be seen are escaped too, since they may be
/// what a message is about.
pub fn escaped(text: &str) -> String {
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

/// Appends `value` as JSON in printable ASCII. JSON itself lets a string hold DEL, the C1 controls
/// and the marks that reorder text.
pub fn push_json(out: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    let start = out.len();
    serde_json::to_writer(&mut *out, value)?;
    // A search that never stops early is vectorised.
    if out[start..].iter().fold(0, |highest, &byte| byte.max(highest)) > b'~' {
        for unit in String::from_utf8_lossy(&out.split_off(start)).encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte @ ..=b'~') => out.push(byte),
                _ => write!(out, "\\u{unit:04x}")?,
            }
        }
    }
    Ok(())
}

/// `text`, or if it has more than `most` characters, those and an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    let cut = text.char_indices().nth(most);
    cut.map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// `items` between commas, or a dash if there are none.
pub fn joined(items: impl IntoIterator<Item: Display>) -> String {
    let mut items = items.into_iter();
    let mut text = items.next().map_or_else(|| "-".to_owned(), |first| first.to_string());
    items.for_each(|item| write!(text, ", {item}").expect("a string takes any text"));
    text
}
