//! `scan`: what each kernel's machine code is made of.

mod listing;
mod summary;

use std::io::Write;

use amdgpu_target::Subtarget;
use amdgpu_target::host;
use amdgpu_target::isa::{DecodeError, Decoder, Instructions};
use amdgpu_target::object::{MachineCode, Name, ObjectError};
use anyhow::{Result, ensure};

use crate::binary::{self, Filter, Job, Jobs, Names, Paths, Place, Printing};
use crate::output::{self, Answer, Output};

/// Count each kernel's instructions by category, and decode its waits
#[derive(clap::Args)]
#[command(after_help = "\
A wait is full if every counter in its operand must reach zero. Functions that a kernel calls are
not part of it.

Examples:
  amdgpu-target scan librocrand.so --target gfx90a
  amdgpu-target scan --instructions kernels.hsaco --filter reduce")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// List every instruction
    #[arg(long)]
    instructions: bool,

    /// List each kernel's distinct waits, the commonest first (--json always has them)
    #[arg(long, conflicts_with = "instructions")]
    waits: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Table,
    WaitTable,
    Records,
    Listing,
    ListingRecords,
}

/// A kernel that is ready to decode.
struct Subject<'a> {
    name: Name<'a>,
    code: MachineCode<'a>,
    subtarget: Subtarget,
    decoder: Decoder,
}

impl<'a> Subject<'a> {
    fn steps(&self) -> Instructions<'a> {
        self.decoder.instructions(self.code.bytes, self.code.address)
    }
}

enum Task<'a> {
    Kernel(Subject<'a>),
    /// This many kernels, for a processor with no decoder.
    Unknown(usize),
}

enum Outcome {
    Whole,
    /// The kernel's name, and where it ends inside an instruction. All before that is in the text.
    Cut(String, DecodeError),
    Unknown(usize),
}

struct Scan {
    filter: host::Filter,
    view: View,
    names: Names,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let view = match (args.instructions, output.is_json()) {
        (true, true) => View::ListingRecords,
        (true, false) => View::Listing,
        (false, true) => View::Records,
        (false, false) if args.waits => View::WaitTable,
        (false, false) => View::Table,
    };
    let is_table = matches!(view, View::Table | View::WaitTable);
    let printing = if is_table { Printing::AtTheEnd } else { Printing::AsItGoes };
    if !is_table {
        output.stop_when_closed();
    }
    let binary = args.paths.open(printing)?;
    args.jobs.start()?;

    let scan = Scan { filter: args.filter.build(), view, names: Names::default() };
    let (mut scanned, mut failed) = (0, 0);
    let mut all = |out: &mut (dyn Write + Send)| {
        binary.work(&scan.filter, &scan, |Place { file, target, .. }, text, outcome| {
            if let Outcome::Unknown(count) = outcome {
                failed += count;
                output::report(format_args!("{file}: the instructions of {target} are not known"));
                return Ok(());
            }
            if scanned == 0 {
                summary::heading(view, &binary.file_cell("FILE"), out)?;
            }
            out.write_all(text)?;
            scanned += 1;
            if let Outcome::Cut(kernel, error) = outcome {
                failed += 1;
                output::report(format_args!("{file}: {target}: kernel {kernel}: {error}"));
            }
            Ok(())
        })
    };
    if is_table { output.table(all) } else { all(output) }?;

    let file = binary.name();
    ensure!(failed == 0, "{file}: not every kernel was scanned in full ({failed} failed)");
    if scanned == 0 {
        return Ok(binary.has_no(&args.filter.describe(binary::KERNEL)));
    }
    Ok(Answer::Yes)
}

impl Job for Scan {
    type Task<'a> = Task<'a>;
    type Outcome = Outcome;

    /// A kernel that we cannot decode stops no other.
    fn plan<'a>(&self, place: &Place<'a>) -> Result<Vec<Task<'a>>, ObjectError> {
        let (mut tasks, mut unknown) = (Vec::new(), 0);
        for kernel in place.object.indexed_kernels() {
            let kernel = kernel?;
            let name = kernel.name();
            if !self.names.are_admitted(&self.filter, name) {
                continue;
            }
            match kernel.subtarget().and_then(|it| Some((it, Decoder::new(&it)?))) {
                Some((subtarget, decoder)) => {
                    tasks.push(Task::Kernel(Subject {
                        name,
                        code: kernel.code()?,
                        subtarget,
                        decoder,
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
        let cut = match self.view {
            View::Listing => listing::lines(place, subject, &shown_name(), text),
            View::ListingRecords => listing::records(place, subject, text),
            view => summary::write(place, subject, &shown_name(), view, text),
        };
        Ok(cut?.map_or(Outcome::Whole, |error| Outcome::Cut(subject.name.to_string(), error)))
    }
}
