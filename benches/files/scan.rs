//! `scan` beside `llvm-objdump`.

use llvm_oracle::{rocrand, rocsparse, tool};

use crate::Job;
use crate::measure::{Extracted, Report, ours};

pub const JOBS: &[Job] = &[("scan_instructions", instructions), ("scan_library", library)];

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
    }
}

fn library(report: &mut Report) {
    let library = rocsparse();
    for line in ["scan --json --jobs 1", "scan --json"] {
        let mut command = ours(&line.split(' ').collect::<Vec<_>>(), &library);
        report.measure(&format!("`{line}`, rocSPARSE"), &mut command, 2);
    }
}
