//! The flags that the subcommands share which read GPU code.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::cli::output::Output;
use crate::cli::progress::Printing;
use crate::cli::text::escaped;
use crate::job::{self, File, Input, SourceOptions, parse};
use crate::{TargetId, WaveSize, host};

/// The help for a `PATH` argument.
pub const PATH_HELP: &str = "Code objects, assembly, bundles, programs, libraries, folders or archives (wheel, zip, tar, .deb, .conda); - is standard input";

/// The help for a `FILE` argument.
pub const FILE_HELP: &str = "A code object, assembly or an offload bundle, or an object, program or library that holds them";

#[derive(clap::Args)]
pub struct Paths {
    #[arg(required = true, value_name = "PATH", help = PATH_HELP)]
    pub paths: Vec<PathBuf>,

    #[command(flatten)]
    source: SourceFlags,
}

impl Paths {
    pub fn input(&self, printing: Printing, output: &mut Output) -> Input {
        self.source.input(&self.paths, printing, output)
    }
}

/// What a source file needs from outside.
#[derive(clap::Args)]
pub struct SourceFlags {
    /// A folder for .include and .incbin in assembly, besides the file's own
    #[arg(short = 'I', value_name = "DIR", display_order = 100)]
    folders: Vec<PathBuf>,

    /// Define a symbol for assembly; NAME alone is 1
    #[arg(short = 'D', value_name = "NAME=VALUE", value_parser = symbol, display_order = 101)]
    symbols: Vec<(String, i64)>,
}

impl SourceFlags {
    pub fn options(&self) -> SourceOptions {
        let (folders, symbols) = (self.folders.clone(), self.symbols.clone());
        SourceOptions { folders, symbols, ..SourceOptions::default() }
    }

    /// `paths`, with a progress bar as they are read.
    pub fn input(&self, paths: &[PathBuf], printing: Printing, output: &mut Output) -> Input {
        let progress = output.progress(printing);
        Input { source: self.options(), progress, ..Input::new(paths.iter().map(File::from)) }
    }
}

fn symbol(text: &str) -> Result<(String, i64)> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let value = match value.trim().strip_prefix('-') {
        Some(size) => (parse::number::<u64>(size)? as i64).wrapping_neg(),
        None => parse::number::<u64>(value)? as i64,
    };
    let name = Some(name.trim()).filter(|name| !name.is_empty()).context("expected a name")?;
    Ok((name.to_owned(), value))
}

/// The mode of code whose source states none.
#[derive(clap::Args)]
pub struct ModeFlags {
    /// In assembly, the wave size of functions and of kernels that state none: 32 or 64
    #[arg(long, value_name = "N", value_parser = parse::wave_size, display_order = 102)]
    wave: Option<WaveSize>,

    /// In assembly, keep a workgroup on one compute unit if its kernel states no mode
    #[arg(long, display_order = 103)]
    cu_mode: bool,
}

impl ModeFlags {
    pub fn apply(&self, options: SourceOptions) -> SourceOptions {
        SourceOptions { wave: self.wave, cu_mode: self.cu_mode, ..options }
    }
}

#[derive(clap::Args)]
pub struct Filter {
    /// Only code for this processor or its generic; a setting such as `:xnack+` leaves out code with the other
    #[arg(long, value_name = "TARGET", value_parser = parse::target)]
    pub target: Option<TargetId>,

    /// Only kernels or functions with this text in their name, mangled or demangled
    #[arg(long = "filter", value_name = "TEXT")]
    text: Option<String>,
}

impl Filter {
    pub fn apply(&self, input: Input) -> Input {
        let filter = self.target.into_iter().fold(host::Filter::new(), host::Filter::with_target);
        Input { filter: self.text.iter().fold(filter, host::Filter::with_text), ..input }
    }
}

#[derive(clap::Args)]
pub struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = parse::count)]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    /// Starts the threads that jobs use, of which this is one. Call it once.
    pub fn start(&self) -> Result<()> {
        Ok(job::threads(self.jobs).use_current_thread().build_global()?)
    }
}

/// The column that names each row's file, unless the input is that one file.
pub struct FileColumn(Option<String>);

impl FileColumn {
    pub fn new(paths: &[PathBuf]) -> FileColumn {
        FileColumn(match paths {
            [path] if !path.is_dir() => Some(path.display().to_string()),
            _ => None,
        })
    }

    pub fn has(&self, file: &str) -> bool {
        self.0.as_deref() != Some(file)
    }

    /// The cell that starts a row about `file`.
    pub fn cell(&self, file: &str) -> String {
        if self.has(file) { escaped(file) + "\t" } else { String::new() }
    }

    /// The cell above that.
    pub fn heading(&self, file: &str) -> &'static str {
        if self.has(file) { "FILE\t" } else { "" }
    }
}
