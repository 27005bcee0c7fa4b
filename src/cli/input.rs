//! Text files and numbers from the command line.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, bail};

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String> {
    // No text has a zero byte, so a binary file or UTF-16 is not read to its end.
    let mut bytes = Vec::new();
    let (name, read) = if let Some(file) = super::embedding::host().and_then(|it| it.file(path)) {
        (path.to_string_lossy(), file.as_ref().read_until(0, &mut bytes))
    } else if path == Path::new("-") {
        ("standard input".into(), io::stdin().lock().read_until(0, &mut bytes))
    } else {
        let read = File::open(path).and_then(|it| BufReader::new(it).read_until(0, &mut bytes));
        (path.to_string_lossy(), read)
    };
    read.with_context(|| format!("cannot read {name}"))?;
    let (offset, bytes) = match String::from_utf8(bytes) {
        Ok(text) if !text.ends_with('\0') => return Ok(text),
        Ok(text) => (text.len() - 1, text.into_bytes()),
        Err(error) => (error.utf8_error().valid_up_to(), error.into_bytes()),
    };
    let (line, byte) = (line_ends(&bytes[..offset]) + 1, bytes[offset]);
    bail!("{name} is not UTF-8 text: line {line} has the byte {byte:#04x}; save it as UTF-8")
}

/// How many lines end in `text`, with LF, CRLF or CR.
pub fn line_ends(text: &[u8]) -> usize {
    let singly = text.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    singly - text.windows(2).filter(|pair| pair == b"\r\n").count()
}

/// A decimal or `0x` hexadecimal number.
pub fn number<T: TryFrom<u64>>(text: &str) -> Result<T> {
    let text = text.trim().to_ascii_lowercase();
    let number = match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    let number = number.context("expected a decimal or 0x hexadecimal number")?;
    T::try_from(number)
        .ok()
        .with_context(|| format!("it does not fit in {} bits", size_of::<T>() * 8))
}

/// A [`number`] that is not zero.
pub fn count(text: &str) -> Result<NonZeroUsize> {
    NonZeroUsize::new(number(text)?).context("expected 1 or more")
}
