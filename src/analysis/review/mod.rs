//! What is done with the findings of many functions: ranking, grouping, and accepting known ones.

mod baseline;
mod groups;
mod rank;

#[cfg(feature = "cli")]
pub(crate) use baseline::identity;
pub use baseline::{Baseline, BaselineError, BaselineGate};
pub use groups::{Group, Groups};
pub use rank::Rank;
