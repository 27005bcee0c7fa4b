//! The `amdgpu-target` program, which the package installs.

use std::ffi::OsString;

use amdgpu_target::cli;
use pyo3::prelude::*;

use crate::arguments::refused;

/// Runs the program with these arguments, and gives its exit status.
#[pyfunction]
pub fn main(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| cli::main(arguments))
}

/// The program's completion script for a shell.
#[pyfunction]
pub fn completions(shell: &str) -> PyResult<String> {
    cli::completion_script(shell).map_err(refused)
}
