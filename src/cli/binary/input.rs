//! The `PATH…` of the subcommands that read GPU code, with a progress bar as it is read.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::host::{AssemblyOptions, Binary, OpenBundle, Package, ReadError};
use crate::object::ObjectError;
use anyhow::{Result, bail};

use super::progress::{Printing, Progress};
use crate::cli::embedding;
use crate::cli::output;
use crate::cli::text::escaped;
use crate::{Answer, Subtarget, TargetId};

/// What a file may lack, for [`Input::has_no`].
pub const CODE: &str = "AMD GPU code";
pub const KERNEL: &str = "compiled AMD GPU kernel";
pub const FUNCTION: &str = "compiled AMD GPU code";

/// The help for a `PATH` argument.
pub const PATH_HELP: &str = "Code objects, assembly, bundles, programs, libraries, folders or archives (wheel, zip, tar, .deb, .conda); - is standard input";

/// The help for a `FILE` argument.
pub const FILE_HELP: &str = "A code object, assembly or an offload bundle, or an object, program or library that holds them";

/// The path that stands for standard input, and what records and messages call it.
const STANDARD_INPUT: &str = "-";

#[derive(clap::Args)]
pub struct Paths {
    #[arg(required = true, value_name = "PATH", help = PATH_HELP)]
    paths: Vec<PathBuf>,
}

impl Paths {
    pub fn open(&self, printing: Printing) -> Result<Input> {
        Input::of(&self.paths, printing)
    }
}

pub struct Input {
    package: Package,
    /// The paths, for messages.
    name: String,
    is_one_file: AtomicBool,
    progress: Arc<Progress>,
}

impl Input {
    /// One path, for a subcommand that takes no more.
    pub fn open(path: &Path, printing: Printing) -> Result<Input> {
        Input::of(&[path.to_owned()], printing)
    }

    pub fn of(paths: &[PathBuf], printing: Printing) -> Result<Input> {
        let is_stream = |path: &PathBuf| path == Path::new(STANDARD_INPUT);
        if paths.iter().filter(|path| is_stream(path)).count() > 1 {
            bail!("standard input can be read only once");
        }
        let host = embedding::host();
        let package = paths.iter().fold(Package::new(), |package, path| {
            match host.as_ref().and_then(|host| host.file(path)) {
                Some(bytes) => package.with_bytes(path.display().to_string(), bytes),
                None if is_stream(path) => package.with_stream(STANDARD_INPUT, io::stdin().lock()),
                None => package.with_path(path),
            }
        });
        let progress = Arc::new(Progress::new(package.size(), printing));
        let bar = Arc::clone(&progress);
        Ok(Input {
            package: package.with_progress(move |done| {
                host.as_ref().map_or_else(|| bar.reach(done), |it| it.check_in())
            }),
            name: match paths {
                [path] => path.display().to_string(),
                _ => "the input".to_owned(),
            },
            is_one_file: AtomicBool::new(matches!(paths, [path] if !path.is_dir())),
            progress,
        })
    }

    /// Reads assembly with `options`, and for `target` where a file names none.
    pub fn assembling(self, options: AssemblyOptions, target: Option<TargetId>) -> Input {
        let options = AssemblyOptions { target: target.and_then(Subtarget::new), ..options };
        Input { package: self.package.with_assembly(options), ..self }
    }

    pub fn package(&self) -> &Package {
        &self.package
    }

    /// The path, for messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the input is one file, and no folder or wheel, so that a table need not name it. A
    /// wheel shows itself as its first file is visited.
    pub fn is_one_file(&self) -> bool {
        self.is_one_file.load(Ordering::Relaxed)
    }

    /// The cell that starts a row about `file`, or nothing if there is only one.
    pub fn file_cell(&self, file: &str) -> String {
        if self.is_one_file() { String::new() } else { escaped(file) + "\t" }
    }

    /// Says that the input has nothing to show, which is a "no".
    pub fn has_no(&self, what: &str) -> Answer {
        output::report(format_args!("{} has no {what}", self.name()));
        Answer::No
    }

    pub(super) fn binaries(&self) -> impl Iterator<Item = Result<Binary, ReadError>> {
        self.package.binaries().inspect(|binary| {
            let is_named = binary.as_ref().map_or(true, |it| it.name() == self.name);
            self.is_one_file.fetch_and(is_named, Ordering::Relaxed);
        })
    }

    /// Runs `print` with the progress bar out of its way.
    pub fn hide_progress<T>(&self, print: impl FnOnce() -> T) -> T {
        self.progress.hidden(print)
    }

    /// Takes the progress bar away.
    pub fn finish(&self) {
        self.progress.clear();
    }

    /// Visits each file. A [`ReadError`] ends only its own file, and makes the whole an error once
    /// the others are done. Any other error, such as a full disk, ends the walk.
    pub fn each_file(&self, mut visit: impl FnMut(&Binary) -> Result<()>) -> Result<()> {
        let mut damaged = Vec::new();
        let result = self.binaries().try_for_each(|binary| {
            let visited = binary.map_err(Into::into).and_then(|binary| visit(&binary));
            visited.or_else(|error| error.downcast().map(|damage| damaged.push(damage)))
        });
        self.finish();
        result.and(fail_for(&damaged))
    }

    /// Visits each bundle. An error that is about the file says where.
    pub fn each_bundle(&self, mut visit: impl FnMut(&OpenBundle) -> Result<()>) -> Result<()> {
        self.each_file(|binary| {
            binary.bundles().try_for_each(|bundle| {
                let bundle = bundle?;
                visit(&bundle).map_err(|error| match error.downcast::<ObjectError>() {
                    Ok(damage) => bundle.locate(damage).into(),
                    Err(other) => other,
                })
            })
        })
    }
}

/// Names each damaged file. The last is the error, which gives the exit status.
pub fn fail_for(damaged: &[ReadError]) -> Result<()> {
    let Some((last, others)) = damaged.split_last() else { return Ok(()) };
    others.iter().for_each(output::report);
    Err(last.clone().into())
}
