//! ROCm's reader of code objects, comgr, and the headers of its runtime, ROCr. Both come from
//! conda-forge, are fetched once into the user's cache, and need no GPU.

use std::path::PathBuf;
use std::process::Command;

use crate::libraries::{cached, succeed};
use crate::{repository, run, scratch};

const VERSION: &str = "6.3.3";

/// The folder with their `include` and `lib`.
fn prefix() -> PathBuf {
    cached(&format!("rocm-{VERSION}"), |work| {
        let (prefix, mut micromamba) = (work.join("prefix"), Command::new("micromamba"));
        micromamba.args(["create", "-q", "-y", "-c", "conda-forge", "-p"]).arg(&prefix);
        succeed(
            micromamba.args(["rocm-comgr", "rocr-runtime"].map(|it| format!("{it}={VERSION}"))),
        );
        prefix
    })
}

/// What the program `tools/oracle/c/<name>.c` prints for `input`, a line at a time.
pub fn ask(name: &str, input: &[u8]) -> Vec<String> {
    let (prefix, source) = (prefix(), repository().join(format!("tools/oracle/c/{name}.c")));
    // Tests run side by side, and the program takes a moment to build, so each has its own.
    let program = scratch("rocm").join(format!("{name}-{:016x}", fastrand::u64(..)));
    let mut compiler = Command::new("cc");
    compiler.arg(source).arg("-I").arg(prefix.join("include")).arg("-L").arg(prefix.join("lib"));
    compiler.args(["-Wl,--as-needed,--allow-shlib-undefined", "-lamd_comgr", "-o"]);
    succeed(compiler.arg(&program));
    let output = run(Command::new(&program).env("LD_LIBRARY_PATH", prefix.join("lib")), input);
    std::fs::remove_file(program).expect("the program");
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
}

/// What comgr reads in each code object, as JSON: `{"metadata": …, "isa": "amdgcn-amd-amdhsa--gfx90a"}`.
///
/// Each scalar of the metadata is a string. Either value is null where comgr refuses to give it, as
/// it does for the `isa` of a processor that is newer than it is.
pub fn comgr(code_objects: &[&[u8]]) -> Vec<String> {
    let sized = |bytes: &&[u8]| [&(bytes.len() as u64).to_ne_bytes()[..], bytes].concat();
    let answers = ask("comgr", &Vec::from_iter(code_objects.iter().map(sized)).concat());
    assert_eq!(answers.len(), code_objects.len(), "one answer for each code object");
    answers
}
