//! The pieces of a listing's lines, which `write!` and the serialiser would be too slow for.

use std::io;

use serde::Serialize;

use crate::cli::text::push_json;

/// Opens an object, with the members of `first` if there is such.
#[inline(always)]
pub fn start_with(out: &mut Vec<u8>, first: Option<&impl Serialize>) -> io::Result<()> {
    match first {
        Some(first) => {
            push_json(out, first)?;
            out.pop();
            out.push(b',');
        }
        None => out.push(b'{'),
    }
    Ok(())
}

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

/// `key`, which is JSON up to a colon, and then any bytes as a string.
#[inline(always)]
pub fn text(out: &mut Vec<u8>, key: &str, text: &[u8]) -> io::Result<()> {
    out.extend(key.as_bytes());
    string(out, text)
}

fn string(out: &mut Vec<u8>, text: &[u8]) -> io::Result<()> {
    let is_odd = |&byte: &u8| !matches!(byte, b' '..=b'~') | (byte == b'"') | (byte == b'\\');
    // A search that never stops early is vectorised. The last block overlaps the one before it.
    let has_odd =
        |block: &[u8; 16]| block.iter().fold(0, |any, byte| any | u8::from(is_odd(byte))) != 0;
    let needs_escapes = match text.last_chunk() {
        Some(last) => has_odd(last) || text.as_chunks().0.iter().any(has_odd),
        None => text.iter().any(is_odd),
    };
    if needs_escapes {
        return push_json(out, &String::from_utf8_lossy(text));
    }
    out.push(b'"');
    out.extend(text);
    out.push(b'"');
    Ok(())
}
