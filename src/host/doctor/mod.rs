//! Whether a whole package runs on a device, and what to do if it does not.
//!
//! `reading.rs` judges each file for several targets at once. `survey.rs` groups the files into
//! *needs*, each of which a device must meet. `diagnosis.rs` and `support.rs` draw conclusions.

pub(super) mod advice;
pub(super) mod diagnosis;
mod reading;
pub(super) mod support;
pub(super) mod survey;
