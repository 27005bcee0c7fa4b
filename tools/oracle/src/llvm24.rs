//! LLVM 24, the second oracle. Triton's wheel has its code generator and its assembler, but no
//! disassembler and no headers.
//!
//! A `description` is a processor and its features, as in `gfx1030,+wavefrontsize64`.

use std::collections::BTreeMap;
use std::process::{Command, Output};
use std::sync::Mutex;

use crate::{Wheel, repository, run};

/// The processors that it has and LLVM 22 lacks.
pub const NEW_PROCESSORS: [&str; 9] = [
    "gfx1154",
    "gfx1170",
    "gfx1171",
    "gfx1172",
    "gfx1250-strict",
    "gfx1310",
    "gfx11-7-generic",
    "gfx12-5-generic",
    "gfx13-generic",
];

/// A module with one empty kernel.
pub const EMPTY_KERNEL: &str = "define amdgpu_kernel void @k() { ret void }";

/// Runs `action`, which is `compile` or `assemble`, for any triple.
pub fn run_for(action: &str, triple: &str, description: &str, source: &str) -> Output {
    let library = Wheel::TRITON.member("triton/backends/amd/lib/libtriton_amd_codegen.so");
    let (gpu, features) = description.split_once(',').unwrap_or((description, ""));
    let mut python = Command::new("python3");
    python.arg("-S").arg(repository().join("tools/oracle/llvm24.py")).arg(library);
    run(python.args([action, triple, gpu, features]), source.as_bytes())
}

/// The triple that it wants for a processor. It names that in a warning about the old spelling.
pub fn triple(description: &str) -> String {
    static KNOWN: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let gpu = description.split(',').next().expect("a processor");
    let mut known = KNOWN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let ask = || {
        let warning = run_for("compile", "amdgcn-amd-amdhsa", gpu, EMPTY_KERNEL).stderr;
        let warning = String::from_utf8_lossy(&warning);
        let rest = warning.split_once("use the target triple '").expect(&warning).1;
        rest.split('\'').next().expect("a triple").to_owned()
    };
    known.entry(gpu.to_owned()).or_insert_with(ask).clone()
}

/// The assembly for a module of IR, which must compile.
pub fn compile(description: &str, module: &str) -> String {
    let output = run_for("compile", &triple(description), description, module);
    assert!(output.status.success(), "{description}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("text")
}

/// Assembles `source` to a relocatable file on standard output.
pub fn assemble(description: &str, source: &str) -> Output {
    run_for("assemble", &triple(description), description, source)
}
