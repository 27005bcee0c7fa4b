//! OpenCL built-ins, against clang's header and LLVM's `AMDGPULibFunc`.

mod against_clang;
mod against_llvm;
mod differences;
mod header;
mod refusals;
#[cfg(feature = "serde")]
mod serialized;
mod universe;
