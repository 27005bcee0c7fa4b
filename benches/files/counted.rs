//! Host instructions that the whole process takes for each GPU instruction, counted by callgrind.
//! These repeat on a busy machine, so CI runs them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use llvm_oracle::{Wheel, corpus, run, scratch, tool};

use crate::Job;
use crate::measure::{Report, ours};

pub const JOBS: &[Job] = &[
    ("counted_disassemble", disassemble),
    ("counted_verify", verify),
    ("counted_inspect", inspect),
    ("counted_scan", scan),
];

/// The profile is left in `target/llvm-oracle/profiles/<label>`, for `callgrind_annotate`.
pub fn count(label: &str, command: &Command) -> f64 {
    let profile = scratch("profiles").join(label.replace(' ', "-"));
    let mut valgrind = Command::new("valgrind");
    valgrind.args([
        "--tool=callgrind",
        "--quiet",
        // Otherwise one thread may do most of the work, which costs less than sharing it.
        "--fair-sched=yes",
        &format!("--callgrind-out-file={}", profile.display()),
    ]);
    let output = run(valgrind.arg(command.get_program()).args(command.get_args()), b"");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    let profile = fs::read_to_string(profile).expect("callgrind's profile");
    profile.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok()).expect("a count")
}

/// Without the filling between functions, which we pass over.
fn instructions(file: &Path, flags: &[&str]) -> f64 {
    let records = run(&mut ours(&[&["disassemble", "--json"], flags].concat(), file), b"").stdout;
    records.iter().filter(|&&byte| byte == b'\n').count() as f64
}

/// `llvm-objdump -d` passes over debug information, so it is compared on a copy that has none.
fn without_source_lines(file: &Path) -> PathBuf {
    let copy = scratch("stripped").join(file.file_name().expect("a file"));
    let output = run(tool("llvm-objcopy").arg("--strip-debug").arg(file).arg(&copy), b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    copy
}

/// Each of `views` is our flags, and how many times cheaper than LLVM they must be.
fn compare(report: &mut Report, what: &str, file: &Path, flags: &str, views: &[(&str, f64)]) {
    let llvm = count("llvm-objdump", tool("llvm-objdump").arg(flags).arg(file));
    let each = instructions(file, &[]);
    println!("`llvm-objdump {flags}`, {each} instructions for {what}: {:.0} each", llvm / each);
    for (view, least) in views {
        let line = format!("disassemble --jobs 1{view}");
        let own = count(&format!("{line} {what}"), &ours(&Vec::from_iter(line.split(' ')), file));
        let title = format!("`{line}` for {what}, {:.0} each, times cheaper than LLVM", own / each);
        report.at_least(&title, llvm / own, *least);
    }
}

fn disassemble(report: &mut Report) {
    const GOAL: &[(&str, f64)] = &[("", 20.0), (" --json", 20.0)];
    const LARGE: &[(&str, f64)] = &[("", 20.0), (" --json", 20.0), (" --plain", 20.0)];
    for target in ["gfx1030", "gfx90a:xnack-"] {
        let file = corpus::rocrand_code_object(target);
        compare(report, target, &without_source_lines(&file), "-d", LARGE);
        compare(report, &format!("{target} with source lines"), &file, "-dl", GOAL);
    }
    for target in ["gfx950", "gfx1201", "gfx1250"] {
        compare(report, target, &corpus::compiled(target, &[]), "-d", GOAL);
    }
}

fn verify(report: &mut Report) {
    let random = "cupy/random/_generator_api.cpython-311-x86_64-linux-gnu.so";
    for (what, file, only) in [
        ("rocRAND", llvm_oracle::rocrand(), &[][..]),
        ("CuPy's generators for gfx1201", Wheel::CUPY.member(random), &["--target", "gfx1201"]),
    ] {
        let command = ours(&[&["verify", "--jobs", "1"], only].concat(), &file);
        let cost = count(&format!("verify {what}"), &command) / instructions(&file, only);
        let title = format!("`verify --jobs 1` on {what}, host instructions for each");
        report.at_most(&title, cost, 1800.0);
    }
}

fn inspect(report: &mut Report) {
    /// What the first release, 75ca1ca, takes in a stock release build. It has half the keys, and searches no data.
    const FIRST_RELEASE: f64 = 15_698_000.0;
    // Each thread adds a little, so their number is fixed.
    let command = ours(&["inspect", "--kernels", "--json", "--jobs", "2"], &llvm_oracle::rocrand());
    let cost = count("inspect rocRAND", &command);
    let title = format!(
        "`inspect --kernels --json` on rocRAND, {cost} instructions, times the first release's"
    );
    report.at_most(&title, cost / FIRST_RELEASE, 1.2);
}

fn scan(report: &mut Report) {
    /// What the first release, 75ca1ca, takes. It follows no control flow, and counts no registers.
    const FIRST_RELEASE: f64 = 78_750_000.0;
    // Each thread remembers instructions by itself, so their number is fixed.
    let command = ours(&["scan", "--json", "--jobs", "2"], &llvm_oracle::rocrand());
    let cost = count("scan rocRAND", &command);
    let title = format!("`scan --json` on rocRAND, {cost} instructions, times the first release's");
    report.at_most(&title, cost / FIRST_RELEASE, 2.5);
}
