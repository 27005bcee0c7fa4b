//! Host instructions that the whole process takes for each GPU instruction, counted by callgrind.
//! These repeat on a busy machine, so CI runs them.

use std::fs;
use std::path::Path;
use std::process::Command;

use llvm_oracle::{corpus, run, scratch, tool};

use crate::Job;
use crate::measure::{Report, ours};

pub const JOBS: &[Job] = &[("counted_disassemble", disassemble), ("counted_verify", verify)];

/// The profile is left in `target/llvm-oracle/profiles/<label>`, for `callgrind_annotate`.
fn count(label: &str, command: &Command) -> f64 {
    let profile = scratch("profiles").join(label.replace(' ', "-"));
    let mut valgrind = Command::new("valgrind");
    valgrind.args([
        "--tool=callgrind",
        "--quiet",
        &format!("--callgrind-out-file={}", profile.display()),
    ]);
    let output = run(valgrind.arg(command.get_program()).args(command.get_args()), b"");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    let profile = fs::read_to_string(profile).expect("callgrind's profile");
    profile.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok()).expect("a count")
}

/// Without the filling between functions, which we pass over.
fn instructions(file: &Path) -> f64 {
    let records = run(&mut ours(&["disassemble", "--json"], file), b"").stdout;
    records.iter().filter(|&&byte| byte == b'\n').count() as f64
}

fn disassemble(report: &mut Report) {
    let shipped = ["gfx1030", "gfx90a:xnack-"].map(|it| (it, corpus::rocrand_code_object(it)));
    let compiled = ["gfx950", "gfx1201", "gfx1250"].map(|it| (it, corpus::compiled(it, &[])));
    for (target, file) in shipped.into_iter().chain(compiled) {
        let llvm = count("llvm-objdump", tool("llvm-objdump").arg("-d").arg(&file));
        let each = instructions(&file);
        println!("`llvm-objdump -d`, {each} instructions for {target}: {:.0} each", llvm / each);
        for line in ["disassemble --jobs 1", "disassemble --jobs 1 --json"] {
            let own =
                count(&format!("{line} {target}"), &ours(&Vec::from_iter(line.split(' ')), &file));
            let what =
                format!("`{line}` for {target}, {:.0} each, times cheaper than LLVM", own / each);
            report.at_least(&what, llvm / own, 20.0);
        }
    }
}

fn verify(report: &mut Report) {
    let library = llvm_oracle::rocrand();
    let cost =
        count("verify", &ours(&["verify", "--jobs", "1"], &library)) / instructions(&library);
    report.at_most("`verify --jobs 1` on rocRAND, host instructions for each", cost, 1500.0);
}
