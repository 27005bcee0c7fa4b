//! Opening binaries.
