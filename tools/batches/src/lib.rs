//! What the tests and benchmarks of the batch functions share. It needs no `std`, so the programs
//! in `tools/bare` run the same code on CPUs that are emulated.

#![no_std]

pub mod equal;
mod visit;

pub use visit::{Batch, Visitor, visit_all};
