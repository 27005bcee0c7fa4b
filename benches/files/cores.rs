//! Each subcommand that shares its work among threads, on one core and on two.

use std::path::Path;
use std::thread;

use llvm_oracle::{Wheel, rocsparse};

use crate::Job;
use crate::measure::{Report, ours, seconds};

pub const JOBS: &[Job] = &[("two_cores", two_cores)];

const GOAL: f64 = 1.8;

fn two_cores(report: &mut Report) {
    let library = rocsparse();
    ceiling(&library);
    for (line, runs) in [
        ("inspect --kernels", 10),
        ("inspect --kernels --json", 10),
        ("scan --json", 3),
        ("disassemble", 3),
        ("verify", 3),
    ] {
        compare(report, line, "rocSPARSE", &[&library], runs);
    }
    compare(report, "diff", "rocSPARSE and itself", &[&library, &library], 3);
    for line in ["doctor --device MI300X", "supports"] {
        compare(report, line, "CuPy's wheel", &[&Wheel::CUPY.path()], 10);
    }
}

/// What the machine gives two programs that share nothing. No ratio can be much higher.
fn ceiling(library: &Path) {
    let run = || seconds(&mut ours(&["verify", "--jobs", "1", "--target", "gfx1030"], library));
    let side_by_side =
        || thread::scope(|scope| [scope.spawn(run), scope.spawn(run)].map(|it| it.join().unwrap()));
    let (mut alone, mut both) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..3 {
        let [first, second] = side_by_side();
        (alone, both) = (alone.min(run()), both.min(first.max(second)));
    }
    println!("Two runs side by side do {:.2} times the work of one.\n", 2.0 * alone / both);
}

fn compare(report: &mut Report, line: &str, what: &str, files: &[&Path], runs: usize) {
    let [one, two] = [1, 2].map(|jobs| {
        let line = format!("{line} --jobs {jobs}");
        let mut command = ours(&Vec::from_iter(line.split(' ')), files[0]);
        report.measure(&format!("`{line}`, {what}"), command.args(&files[1..]), runs)
    });
    report.at_least(
        &format!("`{line}`, times faster on two cores"),
        one.seconds / two.seconds,
        GOAL,
    );
    report.at_most(&format!("`{line}` on two cores, MiB resident"), two.mebibytes, 256.0);
}
