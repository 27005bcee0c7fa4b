//! The native half of the Python package. It converts types and errors, and knows nothing about GPUs.
//!
//! Each function calls the same function of the library as the program's subcommand does, and makes
//! an object of the same record that the program prints.

mod arguments;
mod assemble;
mod batch;
mod code;
mod encode;
mod image;
mod launch;
mod occupancy;
mod program;
mod records;
mod run;
mod targets;

use pyo3::prelude::*;

pyo3::import_exception!(amdgpu_target._errors, Error);

// A batch works in the caller's buffers, and only the GIL keeps other threads out of those.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{
        assemble::{assemble, fix},
        batch::{decode_waitcnt, encode_waitcnt, sgpr_blocks, vgpr_blocks, waves_with_vgprs},
        code::{Code, disassemble_bytes},
        encode::{Encoded, encode},
        image::Image,
        launch::{Launcher, Scratch},
        occupancy::{Occupancy, occupancy},
        program::{completions, main},
        run::Run,
        targets::{builtin, check, decode, devices, info, processors},
    };
}
