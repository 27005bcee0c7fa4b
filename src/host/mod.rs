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
//! | sum up an entry of a bundle | [`EntrySummary`] |
//! | compare two packages, and gate on what got worse | [`Build::compare`] |
//! | find a function's source lines | [`SourceLines`] |
//! | choose among targets and kernels, and name them | [`Filter`], [`Demangler`] |
//! | name a processor from a number, or from a misspelling | [`GpuNumber`], [`nearest_gpu_names`] |
//!
//! What is said of a kernel once it is in memory is in [`summary`](crate::summary). The types that these
//! functions take and give are named here too.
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
mod bundle;
mod compare;
mod decompress;
mod demangle;
mod doctor;
mod entry;
mod error;
mod filter;
mod identify;
mod includes;
mod kpack;
mod machine;
mod map;
mod nearest;
mod package;
mod source_lines;
mod triton;

pub use binary::Binary;
#[cfg(feature = "cli")]
pub(crate) use bundle::ClosedBundle;
pub use bundle::OpenBundle;
pub use compare::build::Build;
pub use demangle::Demangler;
pub use doctor::advice::PackageAdvice;
pub use doctor::diagnosis::{Diagnosis, PackageDiagnosis};
pub use doctor::support::Support;
pub use doctor::survey::Surveyed;
pub use entry::EntrySummary;
pub use error::{ReadError, ReadErrorKind};
pub use filter::Filter;
pub use identify::{GpuNumber, IdentifyError};
pub use includes::IncludeFolders;
#[cfg(feature = "cli")]
pub(crate) use includes::read_source;
pub use machine::device::Device;
pub use machine::discover::Machine;
pub use machine::naming::NameError;
pub use machine::remark::Remark;
pub use machine::siblings::{Cover, fewest_targets};
pub use nearest::nearest_gpu_names;
pub use package::assembly::AssemblyOptions;
pub use package::files::Package;
#[cfg(feature = "cli")]
pub(crate) use source_lines::Mark;
pub use source_lines::{SourceLine, SourceLines};

#[doc(no_inline)]
pub use crate::summary::{
    BuiltKernel, Change, Choice, CodeSummary, Coverage, DistinctWait, Function, KernelChange,
    KernelSummary, Launch, LoopSummary, LoopTotals, Measure, MetadataField, Mix, NextWave,
    OccupancySummary, RegisterSummary, Rejected, Shift, Verdict, Warning,
};
