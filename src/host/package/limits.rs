//! The most that a package may ask for. `docs/limits.md` states them for users.

use std::fmt::Display;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::host::error::{ReadError, ReadErrorKind};

/// The files and folders below one folder, and the members of one archive with the archives in it.
pub(super) const MAX_FILES: u64 = 1_000_000;

/// Folders inside one another.
pub(super) const MAX_FOLDER_DEPTH: usize = 128;

/// Archives inside one another. A download of a build's wheels has two.
pub(super) const MAX_ARCHIVE_DEPTH: u8 = 3;

/// A file that has to be held in memory: a member of an archive, or a stream.
pub(super) const MAX_HELD_GIB: u64 = 8;

/// What the members of one archive claim in all, with those of the archives in it.
pub(super) const MAX_UNPACKED_GIB: u64 = 64;

/// The bytes of a path in a tar, or of a link's target. Linux takes no more.
pub(super) const MAX_PATH: u64 = 4096;

/// What an archive and the archives in it have claimed so far.
#[derive(Default)]
pub(super) struct Claims {
    members: AtomicU64,
    bytes: AtomicU64,
}

impl Claims {
    /// Counts a member of the archive `name`.
    pub(super) fn add_member(&self, name: &str, size: u64) -> Result<(), ReadError> {
        if self.members.fetch_add(1, Ordering::Relaxed) >= MAX_FILES {
            return Err(exceeded(name, MAX_FILES, "files"));
        }
        self.add_bytes(name, size)
    }

    pub(super) fn add_bytes(&self, name: &str, size: u64) -> Result<(), ReadError> {
        let limit = MAX_UNPACKED_GIB << 30;
        let size = size.min(limit + 1);
        if self.bytes.fetch_add(size, Ordering::Relaxed) + size > limit {
            return Err(exceeded(name, MAX_UNPACKED_GIB, "GiB once unpacked"));
        }
        Ok(())
    }
}

/// Refuses a member that is too large to hold.
pub(super) fn check_held(place: impl Display, size: u64) -> Result<(), ReadError> {
    if size > MAX_HELD_GIB << 30 {
        Err(exceeded(place, MAX_HELD_GIB, "GiB for a member"))
    } else {
        Ok(())
    }
}

/// Says that `place` has more than `limit` of `things`.
pub(super) fn exceeded(place: impl Display, limit: impl Display, things: &str) -> ReadError {
    let cause = format_args!("it is past the limit of {limit} {things}");
    ReadError::new(ReadErrorKind::Limit, place, cause)
}
