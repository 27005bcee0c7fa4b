//! `scan`: what each kernel's machine code is made of.

mod figures;
mod listing;
mod parts;
mod subject;
mod table;

use std::io::Write;
use std::sync::Arc;

use crate::host;
use crate::isa::Decoder;
use crate::object::ObjectError;
use anyhow::{Result, ensure};

use crate::Answer;
use crate::cli::binary::{self, Filter, Job, Jobs, Names, Paths, Place, Printing};
use crate::cli::output::{self, Output};
use crate::cli::rows::{Order, Ranker};
use crate::cli::text::shortened;
use figures::Found;
use subject::{Shared, Subject};
use table::{Kind, Totals};

/// How much of a kernel's name heads its graph.
const TITLE: usize = 200;

/// Count each kernel's instructions, waits, registers and loops
#[derive(clap::Args)]
#[command(after_help = "\
A wait is draining if some counter must reach zero, and full if all in its operand must. The
functions that a kernel calls count as part of it, each once.

Examples:
  amdgpu-target scan librocrand.so --target gfx90a
  amdgpu-target scan --loops --sort scratch --top 5 librocrand.so
  amdgpu-target scan --dot kernels.hsaco --filter reduce > reduce.dot")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// List every instruction
    #[arg(long, group = "view", conflicts_with_all = ["sort", "top"])]
    instructions: bool,

    /// List each kernel's distinct waits, the commonest first (--json always has them)
    #[arg(long, group = "view")]
    waits: bool,

    /// List each loop, with its depth, mix, scratch accesses and waits
    #[arg(long, group = "view")]
    loops: bool,

    /// Draw each kernel's blocks, for Graphviz's dot
    #[arg(long, group = "view", conflicts_with_all = ["sort", "top", "json"])]
    dot: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    order: Order,

    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Rows(Kind),
    Listing,
    ListingRecords,
    Graph,
}

enum Task<'a> {
    Kernel(Subject<'a>),
    /// This many kernels, for a processor with no decoder.
    Unknown(usize),
}

enum Outcome {
    /// With its name if anything went wrong.
    Kernel(Found, String),
    Unknown(usize),
}

struct Scan<'a> {
    filter: host::Filter,
    view: View,
    names: Names,
    ranker: Ranker<'a>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let is_json = output.is_json();
    let kind = match (args.loops, args.waits && !is_json) {
        (true, _) => Kind::Loops,
        (_, true) => Kind::Waits,
        _ => Kind::Kernels,
    };
    let view = match (args.instructions, args.dot) {
        (true, _) if is_json => View::ListingRecords,
        (true, _) => View::Listing,
        (_, true) => View::Graph,
        _ => View::Rows(kind),
    };
    let is_table = view == View::Rows(kind) && !is_json;
    let waits_for_all = is_table || args.order.is_given();
    let binary =
        args.paths.open(if waits_for_all { Printing::AtTheEnd } else { Printing::AsItGoes })?;
    let binary = binary.assembling(Default::default(), args.filter.target());
    args.jobs.start()?;

    let mut rows =
        args.order.rows(if kind == Kind::Waits { "times" } else { "instructions" }, output);
    let scan =
        Scan { filter: args.filter.build(), view, names: Names::default(), ranker: rows.ranker };
    let (mut scanned, mut failed, mut totals) = (0, 0, Totals::default());
    let result = binary.work(&scan.filter, &scan, |Place { file, target, .. }, text, outcome| {
        let (found, kernel) = match outcome {
            Outcome::Kernel(found, kernel) => (found, kernel),
            Outcome::Unknown(count) => {
                failed += count;
                output::report(format_args!("{file}: the instructions of {target} are not known"));
                return Ok(());
            }
        };
        scanned += 1;
        output.write_all(text)?;
        totals.add(target, found.tally);
        found.items.into_iter().try_for_each(|item| rows.add(item, output))?;
        if let Some(error) = found.fault {
            failed += 1;
            output::report(format_args!("{file}: {target}: kernel {kernel}: {error}"));
        }
        Ok(())
    });
    let shown = rows.finish(output)?;
    if is_table && scanned > 0 && (result.is_ok() || !shown.rows.is_empty()) {
        table::write(kind, shown, &totals, &binary.file_cell("FILE"), output)?;
    }
    result?;

    let file = binary.name();
    ensure!(failed == 0, "{file}: not every kernel was scanned in full ({failed} failed)");
    if scanned == 0 {
        return Ok(binary.has_no(&args.filter.describe(binary::KERNEL)));
    }
    Ok(Answer::Yes)
}

impl Job for Scan<'_> {
    type Task<'a> = Task<'a>;
    type Outcome = Outcome;

    /// A kernel that we cannot decode stops no other.
    fn plan<'a>(&self, place: &Place<'a>) -> Result<Vec<Task<'a>>, ObjectError> {
        let (mut tasks, mut unknown) = (Vec::new(), 0);
        let shared = Shared::new(place.object);
        for kernel in place.object.indexed_kernels() {
            let kernel = kernel?;
            let (name, descriptor) = (kernel.name(), kernel.descriptor());
            if !self.names.are_admitted(&self.filter, name) {
                continue;
            }
            match kernel.subtarget().and_then(|it| Some((it, Decoder::new(&it)?))) {
                Some((subtarget, decoder)) => {
                    let code = kernel.code()?;
                    tasks.push(Task::Kernel(Subject {
                        name,
                        code,
                        descriptor,
                        subtarget,
                        decoder,
                        shared: Arc::clone(&shared),
                    }));
                }
                None => unknown += 1,
            }
        }
        tasks.extend((unknown > 0).then_some(Task::Unknown(unknown)));
        Ok(tasks)
    }

    fn perform(&self, place: &Place, task: &Task, text: &mut Vec<u8>) -> Result<Outcome> {
        let subject = match task {
            Task::Kernel(subject) => subject,
            Task::Unknown(count) => return Ok(Outcome::Unknown(*count)),
        };
        let shown_name = || self.names.demangle(subject.name);
        let callees = match subject.shared.graph.callees(subject.code, &subject.subtarget) {
            Ok(callees) => callees,
            Err(damage) => {
                return Ok(Outcome::Kernel(
                    Found::with_fault(Some(damage)),
                    subject.name.to_string(),
                ));
            }
        };
        let found = match self.view {
            View::Listing => {
                let (name, names) = (shown_name(), &self.names);
                Found::with_fault(listing::lines(
                    place,
                    subject,
                    &callees.found,
                    &name,
                    names,
                    text,
                )?)
            }
            View::ListingRecords => {
                Found::with_fault(listing::records(place, subject, &callees.found, text)?)
            }
            View::Rows(kind) => {
                figures::find(kind, place, subject, &callees, &shown_name(), self.ranker)?
            }
            View::Graph => subject.with_flow(|flow| {
                let title = format!("{} {}", place.target, shortened(&shown_name(), TITLE));
                flow.iter().try_for_each(|flow| write!(text, "{}", flow.dot(&title)))?;
                Ok(Found::with_fault(flow.err()))
            })?,
        };
        let is_whole = found.fault.is_none();
        Ok(Outcome::Kernel(found, if is_whole { String::new() } else { subject.name.to_string() }))
    }
}
