//! The command line, run as a user runs it.

#![cfg(feature = "cli")]

mod archives;
mod assemble;
mod baseline;
mod builtin;
mod calls;
mod check;
mod damaged;
mod decode;
mod diff;
mod disassemble;
mod doctor;
mod drains;
mod encode;
mod environment;
mod explain;
mod fix;
mod info;
mod input;
mod inspect;
mod jobs;
mod kpack;
mod machine;
mod manual;
mod occupancy;
mod own_kernel;
mod package;
mod pairing;
mod program;
mod repeats;
mod require;
mod rocminfo;
mod rows;
mod sarif;
mod scan;
mod select;
mod terminal;
mod threads;
mod variables;
mod verdicts;
mod verify;

use std::fs;
use std::process::{Command, Output};

use llvm_oracle::{sample, sample_path};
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

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            status: output.status.code().expect("an exit status"),
            stdout: String::from_utf8(output.stdout).expect("text"),
            stderr: String::from_utf8(output.stderr).expect("text"),
        }
    }
}

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_amdgpu-target"))
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, b"")
}

pub fn run_with_input(arguments: &[&str], input: &[u8]) -> Run {
    llvm_oracle::run(program().args(arguments), input).into()
}

/// Runs the words of `line` on a file that holds `bytes`, which messages call `FILE`.
pub fn run_on(line: &str, bytes: &[u8]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let path = file.path().to_str().unwrap();
    let run = run(&line.split(' ').chain([path]).collect::<Vec<_>>());
    Run {
        stdout: run.stdout.replace(path, "FILE"),
        stderr: run.stderr.replace(path, "FILE"),
        ..run
    }
}

/// `bytes`, with `to` written over the start of each `from`.
pub fn replaced(bytes: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..][..to.len()].copy_from_slice(to);
    }
    bytes
}

/// The subcommands that `--help` lists.
pub fn subcommands() -> Vec<String> {
    let help = run(&["--help"]).stdout;
    let listed = help.split_once("Commands:\n").unwrap().1.lines();
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").map(String::from).collect();
    assert!(names.len() > 10);
    names
}
