//! Code that a library keeps in `.kpack` archives.

pub(super) mod gather;
pub(super) mod search;
pub(super) mod table;
