//! The builds that are compared, read from their packages.

pub(super) mod build;
mod edits;
mod instructions;
