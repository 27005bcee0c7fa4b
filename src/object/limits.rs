//! The most that a file may ask for. `docs/limits.md` states them for users.

/// The bytes in an entry's ID. Real IDs are under 100.
pub(super) const MAX_ID_SIZE: u64 = 1024;

/// The size that a compressed bundle may claim.
pub(crate) const MAX_DECOMPRESSED_SIZE: u64 = 16 << 30;

/// The maps and arrays inside one another in metadata. Compilers write five.
pub(super) const MAX_DEPTH: u8 = 32;

/// How many times its file's size the functions of a code object may add up to, by overlapping.
pub(crate) const MAX_OVERLAP: u32 = 32;
