//! The files of `--baseline` and `--write-baseline`.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::site::Site;
use crate::Answer;
use crate::analysis::{Baseline, BaselineError, BaselineGate, Report};
use crate::cli::text::escaped;
use crate::cli::{embedding, output, whole_file};

/// The most that a baseline's file may hold.
const MOST_BYTES: usize = 256 << 20;

/// Which errors fail nothing.
pub enum Accepted<'a> {
    None,
    Known(BaselineGate),
    /// All, which are gathered for this file.
    All(Baseline, &'a Path),
}

fn read(path: &Path) -> Result<Vec<u8>> {
    if let Some(bytes) = embedding::host().and_then(|host| host.file(path)) {
        return Ok(bytes.as_ref().to_vec());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn parse(path: &Path) -> Result<Baseline> {
    let bytes = read(path)?;
    within_limit(bytes.len())?;
    Ok(Baseline::parse(str::from_utf8(&bytes).ok().context("it is not UTF-8 text")?)?)
}

fn within_limit(size: usize) -> Result<()> {
    ensure!(size <= MOST_BYTES, "a baseline has at most {} MiB", MOST_BYTES >> 20);
    Ok(())
}

/// With the flag's value forgotten, `--write-baseline *.hsaco` would destroy the first input.
fn ensure_replaceable(path: &Path) -> Result<()> {
    if fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0)
        && let Err(error) = parse(path)
        && !matches!(error.downcast_ref(), Some(BaselineError::Line(_)))
    {
        bail!("{} is not replaced: {error}", path.display());
    }
    Ok(())
}

impl<'a> Accepted<'a> {
    pub fn new(to_read: Option<&Path>, to_write: Option<&'a Path>) -> Result<Accepted<'a>> {
        Ok(match (to_read, to_write) {
            (Some(path), _) => {
                let context = || format!("cannot read the baseline {}", path.display());
                Accepted::Known(parse(path).with_context(context)?.into_gate())
            }
            (_, Some(path)) => {
                ensure_replaceable(path)?;
                Accepted::All(Baseline::new(), path)
            }
            _ => Accepted::None,
        })
    }

    pub fn is_used(&self) -> bool {
        !matches!(self, Accepted::None)
    }

    /// Takes the accepted errors out of `report`, and counts them.
    pub fn take_from(&mut self, site: &Site, report: &mut Report) -> usize {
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
    pub fn abandon(self) {
        if let Accepted::All(_, path) = self {
            output::note(format_args!("{} was not written", path.display()));
        }
    }

    /// Ends a run that read all its input, and gives anything that people should be told.
    pub fn finish(self, answer: Answer) -> Result<Option<String>> {
        Ok(match self {
            Accepted::All(baseline, path) => {
                let text = baseline.to_string();
                within_limit(text.len())?;
                whole_file::write(path, text.as_bytes())?;
                Some(format!("Wrote {}.", escaped(&path.to_string_lossy())))
            }
            Accepted::Known(gate) if answer != Answer::No && gate.unused() > 0 => Some(format!(
                "Accepted faults that were not found: {}. Write the baseline again, or they can come back.",
                gate.unused()
            )),
            _ => None,
        })
    }
}
