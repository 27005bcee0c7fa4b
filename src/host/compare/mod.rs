//! What changed between two builds.

pub(super) mod build;
pub(super) mod change;
mod instructions;
mod pairing;
mod placed;
