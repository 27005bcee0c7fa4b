//! Prints our instructions per item beside LLVM's, on the same inputs. Fails when the answers
//! differ, or a job misses its limit or its least ratio.

mod figure;
#[path = "../frame/mod.rs"]
mod frame;
#[path = "../jobs/mod.rs"]
mod jobs;

use std::process;

use figure::Figure;

fn main() {
    frame::run_job_or(jobs::AREAS, compare);
}

fn compare() {
    println!(
        "{:<52}{:>10}{:>10}{:>11}{:>9}{:>9}",
        "job", "ours", "limit", "LLVM", "ratio", "least"
    );
    let mut faults = Vec::new();
    for entry in frame::chosen(jobs::AREAS, &frame::filters()) {
        let figure = Figure::measure(entry);
        let [ours, limit, llvm, ratio, least] = figure.cells();
        println!("{:<52}{ours:>10}{limit:>10}{llvm:>11}{ratio:>9}{least:>9}", entry.id());
        faults.extend(figure.faults().iter().map(|fault| format!("{}: {fault}", entry.id())));
    }
    if !faults.is_empty() {
        eprintln!("\n{}", faults.join("\n"));
        process::exit(1);
    }
}
