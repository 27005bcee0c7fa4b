//! The most that a package may ask for. `docs/limits.md` states them for users.

use std::fmt::Display;

use crate::host::error::{ReadError, ReadErrorKind};

/// The files and folders below one folder, and the members of one zip with the zips in it.
pub(super) const MAX_FILES: u64 = 1_000_000;

/// Folders inside one another.
pub(super) const MAX_FOLDER_DEPTH: usize = 128;

/// Zips inside one another. A download of a build's wheels has two.
pub(super) const MAX_ZIP_DEPTH: u8 = 3;

/// A file that has to be held in memory: a member of a zip, or a stream.
pub(super) const MAX_HELD_GIB: u64 = 8;

/// What the members of one zip claim in all, with those of the zips in it.
pub(super) const MAX_UNPACKED_GIB: u64 = 64;

/// Says that `place` has more than `limit` of `things`.
pub(super) fn exceeded(place: impl Display, limit: impl Display, things: &str) -> ReadError {
    let cause = format_args!("it is past the limit of {limit} {things}");
    ReadError::new(ReadErrorKind::Limit, place, cause)
}
