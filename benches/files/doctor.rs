//! `doctor` on a shipped package.

use std::process::Command;

use llvm_oracle::{LLVM_VERSION, Wheel};

use crate::Job;
use crate::measure::{Report, ours};

pub const JOBS: &[Job] = &[("doctor", doctor)];

const DOCTOR: &[&str] = &["doctor", "--device", "MI300X"];

fn doctor(report: &mut Report) {
    let (wheel, folder) = (Wheel::CUPY.path(), Wheel::CUPY.unpacked());
    let mut each = Command::new("find");
    each.arg(&folder).args([
        "-name",
        "*.so",
        "-exec",
        &format!("llvm-readobj-{LLVM_VERSION}"),
        "--offloading",
        "{}",
        ";",
    ]);
    let llvm = report.measure("`llvm-readobj --offloading` on each library of CuPy", &mut each, 3);
    let unpacked = report.measure("`doctor`, CuPy unpacked", &mut ours(DOCTOR, &folder), 10);
    let unzip =
        report.measure("`unzip -t`, CuPy's wheel", Command::new("unzip").arg("-t").arg(&wheel), 2);
    let packed = report.measure("`doctor`, CuPy's wheel", &mut ours(DOCTOR, &wheel), 3);
    report.at_least(
        "`doctor` on the folder, times faster than LLVM",
        llvm.seconds / unpacked.seconds,
        10.0,
    );
    report.at_least(
        "`doctor` on the wheel, times faster than `unzip -t`",
        unzip.seconds / packed.seconds,
        1.0,
    );
    report.at_most("`doctor`, MiB resident", unpacked.mebibytes.max(packed.mebibytes), 256.0);
}
