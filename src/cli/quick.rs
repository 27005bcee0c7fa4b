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
