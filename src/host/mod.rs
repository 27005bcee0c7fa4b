//! What needs an operating system: files, packages, this machine's GPUs, and answers about them.
//!
//! | To | Use |
//! |---|---|
//! | read a program or library, compressed or not | [`Binary::open`], then [`Binary::bundles`] |
//! | read all that is in folders, wheels and other archives | [`Package::binaries`] |
//! | read assembly, and the files that it includes | [`AssemblyOptions`], [`IncludeFolders`] |
//! | learn whether it runs on a device, and what to do if not | [`Binary::coverage`] |
//! | learn the same of a whole package, or which GPUs run it | [`Package::diagnose`], [`Package::support`] |
//! | find this machine's GPUs, or one by its product name | [`Machine`], [`Device::find`] |
//! | shorten a list of targets to build for | [`fewest_targets`] |
//! | get what the command line prints | [`EntrySummary`], [`KernelSummary`], [`CodeSummary`], [`OccupancySummary`], [`Choice`] |
//! | explain a kernel's loops and registers | [`LoopSummary`], [`LoopTotals`], [`RegisterSummary`] |
//! | hold kernels to limits on their waves, registers or spills | [`Requirements`] |
//! | compare two builds, and gate on what got worse | [`Build::compare`], [`Comparison::gate`] |
//! | find the functions that a kernel calls | [`CallGraph`] |
//! | go through all the code, or all kernels quickly | [`CodeObject::functions`](crate::object::CodeObject::functions), [`indexed_kernels`](crate::object::CodeObject::indexed_kernels) |
//! | check a function, or find its source lines | [`Function::verifier`], [`SourceLines`] |
//! | choose among targets and kernels, and name them | [`Filter`], [`Demangler`] |
//! | name a processor from a number, or from a misspelling | [`GpuNumber`], [`nearest_gpu_names`] |
//!
//! With the feature `serde`, a summary is serialised with the command line's JSON keys. Summaries
//! may gain fields, so they cannot be deserialised.
//!
//! ```
//! use amdgpu_target::host::{Binary, Filter, KernelSummary};
//!
//! # let path = "tests/object/files/library.so";
//! let binary = Binary::open(path)?;
//! for bundle in binary.bundles() {
//!     for found in bundle?.code_objects(&Filter::new()) {
//!         let (entry, object) = found?;
//!         for kernel in object.indexed_kernels() {
//!             let summary = KernelSummary::new(&kernel?, binary.launch());
//!             println!("{}: {:?} waves", entry.target(), summary.waves);
//!         }
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod binary;
pub(crate) mod calls;
mod compare;
mod coverage;
mod decompress;
mod demangle;
mod doctor;
mod error;
mod filter;
mod functions;
mod identify;
mod includes;
mod index;
mod kpack;
mod launch;
mod linked;
mod machine;
mod map;
mod nearest;
mod package;
mod source_lines;
mod summary;

pub use binary::{Binary, OpenBundle};
pub use calls::{CallGraph, Callee, Callees};
pub use compare::build::{Build, BuiltKernel};
pub use compare::change::{Change, KernelChange};
pub use compare::comparison::Comparison;
pub use compare::measure::{Measure, Shift};
pub use compare::unknown::{Obstacle, Uncompared};
pub use coverage::{Choice, Coverage, Rejected, Verdict};
pub use demangle::Demangler;
pub use doctor::advice::PackageAdvice;
pub use doctor::diagnosis::{Diagnosis, PackageDiagnosis};
pub use doctor::support::Support;
pub use doctor::survey::Surveyed;
pub use error::{ReadError, ReadErrorKind};
pub use filter::Filter;
pub use functions::Function;
pub use identify::{GpuNumber, IdentifyError};
pub use includes::IncludeFolders;
#[cfg(feature = "cli")]
pub(crate) use includes::read_source;
pub use launch::Launch;
pub use linked::Linked;
pub use machine::device::Device;
pub use machine::discover::Machine;
pub use machine::naming::NameError;
pub use machine::remark::Remark;
pub use machine::siblings::{Cover, fewest_targets};
pub use nearest::nearest_gpu_names;
pub use package::assembly::AssemblyOptions;
pub use package::files::Package;
pub use source_lines::{SourceLine, SourceLines};
pub use summary::code::{CodeSummary, DistinctWait, Mix};
pub use summary::entry::EntrySummary;
pub use summary::kernel::KernelSummary;
pub use summary::loops::{LoopSummary, LoopTotals};
pub use summary::occupancy::{NextWave, OccupancySummary};
pub use summary::registers::RegisterSummary;
pub use summary::requirements::{Condition, RequirementError, Requirements};
pub use summary::warning::{MetadataField, Warning};
