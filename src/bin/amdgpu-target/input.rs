//! Text files and numbers from the command line.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};

/// The text of a file, or of standard input for `-`, without a byte-order mark.
pub fn read_text(path: &Path) -> Result<String> {
    let text = if path == Path::new("-") {
        io::read_to_string(io::stdin())
    } else {
        fs::read_to_string(path)
    };
    let mut text = text.with_context(|| format!("cannot read {} as UTF-8 text", path.display()))?;
    anyhow::ensure!(
        !text.contains('\0'),
        "{} is not UTF-8 text: it has a zero byte",
        path.display()
    );
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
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
