//! Loading and launching, against `ld.lld`, `llvm-readelf`, comgr and ROCr's header.

#![cfg(feature = "object")]

#[allow(dead_code)]
#[path = "../object/support/build.rs"]
mod build;
mod support;

mod arguments;
mod dispatches;
mod firmware;
mod images;
mod refusals;
mod registers;

#[cfg(feature = "host")]
mod entry;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "isa")]
mod sites;
