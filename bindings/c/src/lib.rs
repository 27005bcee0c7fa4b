//! The C library. It converts types and errors, and knows nothing about GPUs.
//!
//! `include/agt.h` is made from these files, and states once what a caller must see to. A pointer to
//! one value is an `Option` of a reference, so that no null goes unchecked; `pointer.rs` has the rest.

#![cfg_attr(not(feature = "hosted"), no_std)]
#![allow(non_camel_case_types, clippy::missing_safety_doc, clippy::upper_case_acronyms)]

mod pointer;
mod status;
mod target;

mod assemble;
mod descriptor;
mod disassemble;
mod image;
mod inputs;
mod kernels;
mod launch;
mod occupancy;
mod registers;
mod select;
mod wait;

#[cfg(feature = "hosted")]
mod hosted;

/// Nothing leads here, which `.ci/checks/c` checks.
#[cfg(not(feature = "hosted"))]
#[panic_handler]
fn never(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
