//! What changed between two builds.

pub(super) mod build;
pub(super) mod change;
pub(super) mod comparison;
mod edits;
mod figures;
mod instructions;
pub(super) mod measure;
mod origin;
mod pairing;
mod placed;
mod targets;
pub(super) mod unknown;
