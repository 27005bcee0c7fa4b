//! Prints our instructions per item beside LLVM's, on the same inputs. Fails when the answers
//! differ, or a job misses its limit or its least ratio.
//!
//! With `--write`, it also rewrites the table and the chart under `docs/`.

mod chart;
mod figure;
#[path = "../frame/mod.rs"]
mod frame;
#[path = "../jobs/mod.rs"]
mod jobs;
mod table;

use std::{env, fs, process};

use figure::Figure;

const WRITE_COMMAND: &str = "cargo bench --features encode --bench versus_llvm -- --write";

fn main() {
    frame::run_job_or(jobs::AREAS, compare);
}

fn compare() {
    let (filters, write) = (frame::filters(), env::args().any(|argument| argument == "--write"));
    assert!(filters.is_empty() || !write, "--write needs every job, so it takes no filter");
    println!(
        "{:<52}{:>10}{:>10}{:>11}{:>9}{:>9}",
        "job", "ours", "limit", "LLVM", "ratio", "least"
    );
    let (mut figures, mut faults) = (Vec::new(), Vec::new());
    for entry in frame::chosen(jobs::AREAS, &filters) {
        let figure = Figure::measure(entry);
        let [ours, limit, llvm, ratio, least] = figure.cells();
        println!("{:<52}{ours:>10}{limit:>10}{llvm:>11}{ratio:>9}{least:>9}", entry.id());
        faults.extend(figure.faults().iter().map(|fault| format!("{}: {fault}", entry.id())));
        figures.push(figure);
    }
    if write {
        let docs = llvm_oracle::repository().join("docs");
        fs::write(docs.join("figures.md"), table::markdown(&figures)).expect("the table");
        fs::write(docs.join("figures.svg"), chart::svg(&figures)).expect("the chart");
    }
    if !faults.is_empty() {
        eprintln!("\n{}", faults.join("\n"));
        process::exit(1);
    }
}
