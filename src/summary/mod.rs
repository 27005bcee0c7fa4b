//! The facts that people ask for together, gathered into one value each. All of it works on bytes in
//! memory, with an allocator and no `std`.
//!
//! | To | Use |
//! |---|---|
//! | go through all the code, or all kernels quickly | [`CodeObject::functions`](crate::object::CodeObject::functions), [`indexed_kernels`](crate::object::CodeObject::indexed_kernels) |
//! | check each function among the others | [`LinkedVerifier`] |
//! | find the functions that a kernel calls | [`CallGraph`] |
//! | learn what a kernel uses, and how many waves fit | [`KernelSummary`], [`OccupancySummary`], for a [`Launch`] |
//! | explain its instructions, loops and registers | [`CodeSummary`], [`LoopSummary`], [`LoopTotals`], [`RegisterSummary`] |
//! | find what forces a wait that empties a loop's prefetches | [`Drain`] |
//! | hold kernels to limits on their waves, registers or spills | [`Requirements`] |
//! | compare two builds, and gate on what got worse | [`Comparison`] |
//! | learn whether all the bundles of a file run on a device | [`Coverage`], [`Choice`] |
//!
//! With the feature `serde`, a summary is serialised with the command line's JSON keys. Summaries
//! may gain fields, so they cannot be deserialised.

pub(crate) mod calls;
mod code;
pub(crate) mod compare;
mod coverage;
mod drains;
mod functions;
mod index;
mod kernel;
mod launch;
mod linked;
mod loops;
mod occupancy;
mod registers;
mod requirements;
mod scratch;
mod warning;

pub use calls::{CallGraph, Callee, Callees};
pub use code::{CodeSummary, DistinctWait, Mix};
pub use compare::change::{Change, KernelChange};
pub use compare::comparison::Comparison;
pub use compare::kernel::BuiltKernel;
pub use compare::measure::{Measure, Shift};
pub use compare::unknown::{Uncompared, UncomparedReason};
pub use coverage::{Choice, Coverage, Rejected, Verdict};
pub use drains::{Drain, Mention};
pub use functions::Function;
pub use kernel::KernelSummary;
pub use launch::Launch;
pub use linked::LinkedVerifier;
pub use loops::{LoopSummary, LoopTotals};
pub use occupancy::{NextWave, OccupancySummary};
pub use registers::RegisterSummary;
pub use requirements::{Condition, RequirementError, Requirements};
pub use warning::{MetadataField, Warning};

/// Serialises a value as the text that it prints.
#[cfg(feature = "serde")]
pub(crate) fn as_text<S: serde::Serializer>(
    value: &Option<impl core::fmt::Display>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    use alloc::string::ToString;
    serde::Serialize::serialize(&value.as_ref().map(ToString::to_string), serializer)
}
