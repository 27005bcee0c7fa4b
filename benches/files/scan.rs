//! `scan` and `disassemble` beside `llvm-objdump`, and `diff` beside `scan`.

use llvm_oracle::{rocrand, rocsparse, tool};

use crate::Job;
use crate::measure::{Extracted, Report, ours};

pub const JOBS: &[Job] = &[("scan_instructions", instructions), ("diff", diff)];

fn instructions(report: &mut Report) {
    let extracted = Extracted::from(&rocrand());
    for target in ["gfx1030", "gfx90a:xnack-"] {
        let file = extracted.files.iter().find(|file| file.to_string_lossy().ends_with(target));
        let file = file.expect(target);
        let title = format!("`llvm-objdump -d`, rocRAND for {target}");
        let llvm = report.measure(&title, tool("llvm-objdump").arg("-d").arg(file), 2);
        for line in ["scan --instructions --jobs 1", "scan --instructions --jobs 1 --json"] {
            let mut command = ours(&line.split(' ').collect::<Vec<_>>(), file);
            let cost = report.measure(&format!("`{line}`, rocRAND for {target}"), &mut command, 10);
            let what =
                format!("`{line}` for {target}, times faster than LLVM, which prints operands too");
            report.at_least(&what, llvm.seconds / cost.seconds, 20.0);
        }
        let title = format!("`disassemble --jobs 1`, rocRAND for {target}");
        report.measure(&title, &mut ours(&["disassemble", "--jobs", "1"], file), 10);
    }
}

fn diff(report: &mut Report) {
    let library = rocsparse();
    let scan = report.measure("`scan`, rocSPARSE", &mut ours(&["scan"], &library), 1);
    let mut twice = ours(&["diff"], &library);
    let diff = report.measure("`diff`, rocSPARSE and itself", twice.arg(&library), 1);
    report.at_most("`diff`, times one `scan`", diff.seconds / scan.seconds, 2.5);
    report.at_most("`diff`, MiB resident", diff.mebibytes, 256.0);
}
