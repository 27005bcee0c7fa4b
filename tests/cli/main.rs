//! The command line, run as a user runs it.

#![cfg(feature = "cli")]

mod builtin;
mod check;
mod decode;
mod encode;
mod info;
mod inspect;
mod occupancy;
mod program;
mod scan;
mod select;

use std::process::Command;

use serde_json::Value;

/// What one run of the program gave.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output, as a JSON object a line.
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_amdgpu-target"))
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, b"")
}

pub fn run_with_input(arguments: &[&str], input: &[u8]) -> Run {
    let output = llvm_oracle::run(program().args(arguments), input);
    Run {
        status: output.status.code().expect("an exit status"),
        stdout: String::from_utf8(output.stdout).expect("text"),
        stderr: String::from_utf8(output.stderr).expect("text"),
    }
}
