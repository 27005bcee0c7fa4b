//! Runs a program under callgrind and reads the counts.

use std::fs;
use std::path::Path;
use std::process::{self, Command};

/// What a program printed, and what each call of its counted function cost.
pub struct Counted {
    pub answers: Vec<String>,
    pub instructions: Vec<u64>,
}

/// Counts the instructions in each call of `function`.
///
/// The profile is left in `target/llvm-oracle/profiles/<label>`, for `callgrind_annotate`.
pub fn count(
    label: &str,
    function: &str,
    program: &Path,
    arguments: &[&str],
    input: &str,
) -> Counted {
    let profile = llvm_oracle::scratch("profiles").join(label.replace('/', "-"));
    let mut valgrind = Command::new("valgrind");
    valgrind
        .args(["--tool=callgrind", "--quiet", "--combine-dumps=yes", "--dump-instr=yes"])
        .arg(format!("--toggle-collect={function}"))
        .arg(format!("--dump-after={function}"))
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(program)
        .args(arguments);
    let output = llvm_oracle::run(&mut valgrind, input.as_bytes());
    if !output.status.success() {
        eprintln!("{label}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
        process::exit(1);
    }
    let instructions: Vec<u64> = fs::read_to_string(&profile)
        .expect("callgrind's profile")
        .lines()
        .filter_map(|line| line.strip_prefix("totals: "))
        .map(|total| total.parse().expect("a count"))
        .filter(|&total| total > 0)
        .collect();
    assert!(!instructions.is_empty(), "{label}: callgrind counted nothing in {function}");
    let answers = String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect();
    Counted { answers, instructions }
}
