//! An input that is being read.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::names::Names;
use crate::host::{AssemblyOptions, Filter, OpenBundle, Package, ReadError};
use crate::job::error::{JobError, Result, refuse};
use crate::job::file::File;
use crate::job::input::Input;
use crate::job::sink::{Listener, Message};
use crate::{Answer, Subtarget};

/// What an input may lack.
pub(crate) const CODE: &str = "AMD GPU code";
pub(crate) const KERNEL: &str = "compiled AMD GPU kernel";
pub(crate) const FUNCTION: &str = "compiled AMD GPU code";

pub(crate) struct Reading<'a> {
    pub(crate) input: &'a Input,
    package: Package,
    pub(crate) names: Arc<Names>,
}

struct Held(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

impl<'a> Reading<'a> {
    /// Assembly is read only where it is named.
    pub(crate) fn new(input: &'a Input) -> Result<Reading<'a>> {
        Reading::of(input, false)
    }

    /// Assembly is also read where it is [found](AssemblyOptions::reads_found).
    pub(crate) fn with_found_assembly(input: &'a Input) -> Result<Reading<'a>> {
        Reading::of(input, true)
    }

    fn of(input: &'a Input, reads_found: bool) -> Result<Reading<'a>> {
        if input.files.is_empty() {
            refuse!("a file is required");
        }
        Reading::ensure_one_stream(&input.files)?;
        let package = input.files.iter().fold(Package::new(), |package, file| match file {
            File::Path(path) => package.with_path(path),
            File::StandardInput => package.with_stream(file.name(), io::stdin().lock()),
            File::Bytes(name, bytes) => package.with_bytes(name, Held(Arc::clone(bytes))),
        });
        let mut package = package.with_cancel(&input.cancel).with_assembly(AssemblyOptions {
            assembler: input.source.assembler(),
            target: input.filter.target().and_then(Subtarget::new),
            folders: input.source.folders.clone(),
            reads_found,
        });
        if let Some(report) = input.progress.clone() {
            let size = package.size();
            package = package.with_progress(move |done| report(done, size));
        }
        Ok(Reading { input, package, names: Arc::default() })
    }

    pub(crate) fn ensure_one_stream<'f>(files: impl IntoIterator<Item = &'f File>) -> Result<()> {
        if files.into_iter().filter(|it| matches!(it, File::StandardInput)).count() > 1 {
            refuse!("standard input can be read only once");
        }
        Ok(())
    }

    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        match &self.input.files[..] {
            [file] => file.name().into(),
            _ => "the input".to_owned(),
        }
    }

    /// What to call a `thing` that has been through the filter.
    pub(crate) fn filtered(&self, thing: &str) -> String {
        let is_set = self.input.filter != Filter::new();
        format!("{thing}{}", if is_set { " that matches" } else { "" })
    }

    /// Such as `a.so has no AMD GPU code`.
    pub(crate) fn lack_of(&self, thing: &str) -> String {
        format!("{} has no {}", self.name(), self.filtered(thing))
    }

    /// Says that it has nothing to show, which is a no.
    pub(crate) fn has_no(&self, thing: &str, listener: &mut impl Listener) -> Result<Answer> {
        listener.tell(Message::error(self.lack_of(thing)))?;
        Ok(Answer::No)
    }

    pub(crate) fn go_on(&self) -> Result<()> {
        if self.input.cancel.load(Ordering::Relaxed) { Err(JobError::Cancelled) } else { Ok(()) }
    }

    /// What `read` makes of the package. One that is cancelled leaves out the rest of its files, so
    /// every way through it must go through this.
    pub(crate) fn whole<'b, T>(&'b self, read: impl FnOnce(&'b Package) -> T) -> Result<T> {
        let found = read(&self.package);
        self.go_on().map(|()| found)
    }

    /// Visits each bundle, and gives the damage. That ends only its own file, and any other error,
    /// such as a full disk, ends the walk.
    pub(crate) fn each_bundle(
        &self,
        mut visit: impl FnMut(&OpenBundle) -> Result<()>,
    ) -> Result<Vec<ReadError>> {
        self.whole(|package| {
            let mut damaged = Vec::new();
            for binary in package.binaries() {
                let visited = binary.map_err(JobError::Read).and_then(|binary| {
                    binary.bundles().try_for_each(|it| self.go_on().and_then(|()| visit(&it?)))
                });
                match visited {
                    Err(JobError::Read(damage)) => damaged.push(damage),
                    other => other?,
                }
            }
            Ok(damaged)
        })?
    }
}

/// Names each damaged file. The last is the error.
pub(crate) fn fail_for(damaged: &[ReadError], listener: &mut impl Listener) -> Result<()> {
    let Some((last, others)) = damaged.split_last() else { return Ok(()) };
    others.iter().try_for_each(|it| listener.tell(Message::error(it)))?;
    Err(last.clone().into())
}
