//! The files of baselines.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::site::Site;
use super::totals::VerifyTotals;
use crate::analysis::{Baseline, BaselineError, BaselineGate, Report};
use crate::job::error::{JobError, Result, refuse};
use crate::job::file::File;
use crate::job::sink::{Listener, Message};
use crate::job::whole_file::write_file;

/// The most that a baseline's file may hold.
const MOST_BYTES: usize = 256 << 20;

/// Which errors fail nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Accept {
    /// None.
    #[default]
    Nothing,
    /// Those that this [`Baseline`] has.
    Known(File),
    /// All that there are now. If all the input can be read, they are written to this baseline.
    All(PathBuf),
}

pub(super) enum Accepted<'a> {
    None,
    Known(BaselineGate),
    All(Baseline, &'a Path),
}

/// An error of the text is inside.
fn read(file: &File) -> Result<Result<Baseline, BaselineError>> {
    let mut bytes = Vec::new();
    let read = file.open().and_then(|it| it.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    within_limit(read.map_err(JobError::new)?)?;
    str::from_utf8(&bytes).map(Baseline::parse).or_else(|_| refuse!("it is not UTF-8 text"))
}

fn within_limit(size: usize) -> Result<()> {
    if size > MOST_BYTES {
        refuse!("a baseline has at most {} MiB", MOST_BYTES >> 20);
    }
    Ok(())
}

/// With the flag's value forgotten, `--write-baseline *.hsaco` would destroy the first input.
fn ensure_replaceable(path: &Path) -> Result<()> {
    if !fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Ok(());
    }
    let cause = match read(&File::Path(path.to_owned())) {
        Ok(Ok(_) | Err(BaselineError::Line(_))) => return Ok(()),
        Ok(Err(error)) => JobError::new(error),
        Err(error) => error,
    };
    refuse!("{} is not replaced: {cause}", path.display())
}

impl<'a> Accepted<'a> {
    pub(super) fn new(accept: &'a Accept) -> Result<Accepted<'a>> {
        Ok(match accept {
            Accept::Nothing => Accepted::None,
            Accept::Known(file) => match read(file).and_then(|it| it.map_err(JobError::new)) {
                Ok(baseline) => Accepted::Known(baseline.into_gate()),
                Err(error) => refuse!("cannot read the baseline {}: {error}", file.name()),
            },
            Accept::All(path) => {
                ensure_replaceable(path)?;
                Accepted::All(Baseline::new(), path)
            }
        })
    }

    /// Takes the accepted errors out of `report`, and counts them.
    pub(super) fn take_from(&mut self, site: &Site, report: &mut Report) -> usize {
        let (before, name) = (report.findings.len(), site.name_or_empty());
        // The report still has its answer.
        match (self, site.target_id) {
            (Accepted::Known(gate), Some(target)) => _ = gate.accept(target, name, report),
            (Accepted::All(all, _), Some(target)) => _ = all.record(target, name, report),
            _ => {}
        }
        before - report.findings.len()
    }

    /// Ends a run that missed some of its input. Its errors must not replace those of a whole one.
    pub(super) fn abandon(self, listener: &mut impl Listener) -> io::Result<()> {
        let Accepted::All(_, path) = self else { return Ok(()) };
        listener.tell(Message::note(format_args!("{} was not written", path.display())))
    }

    /// Ends a run that read all its input.
    pub(super) fn finish(self, totals: &mut VerifyTotals) -> Result<()> {
        match self {
            Accepted::All(baseline, path) => {
                let text = baseline.to_string();
                within_limit(text.len())?;
                write_file(path, text.as_bytes())?;
                totals.wrote_baseline = true;
            }
            Accepted::Known(gate) => totals.unused_accepted = gate.unused(),
            Accepted::None => {}
        }
        Ok(())
    }
}
