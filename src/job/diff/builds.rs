//! Reads two builds, and compares them.

use std::borrow::Cow;
use std::io;
use std::sync::Arc;

use serde::Serialize;

use super::gate;
use crate::Answer;
use crate::host::{Build, Demangler};
use crate::job::error::Result;
use crate::job::input::Input;
use crate::job::reading::names::lossy;
use crate::job::reading::{KERNEL, Reading, fail_for};
use crate::job::sink::{Listener, Message};
use crate::summary::{Comparison, KernelChange, Measure};

/// Two builds side by side.
#[derive(Debug)]
#[non_exhaustive]
pub struct Compared<'a> {
    /// The old build and the new.
    pub builds: [&'a Build<'a>; 2],
    /// What differs.
    pub comparison: Comparison<'a>,
}

/// A kernel that differs between two builds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChangeRecord<'a> {
    /// Its target in the new build, or else in the old.
    pub target: &'a str,
    /// The target that it had, if that was another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_target: Option<&'a str>,
    /// Its name as its file has it.
    pub kernel: Cow<'a, str>,
    /// How it differs.
    #[serde(flatten)]
    pub change: &'a KernelChange<'a>,
    /// Its name for people.
    pub demangled: Arc<str>,
    /// The [diff of its instructions](Build::instruction_diffs), if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<String>,
}

impl Compared<'_> {
    /// The `most` worst changes, the worst first. For `instructions` the builds are read again.
    pub fn records(
        &self,
        most: usize,
        instructions: bool,
    ) -> impl Iterator<Item = ChangeRecord<'_>> {
        let ([old, new], changes) = (self.builds, self.comparison.changes());
        let (changes, mut demangler) = (&changes[..most.min(changes.len())], Demangler::default());
        let mut diffs =
            instructions.then(|| old.instruction_diffs(new, changes)).into_iter().flatten();
        changes.iter().map(move |change| {
            let (target, name) = (change.kernel().target(), change.kernel().name());
            ChangeRecord {
                target,
                old_target: change.old.map(|it| it.target()).filter(|it| *it != target),
                kernel: lossy(name),
                change,
                demangled: Arc::clone(demangler.shared(name)),
                diff: diffs.next(),
            }
        })
    }
}

/// Compares the kernels of two builds, and gives `show` the result.
///
/// The answer is that of the [gate](Comparison::gate) on `fail_on`. With no measure it is whether the
/// comparison [is whole](Comparison::is_whole).
///
/// # Errors
///
/// If a file is damaged. Nothing is shown then, since what is missing would look like a change.
pub fn diff<L: Listener>(
    old: &Input,
    new: &Input,
    fail_on: &[Measure],
    show: impl FnOnce(&Compared, &mut L) -> io::Result<()>,
    listener: &mut L,
) -> Result<Answer> {
    Reading::ensure_one_stream(old.files.iter().chain(&new.files))?;
    let readings = [Reading::new(old)?, Reading::new(new)?];
    // Side by side, so that what only one thread can do of a build leaves no other idle.
    let read =
        |side: usize| readings[side].whole(|all| Build::read(all, &readings[side].input.filter));
    let (old, new) = rayon::join(|| read(0), || read(1));
    let builds @ [old, new] = [&old?, &new?];
    fail_for(&[old.damaged(), new.damaged()].concat(), listener)?;
    if old.kernels().is_empty() && new.kernels().is_empty() {
        let lacked = readings[1].filtered(KERNEL);
        listener.tell(Message::error(format_args!("neither build has a {lacked}")))?;
        return Ok(Answer::No);
    }

    let compared = Compared { builds, comparison: old.compare(new) };
    show(&compared, listener)?;
    readings.iter().try_for_each(Reading::go_on)?;

    let comparison = &compared.comparison;
    let (mut answer, mut messages) =
        (comparison.is_whole(), Vec::from_iter(gate::unpaired(comparison)));
    if !fail_on.is_empty() {
        answer = comparison.gate(fail_on);
        messages.extend(gate::worse(comparison, fail_on));
        let empty = readings.iter().zip(builds).filter(|(_, build)| build.kernels().is_empty());
        messages.extend(empty.map(|(reading, _)| Message::error(reading.lack_of(KERNEL))));
        if let Answer::NotKnown(_) = answer {
            messages.extend(gate::uncompared(comparison, builds, fail_on));
        }
    }
    messages.into_iter().try_for_each(|it| listener.tell(it))?;
    Ok(answer)
}
