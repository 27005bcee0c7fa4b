//! `scan`: what each kernel's machine code is made of.

mod listing;
mod summary;

use std::io::Write;

use amdgpu_target::Subtarget;
use amdgpu_target::host::{self, Demangler, OpenBundle};
use amdgpu_target::isa::{DecodeError, Decoder, Instructions};
use amdgpu_target::object::{CodeObject, MachineCode, Name};
use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::binary::{self, Filter, Input, Jobs, Paths, Printing};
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

/// How much code each further thread adds to what is decoded before any output is written. One
/// thread takes a kernel at a time, so that its text stays in the cache.
const BATCH_BYTES_A_THREAD: usize = 1 << 20;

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
    file: &'a str,
    /// What starts its rows in a table.
    file_cell: String,
    bundle: usize,
    target: &'a str,
    name: Name<'a>,
    /// Demangled, if the view shows that.
    shown_name: String,
    code: MachineCode<'a>,
    subtarget: Subtarget,
    decoder: Decoder,
}

impl<'a> Subject<'a> {
    fn steps(&self) -> Instructions<'a> {
        self.decoder.instructions(self.code.bytes, self.code.address)
    }

    /// Makes `text` the output for all that precedes a cut instruction, which it returns.
    fn render(&self, view: View, text: &mut Vec<u8>) -> Result<Option<DecodeError>> {
        text.clear();
        match view {
            View::Listing => listing::lines(self, text),
            View::ListingRecords => listing::records(self, text),
            View::Table | View::WaitTable | View::Records => summary::write(self, view, text),
        }
    }
}

struct Scan<'a> {
    binary: &'a Input,
    filter: &'a host::Filter,
    view: View,
    demangler: Demangler,
    texts: Vec<Vec<u8>>,
    scanned: usize,
    failed: usize,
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

    let (filter, demangler) = (&args.filter.build(), Demangler::default());
    let mut scan =
        Scan { binary: &binary, filter, view, demangler, texts: Vec::new(), scanned: 0, failed: 0 };
    match is_table {
        true => output.table(|table| scan.all(table))?,
        false => scan.all(output)?,
    }

    let (file, failed) = (binary.name(), scan.failed);
    ensure!(failed == 0, "{file}: not every kernel was scanned in full ({failed} failed)");
    if scan.scanned == 0 {
        return Ok(binary.has_no(&args.filter.describe(binary::KERNEL)));
    }
    Ok(Answer::Yes)
}

impl Scan<'_> {
    fn all(&mut self, out: &mut dyn Write) -> Result<()> {
        self.binary.each_code_object(self.filter, |bundle, entry, object| {
            let target = entry.target().to_string();
            let subjects = self.subjects(bundle, &target, &object)?;
            let (mut bytes, most) = (0, (rayon::current_num_threads() - 1) * BATCH_BYTES_A_THREAD);
            let ends_batch = |subject: &Subject| {
                bytes += subject.code.bytes.len();
                let is_full = bytes >= most;
                bytes = if is_full { 0 } else { bytes };
                is_full
            };
            subjects.split_inclusive(ends_batch).try_for_each(|batch| self.batch(batch, out))
        })
    }

    /// The chosen kernels of one code object. One that we cannot decode stops no other.
    fn subjects<'a>(
        &mut self,
        bundle: &'a OpenBundle,
        target: &'a str,
        object: &CodeObject<'a>,
    ) -> Result<Vec<Subject<'a>>> {
        let (mut subjects, mut unknown) = (Vec::new(), 0);
        let (file, bundle) = (bundle.file(), bundle.index());
        for kernel in object.indexed_kernels() {
            let kernel = kernel?;
            let name = kernel.name();
            if !self.filter.admits_kernel(name, &mut self.demangler) {
                continue;
            }
            let known = kernel.subtarget().and_then(|it| Some((it, Decoder::new(&it)?)));
            let Some((subtarget, decoder)) = known else {
                unknown += 1;
                continue;
            };
            let shown_name = match self.view {
                View::ListingRecords => String::new(),
                _ => self.demangler.demangle(name).to_owned(),
            };
            let code = kernel.code()?;
            let file_cell = self.binary.file_cell(file);
            subjects.push(Subject {
                file,
                file_cell,
                bundle,
                target,
                name,
                shown_name,
                code,
                subtarget,
                decoder,
            });
        }
        if unknown > 0 {
            self.failed += unknown;
            output::report(format_args!("{file}: the instructions of {target} are not known"));
        }
        Ok(subjects)
    }

    fn batch(&mut self, batch: &[Subject], out: &mut dyn Write) -> Result<()> {
        let view = self.view;
        // Fresh pages cost as much as decoding, so the first text keeps its room.
        self.texts.truncate(1);
        self.texts.resize(batch.len(), Vec::new());
        let pairs = batch.par_iter().zip(&mut self.texts);
        let results: Vec<_> = pairs.map(|(subject, text)| subject.render(view, text)).collect();
        for ((subject, text), result) in batch.iter().zip(&self.texts).zip(results) {
            let cut = result?;
            if self.scanned == 0 {
                summary::heading(view, &self.binary.file_cell("FILE"), out)?;
            }
            out.write_all(text)?;
            self.scanned += 1;
            if let Some(error) = cut {
                self.failed += 1;
                let (file, target, kernel) = (subject.file, subject.target, subject.name);
                output::report(format_args!("{file}: {target}: kernel {kernel}: {error}"));
            }
        }
        Ok(())
    }
}
