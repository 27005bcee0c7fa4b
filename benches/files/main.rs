//! Time and peak memory of the program on real libraries, beside LLVM's tools in the same run.
//!
//! `cargo bench --features cli --bench files [JOB…]` prints a table, and fails if a target is
//! missed. It needs LLVM 22, GNU `time` and 3 GB of disk.

mod assemble;
mod cores;
mod counted;
mod doctor;
mod measure;
mod object;
mod scan;
mod tenfold;

use std::env;
use std::process::ExitCode;

use measure::Report;

/// A name to choose it by, and the work.
type Job = (&'static str, fn(&mut Report));

fn main() -> ExitCode {
    let filters: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_chosen = |name: &str| filters.is_empty() || filters.iter().any(|it| name.contains(it));
    let jobs: Vec<_> = object::JOBS
        .iter()
        .chain(counted::JOBS)
        .chain(assemble::JOBS)
        .chain(doctor::JOBS)
        .chain(scan::JOBS)
        .chain(cores::JOBS)
        .chain(tenfold::JOBS)
        .filter(|job| is_chosen(job.0))
        .collect();
    assert!(!jobs.is_empty(), "no job matches {filters:?}");

    let mut report = Report::default();
    for (_, job) in jobs {
        job(&mut report);
    }
    report.finish()
}
