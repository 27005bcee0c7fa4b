//! Whether a whole package runs on a device, and what to do if it does not.
//!
//! `reading.rs` judges each file by itself, for several guises of a device at once. `sets.rs` finds the
//! files that a device can do without, and `owners.rs` the package that each belongs to. `survey.rs`
//! holds all that. `remedies.rs`, `diagnosis.rs` and `support.rs` draw conclusions.

pub(super) mod advice;
pub(super) mod diagnosis;
mod guise;
mod libraries;
mod owners;
mod paths;
mod reading;
mod remedies;
mod sets;
pub(super) mod support;
pub(super) mod survey;
mod tensile;
mod verdict;
