//! Holds each job to its committed limit, with iai-callgrind.

use std::{env, process};

use iai_callgrind::{
    Bench, BinaryBenchmark, BinaryBenchmarkConfig, Callgrind, Command, EntryPoint, EventKind,
    Stdio, binary_benchmark_group,
};

use crate::frame::{self, Entry};

fn benchmark(entry: Entry) -> BinaryBenchmark {
    let items = entry.inputs().len();
    // Some jobs make their inputs with clang, which would take minutes under valgrind.
    let mut callgrind = Callgrind::with_args(["--cache-sim=no", "--trace-children=no"]);
    callgrind
        .entry_point(EntryPoint::Custom(frame::COUNTED.to_owned()))
        .format([EventKind::Ir])
        .hard_limits([(EventKind::Ir, (entry.job.limit * items as f64) as u64)]);
    let mut command = Command::new(env::current_exe().expect("this program"));
    command.args([frame::RUN_JOB, &entry.id()]).stdout(Stdio::Null);
    let mut bench = Bench::new(format!("items_{items}"));
    bench.config(BinaryBenchmarkConfig::default().tool(callgrind)).command(command);
    let id = entry.id().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let mut benchmark = BinaryBenchmark::new(id);
    benchmark.bench(bench);
    benchmark
}

binary_benchmark_group!(
    name = jobs;
    benchmarks = |group: &mut BinaryBenchmarkGroup| {
        let filters = env::var(FILTERS).unwrap_or_default();
        let filters: Vec<String> = filters.split_whitespace().map(str::to_owned).collect();
        for entry in frame::chosen(crate::jobs::AREAS, &filters) {
            group.binary_benchmark(benchmark(entry));
        }
    }
);

pub const FILTERS: &str = "AMDGPU_TARGET_JOBS";

/// iai-callgrind reads a word on the command line as a filter on programs, and would run
/// nothing. So ours move to the environment of a second run.
pub fn check(main: fn()) {
    let filters = frame::filters();
    if filters.is_empty() {
        return main();
    }
    let status = process::Command::new(env::current_exe().expect("this program"))
        .args(env::args().skip(1).filter(|argument| !filters.contains(argument)))
        .env(FILTERS, filters.join(" "))
        .status();
    process::exit(status.expect("a second run").code().unwrap_or(1));
}
