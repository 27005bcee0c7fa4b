//! Bytes as strings, runs and numbers.

use alloc::string::String;
use core::fmt::{self, Write};

/// The fewest bytes that are written as a string, or as a run of one word.
const LEAST_STRING: usize = 5;
const LEAST_RUN: usize = 16;
const BYTES_A_LINE: usize = 16;

pub(super) const fn directive(size: u8) -> &'static str {
    match size {
        1 => ".byte",
        2 => ".short",
        4 => ".long",
        _ => ".quad",
    }
}

pub(super) fn fill(out: &mut String, count: u64, size: u8, pattern: u64) -> fmt::Result {
    match pattern {
        0 => writeln!(out, "\t.zero {}", count * u64::from(size)),
        _ => writeln!(out, "\t.fill {count}, {size}, {pattern:#x}"),
    }
}

/// One line with no end: words if `bytes` are whole ones, and otherwise bytes.
pub(super) fn numbers(out: &mut String, bytes: &[u8]) -> fmt::Result {
    let size = if bytes.len().is_multiple_of(4) { 4 } else { 1 };
    write!(out, "\t{}", directive(size as u8))?;
    for (index, number) in bytes.chunks(size).enumerate() {
        out.write_str(if index == 0 { " 0x" } else { ", 0x" })?;
        number.iter().rev().try_for_each(|byte| write!(out, "{byte:02x}"))?;
    }
    Ok(())
}

/// `bytes`, of which the first is at `address`.
pub(super) fn write(out: &mut String, mut bytes: &[u8], mut address: u32) -> fmt::Result {
    // A string starts only where other data does not go on, which also keeps this linear.
    let mut may_be_text = true;
    while !bytes.is_empty() {
        let is_letter = |it: &&u8| may_be_text && matches!(it, b' '..=b'~' | b'\n' | b'\t');
        let letters = bytes.iter().take_while(is_letter).count();
        let word = bytes.first_chunk::<4>().filter(|_| address.is_multiple_of(4));
        let run = 4 * bytes.as_chunks().0.iter().take_while(|&it| Some(it) == word).count();
        let size = match word {
            _ if letters >= LEAST_STRING && bytes.get(letters) == Some(&0) => {
                let text = String::from_utf8_lossy(&bytes[..letters]);
                // An apostrophe is the one letter that Rust escapes and assemblers do not.
                let parts = text.split('\'').map(|part| part.escape_default().collect::<String>());
                writeln!(out, "\t.asciz \"{}\"", parts.collect::<alloc::vec::Vec<_>>().join("'"))?;
                letters + 1
            }
            Some(&word) if run >= LEAST_RUN => {
                fill(out, run as u64 / 4, 4, u32::from_le_bytes(word).into())?;
                run
            }
            _ => {
                let size = match word {
                    Some(_) => (bytes.len() / 4 * 4).min(BYTES_A_LINE),
                    None => bytes.len().min(4 - address as usize % 4),
                };
                numbers(out, &bytes[..size])?;
                writeln!(out)?;
                size
            }
        };
        may_be_text = bytes[size - 1] == 0;
        (bytes, address) = (&bytes[size..], address.wrapping_add(size as u32));
    }
    Ok(())
}
