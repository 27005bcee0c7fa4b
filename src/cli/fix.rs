//! `fix`: a source file or a code object, with the waits and guards that it lacked.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::analysis::Edit;
use crate::assemble::{Assembler, FixError, Fixed, Repair};
use crate::cli::assemble::{SourceFlags, read_source_file, show};
use crate::cli::output::{self, Output};
use crate::cli::text::escaped;
use crate::cli::{target, whole_file};
use crate::host::{AssemblyOptions, IncludeFolders, SourceLines, read_source};
use crate::object::CodeObject;
use crate::{Answer, Doubt, Subtarget, TargetId, WaveSize};

/// Put in the waits and s_nop that a source file or a code object lacks
#[derive(clap::Args)]
#[command(after_help = "\
Source gains lines and keeps the rest. A code object is written anew, without its debug information.
If an error would remain the status is 1, and if an address cannot be followed 2; nothing is then written.
Barriers, fences and the waits that order memory stay the author's job.

Examples:
  amdgpu-target fix kernel.s -o kernel.s
  amdgpu-target fix kernel.hsaco -o fixed.hsaco")]
pub struct Args {
    /// The source file or code object, or - for standard input
    file: PathBuf,

    /// The file to write, which may be FILE
    #[arg(short, value_name = "OUT")]
    output: PathBuf,

    /// The processor, for source with no .amdgcn_target
    #[arg(long, value_name = "TARGET", value_parser = target::parse_subtarget)]
    target: Option<Subtarget>,

    #[command(flatten)]
    source: SourceFlags,

    /// For source, the wave size of functions, and of kernels that state none: 32 or 64
    #[arg(long, value_name = "N", value_parser = target::parse_wave_size)]
    wave: Option<WaveSize>,
}

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    bundle: usize,
    target: TargetId,
    #[serde(flatten)]
    repair: &'a Repair,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let AssemblyOptions { mut assembler, folders, .. } = args.source.options();
    assembler = args.target.iter().fold(assembler, Assembler::with_target);
    assembler = args.wave.into_iter().fold(assembler, Assembler::with_wave_size);
    let name = args.file.display().to_string();
    let (input, own_folder) = if args.file == Path::new("-") {
        (read_source(io::stdin().lock()).context("cannot read -")?, IncludeFolders::new())
    } else {
        (read_source_file(&args.file)?, IncludeFolders::beside(&args.file))
    };
    let mut fixed = match assembler.fix(&name, &input, Some(&own_folder.with(folders))) {
        Ok(fixed) => fixed,
        Err(FixError::Source(errors)) => return Ok(show(&errors, output).map(|()| Answer::No)?),
        Err(error) => {
            output::report_lines(format_args!("{}: nothing was written: {error}", escaped(&name)));
            let is_wrong = matches!(error, FixError::Remaining(_));
            return Ok(if is_wrong { Answer::No } else { Answer::NotKnown(Doubt::Unmodelled) });
        }
    };
    whole_file::write(&args.output, &fixed.bytes)?;
    add_lines(&mut fixed.changes, &input);
    report(&name, &fixed, output)?;
    Ok(fixed.answer())
}

/// Gives the changes of a code object the lines that its debug information has.
fn add_lines(changes: &mut [Repair], input: &[u8]) {
    let Ok(object) = CodeObject::parse(input) else { return };
    let (lines, functions) = (SourceLines::new(&object), object.functions().unwrap_or_default());
    let named = HashMap::<_, _>::from_iter(
        functions.iter().filter_map(|it| Some((it.name?.as_bytes(), it))),
    );
    for change in changes {
        let function = named.get(change.function.as_bytes());
        let line = |address| Some(lines.find(function?, address)?.to_string());
        (change.source, change.place_source) = (line(change.finding.address), line(change.place));
        change.cause_source = change.finding.cause.and_then(line);
    }
}

fn report(file: &str, fixed: &Fixed, output: &mut Output) -> io::Result<()> {
    for repair in &fixed.changes {
        if output.is_json() {
            output.record(&Record { file, bundle: 0, target: fixed.target, repair })?;
            continue;
        }
        let Some(fix) = &repair.finding.fix else { continue };
        let place = repair
            .place_source
            .clone()
            .unwrap_or_else(|| format!("{} at {:#x}", repair.function, repair.place));
        let verb = if fix.edit() == Edit::Replace { "now" } else { "added" };
        let (lines, check) = (fix.to_string().replace('\n', " and "), repair.finding.check);
        writeln!(output, "{}: {verb} {lines} [{check}]", escaped(&place))?;
    }
    if !output.is_json() {
        let count = fixed.changes.len();
        writeln!(output, "{count} change{}", if count == 1 { "" } else { "s" })?;
    }
    output.flush()?;
    if !fixed.dropped.is_empty() {
        output::note(format_args!("{file}: left out: {}", fixed.dropped.join(", ")));
    }
    fixed.unchecked.iter().for_each(output::report);
    if fixed.unchecked.is_empty() && !fixed.answer().is_yes() {
        output::report(format_args!("{file} has no code"));
    }
    Ok(())
}
