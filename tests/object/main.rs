//! Code objects and bundles, against files that clang builds and what LLVM's tools say of them.

#![cfg(feature = "object")]

mod compressed;
mod damage;
mod flags;
mod hosts;
mod kernels;
mod samples;
mod select;
mod support;

#[cfg(feature = "host")]
mod hand_written;
#[cfg(feature = "host")]
mod loading;
#[cfg(feature = "cli")]
mod occupancy;
#[cfg(feature = "cli")]
mod packages;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "host")]
mod whole_files;
