//! Fails when a job costs more instructions than its committed limit. Needs no LLVM.

#[path = "../frame/mod.rs"]
mod frame;
#[path = "../jobs/mod.rs"]
mod jobs;
mod limits;
mod short_batches;

use std::{env, process};

// iai-callgrind finds the benchmark by the file in which this macro stands.
mod iai {
    use crate::limits::jobs;

    iai_callgrind::main!(binary_benchmark_groups = jobs);

    pub const MAIN: fn() = main;
}

fn main() {
    frame::run_job_or(jobs::AREAS, || {
        if env::args().any(|argument| argument == short_batches::RUN) {
            return short_batches::run();
        }
        let filters = frame::filters();
        let only_short = filters == [short_batches::NAME];
        let everything = filters.is_empty() && env::var_os(limits::FILTERS).is_none();
        if (only_short || everything) && !short_batches::check() {
            process::exit(1);
        }
        if !only_short {
            limits::check(iai::MAIN);
        }
    });
}
