//! What a job is, and how it runs in a process of its own so that callgrind can count it.

// Each benchmark program uses a part of the frame.
#![allow(dead_code)]

pub mod callgrind;
mod measure;

use std::io::{BufWriter, Write};
use std::{env, io};

pub use measure::*;

/// The jobs of one file under `benches/jobs`, whose peer is `benches/peer/<name>.cpp`.
pub struct Area {
    pub name: &'static str,
    pub title: &'static str,
    pub jobs: &'static [Job],
}

/// One measured piece of work.
pub struct Job {
    /// An identifier, which LLVM's side shares.
    pub name: &'static str,
    /// Tells apart jobs of one name, and is handed to both sides. Often a processor; may be empty.
    pub argument: &'static str,
    /// The job in a few words, for the table of figures.
    pub title: &'static str,
    /// One line for each item, given the argument. The same on every run.
    pub inputs: fn(&str) -> Vec<String>,
    /// Our answers, given the inputs and the argument.
    pub ours: fn(&[String], &str) -> Vec<String>,
    /// The most instructions that an item may cost on x86-64 with AVX2.
    pub limit: f64,
    pub llvm: Llvm,
}

/// What a job is compared with. A ratio is LLVM's instructions divided by ours.
#[derive(Clone, Copy)]
pub enum Llvm {
    /// LLVM has no such function.
    Absent,
    /// Both sides must give the same lines.
    SameAnswers { least_ratio: f64 },
    /// LLVM does the same work, but its answers cannot be compared with ours.
    OtherAnswers { least_ratio: f64 },
}

/// `lines` over and over, `count` in all, so that the cost of starting the loop does not show.
pub fn cycle(lines: impl IntoIterator<Item: ToString>, count: usize) -> Vec<String> {
    let lines: Vec<String> = lines.into_iter().map(|line| line.to_string()).collect();
    lines.iter().cycle().take(count).cloned().collect()
}

/// A job with its area.
#[derive(Clone, Copy)]
pub struct Entry {
    pub area: &'static Area,
    pub job: &'static Job,
}

impl Entry {
    /// `area/name/argument`.
    pub fn id(self) -> String {
        let id = [self.area.name, self.job.name, self.job.argument].join("/");
        id.trim_end_matches('/').to_owned()
    }

    pub fn inputs(self) -> Vec<String> {
        let lines = (self.job.inputs)(self.job.argument);
        assert!(!lines.is_empty(), "{} has no inputs", self.id());
        assert!(!lines.iter().any(|line| line.contains('\n')), "{}: one line an item", self.id());
        lines
    }
}

fn entries(areas: &'static [Area]) -> impl Iterator<Item = Entry> {
    areas.iter().flat_map(|area| area.jobs.iter().map(move |job| Entry { area, job }))
}

/// The words of the command line that are not flags.
pub fn filters() -> Vec<String> {
    env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect()
}

/// The jobs that match a filter, or all of them if there is none.
pub fn chosen(areas: &'static [Area], filters: &[String]) -> Vec<Entry> {
    let matches = |id: String| filters.is_empty() || filters.iter().any(|part| id.contains(part));
    let chosen: Vec<Entry> = entries(areas).filter(|entry| matches(entry.id())).collect();
    assert!(!chosen.is_empty(), "no job matches {filters:?}");
    chosen
}

/// Followed by a job's ID, makes a benchmark program run that job and print its answers.
pub const RUN_JOB: &str = "--run-job";

/// Runs the job that follows [`RUN_JOB`] on the command line, or else `otherwise`.
pub fn run_job_or(areas: &'static [Area], otherwise: fn()) {
    let Some(id) = env::args().skip_while(|argument| argument != RUN_JOB).nth(1) else {
        return otherwise();
    };
    let [entry] = entries(areas).filter(|entry| entry.id() == id).collect::<Vec<_>>()[..] else {
        panic!("{id} must name exactly one job");
    };
    let answers = (entry.job.ours)(&entry.inputs(), entry.job.argument);
    assert_eq!(measurements(), 1, "{id} must call `each` or `measure` once");
    let mut out = BufWriter::new(io::stdout());
    for answer in answers {
        writeln!(out, "{answer}").expect("standard output");
    }
}
