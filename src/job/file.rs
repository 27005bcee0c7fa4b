//! A file that a job reads.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use super::error::{JobError, Result, refuse};
use super::text::line_ends;
use crate::host::{IncludeFolders, read_source};

/// A file on the disk or in memory.
#[derive(Clone)]
#[non_exhaustive]
pub enum File {
    /// A file, or for GPU code also a folder.
    Path(PathBuf),
    /// All of standard input.
    StandardInput,
    /// What records and messages call it, and its contents.
    Bytes(String, Arc<dyn AsRef<[u8]> + Send + Sync>),
}

/// The path `-` is standard input.
impl<P: Into<PathBuf>> From<P> for File {
    fn from(path: P) -> File {
        let path = path.into();
        if path == Path::new("-") { File::StandardInput } else { File::Path(path) }
    }
}

impl File {
    /// What records and messages call it.
    pub fn name(&self) -> Cow<'_, str> {
        match self {
            File::Path(path) => path.to_string_lossy(),
            File::StandardInput => "-".into(),
            File::Bytes(name, _) => name.into(),
        }
    }

    pub(super) fn in_memory(&self) -> Option<&[u8]> {
        if let File::Bytes(_, bytes) = self { Some((**bytes).as_ref()) } else { None }
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            File::Path(path) => Box::new(BufReader::new(fs::File::open(path)?)),
            File::StandardInput => Box::new(io::stdin().lock()),
            File::Bytes(_, bytes) => Box::new((**bytes).as_ref()),
        })
    }

    /// Its text.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is not UTF-8.
    pub fn read_text(&self) -> Result<String> {
        let name =
            if let File::StandardInput = self { "standard input".into() } else { self.name() };
        // No text has a zero byte, so a binary file or UTF-16 is not read to its end.
        let mut bytes = Vec::new();
        if let Err(error) = self.open().and_then(|mut it| it.read_until(0, &mut bytes)) {
            refuse!("cannot read {name}: {error}");
        }
        let (offset, bytes) = match String::from_utf8(bytes) {
            Ok(text) if !text.ends_with('\0') => return Ok(text),
            Ok(text) => (text.len() - 1, text.into_bytes()),
            Err(error) => (error.utf8_error().valid_up_to(), error.into_bytes()),
        };
        let (line, byte) = (line_ends(&bytes[..offset]) + 1, bytes[offset]);
        refuse!("{name} is not UTF-8 text: line {line} has the byte {byte:#04x}; save it as UTF-8")
    }

    /// Its bytes, or enough to show that it is past the assembler's limit.
    pub(super) fn read_source(&self) -> Result<Cow<'_, [u8]>> {
        let read = || self.open().and_then(read_source).map(Cow::Owned);
        let read = self.in_memory().map_or_else(read, |bytes| Ok(bytes.into()));
        read.map_err(|error| JobError::new(format_args!("cannot read {}: {error}", self.name())))
    }

    /// What its `.include` reaches: its own folder, and `others`.
    pub(super) fn includes(&self, others: &[PathBuf]) -> IncludeFolders {
        match self {
            File::Path(path) => IncludeFolders::beside(path).with(others),
            _ => IncludeFolders::new().with(others),
        }
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("File").field(&self.name()).finish()
    }
}
