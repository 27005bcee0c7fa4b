//! What changed between two builds.

pub(super) mod change;
pub(super) mod comparison;
mod figures;
pub(crate) mod kernel;
pub(super) mod measure;
pub(crate) mod origin;
mod pairing;
pub(crate) mod placed;
mod targets;
pub(super) mod unknown;
