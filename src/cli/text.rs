//! Text that is fit to print, even if it comes from a user's file.

use std::io::{self, Write};

use serde::Serialize;

pub(crate) use crate::job::text::{QUOTED, escaped, joined, shortened};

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

/// The view whose items are the bytes of JSON lines.
pub fn json_line(record: impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    push_json(out, &record).map(|()| out.push(b'\n'))
}
