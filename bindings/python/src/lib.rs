//! The native half of the Python package. It converts types and errors, and knows nothing about GPUs.
//!
//! A function of the package runs the program's subcommand in this process, and gets its JSON
//! records as objects, so the two cannot disagree. Only `occupancy`, `assemble` and the batches,
//! which are called in loops, go straight to the library.

mod assemble;
mod batch;
mod occupancy;
mod records;
mod run;

use std::ffi::OsString;

use pyo3::prelude::*;

pyo3::import_exception!(amdgpu_target._errors, Error);

/// Runs the program with these arguments, and gives its exit status.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| amdgpu_target::cli::main(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        assemble::assemble,
        batch::{decode_waitcnt, encode_waitcnt, sgpr_blocks, vgpr_blocks, waves_with_vgprs},
        main,
        occupancy::{Occupancy, occupancy},
        run::Run,
    };
}
