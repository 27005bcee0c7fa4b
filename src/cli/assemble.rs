//! `assemble`: a source file to a code object.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::abi::CodeObjectVersion;
use crate::assemble::{Assembler, Linking, SourceErrors};
use crate::cli::output::{self, Output};
use crate::cli::{input, target, whole_file};
use crate::host::{AssemblyOptions, IncludeFolders, read_source};
use crate::{Answer, Subtarget, WaveSize, WorkgroupMode};

/// Turn a source file into a code object that a runtime loads
#[derive(clap::Args)]
#[command(after_help = "\
It takes the language of llvm-mc, with macros and expressions, and links as ld.lld does.
With any error the status is 1, and nothing is written.

Examples:
  amdgpu-target assemble kernel.s -o kernel.hsaco
  amdgpu-target assemble conv.s --target gfx90a -I include -D TILE=16 -o conv.hsaco")]
pub struct Args {
    /// The source file, or - for standard input
    file: PathBuf,

    /// The file to write
    #[arg(short, value_name = "OUT")]
    output: PathBuf,

    /// Write a relocatable object, for a linker
    #[arg(short = 'c')]
    is_relocatable: bool,

    /// The processor, for a file with no .amdgcn_target
    #[arg(long, value_name = "TARGET", value_parser = target::parse_subtarget)]
    target: Option<Subtarget>,

    #[command(flatten)]
    source: SourceFlags,

    /// The wave size of functions, and of kernels that state none: 32 or 64
    #[arg(long, value_name = "N", value_parser = target::parse_wave_size)]
    wave: Option<WaveSize>,

    /// Keep a workgroup on one compute unit, in kernels that state no mode
    #[arg(long)]
    cu_mode: bool,

    /// The version for a file that states none: 4, 5 or 6 [default: 6]
    #[arg(long, value_name = "N", value_parser = version)]
    code_object_version: Option<CodeObjectVersion>,
}

/// What a source file needs from outside.
#[derive(clap::Args)]
pub struct SourceFlags {
    /// A folder for .include and .incbin, besides the source's own
    #[arg(short = 'I', value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// Define a symbol of the source; NAME alone is 1
    #[arg(short = 'D', value_name = "NAME=VALUE", value_parser = symbol)]
    symbols: Vec<(String, i64)>,
}

impl SourceFlags {
    pub fn options(&self) -> AssemblyOptions {
        let define =
            |assembler: Assembler, (name, value): &(_, _)| assembler.with_symbol(name, *value);
        AssemblyOptions {
            assembler: self.symbols.iter().fold(Assembler::new(), define),
            folders: self.folders.clone(),
            ..AssemblyOptions::default()
        }
    }
}

fn symbol(text: &str) -> Result<(String, i64)> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let value = match value.trim().strip_prefix('-') {
        Some(size) => (input::number::<u64>(size)? as i64).wrapping_neg(),
        None => input::number::<u64>(value)? as i64,
    };
    let name = Some(name.trim()).filter(|name| !name.is_empty()).context("expected a name")?;
    Ok((name.to_owned(), value))
}

fn version(text: &str) -> Result<CodeObjectVersion> {
    let number = Some(input::number(text)?).filter(|number| (4..=6).contains(number));
    number.and_then(CodeObjectVersion::from_number).context("expected 4, 5 or 6")
}

pub fn read_source_file(path: &Path) -> Result<Vec<u8>> {
    File::open(path)
        .and_then(read_source)
        .with_context(|| format!("cannot read {}", path.display()))
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let AssemblyOptions { mut assembler, folders, .. } = args.source.options();
    assembler = args.target.iter().fold(assembler, Assembler::with_target);
    assembler = args.wave.into_iter().fold(assembler, Assembler::with_wave_size);
    assembler = args.code_object_version.into_iter().fold(assembler, Assembler::with_version);
    if args.cu_mode {
        assembler = assembler.with_workgroup_mode(WorkgroupMode::Cu);
    }

    let name = args.file.display().to_string();
    let (source, own_folder) = if args.file == Path::new("-") {
        (read_source(io::stdin().lock()).context("cannot read -")?, IncludeFolders::new())
    } else {
        (read_source_file(&args.file)?, IncludeFolders::beside(&args.file))
    };
    let linking = if args.is_relocatable { Linking::Relocatable } else { Linking::Linked };
    let written = assembler.read_with(&name, &source, &own_folder.with(folders)).and_then(|it| {
        it.messages().iter().for_each(output::note);
        it.write(linking)
    });
    match written {
        Ok(written) => whole_file::write(&args.output, written.bytes()).map(|()| Answer::Yes),
        Err(errors) => Ok(show(&errors, output).map(|()| Answer::No)?),
    }
}

pub fn show(errors: &SourceErrors, output: &mut Output) -> io::Result<()> {
    for error in errors.iter() {
        if output.is_json() {
            output.record(error)?;
        } else {
            output::report_lines(format_args!("{error:#}"));
        }
    }
    if errors.is_cut() {
        output::note(format_args!("there may be more errors than these"));
    }
    Ok(())
}
