//! A file that cannot be read, with its name and the place.

use std::prelude::rust_2024::*;
use std::{fmt, format, io};

use crate::object::{Name, ObjectError, ObjectErrorKind};

/// A file that is missing, damaged or in no known format. It prints the file's name, the place in
/// it and the cause, on one line and with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    message: String,
    place: String,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The system would not give the file's bytes.
    Io(io::ErrorKind),
    /// The bytes are cut, corrupt, foreign or past a limit.
    Object(ObjectErrorKind),
    /// A compressed stream is corrupt, or does not hold as much as it claims.
    Compression,
    /// A zip or another archive, or one of its members, is cut, corrupt, encrypted or packed in a
    /// way that is not read.
    Zip,
    /// A folder, archive or stream is past a limit on its size, its files or their nesting.
    Limit,
    /// The `.json` beside a code object, which says how it is launched, is cut or corrupt.
    Launch,
    /// A file is not what its name says: it is empty, a Git LFS pointer, or the like.
    Misnamed,
    /// A source file does not assemble.
    Assembly,
}

impl ReadError {
    pub(super) fn new(
        kind: ReadErrorKind,
        place: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> ReadError {
        // A name in a zip or a folder may hold a line end or a terminal's escape.
        let message = Name::new(format!("{place}: {cause}").as_bytes()).to_string();
        ReadError { kind, message, place: place.to_string() }
    }

    pub(super) fn io(file: impl fmt::Display, error: &io::Error) -> ReadError {
        let (kind, place) = (ReadErrorKind::Io(error.kind()), file.to_string());
        ReadError { place, ..ReadError::new(kind, format_args!("cannot read {file}"), error) }
    }

    pub(super) fn object(place: impl fmt::Display, error: ObjectError) -> ReadError {
        ReadError::new(ReadErrorKind::Object(error.kind()), place, error)
    }

    /// The file, with any place in it.
    pub(super) fn place(&self) -> &str {
        &self.place
    }

    /// What is wrong.
    pub const fn kind(&self) -> ReadErrorKind {
        self.kind
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}
