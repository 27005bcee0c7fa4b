//! `doctor`, `supports` and `select`: which devices run some code.

use serde::Serialize;

use super::devices::{MachineSource, NONE_FOUND};
use super::error::{Result, refuse};
use super::input::Input;
use super::reading::{CODE, Reading, fail_for};
use super::sink::{Listener, Outcome, Sink};
use crate::host::{Device, Diagnosis, Support};
use crate::summary::{Choice, Coverage, Verdict};
use crate::{Answer, TargetId};

/// The devices that [`doctor`] judges: the `named` ones and those of `machine`. This machine counts only if
/// none is named.
///
/// # Errors
///
/// If there is none, or the machine cannot be judged.
pub fn devices_to_judge(
    named: &[Device],
    machine: &MachineSource,
    listener: &mut impl Listener,
) -> Result<Vec<Device>> {
    let mut devices = named.to_vec();
    if named.is_empty() || !matches!(machine, MachineSource::This) {
        devices.extend(machine.to_judge(listener)?);
    }
    if devices.is_empty() {
        refuse!("{NONE_FOUND}; name one with --device, as in --device 'RX 7800 XT'");
    }
    Ok(devices)
}

/// For each [device](devices_to_judge), whether the input runs on it and what to do if not.
///
/// # Errors
///
/// If there is no device, or a file is damaged.
pub fn doctor(
    input: &Input,
    named: &[Device],
    machine: &MachineSource,
    sink: &mut impl Sink<Diagnosis>,
) -> Result<Answer> {
    let devices = devices_to_judge(named, machine, sink)?;
    let mut found = Reading::new(input)?.whole(|package| package.diagnose(&devices))?;
    let answer = found.answer();
    sink.take(&mut found.answers)?;
    fail_for(&found.damaged, sink).map(|()| answer)
}

/// The processors that run all or part of the input. The answer is whether there is one.
///
/// # Errors
///
/// If a file is damaged.
pub fn supports(input: &Input, sink: &mut impl Sink<Support>) -> Result<Answer> {
    let reading = Reading::new(input)?;
    let mut found = reading.whole(|package| package.support())?;
    let (answer, is_empty) = (found.answer(), found.answers.is_empty());
    sink.take(&mut found.answers)?;
    fail_for(&found.damaged, sink)?;
    match is_empty {
        true => reading.has_no("AMD GPU code that a known processor runs", sink),
        false => Ok(answer),
    }
}

/// What a device loads from one bundle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChoiceRecord {
    /// The bundle's number in its file.
    pub bundle: usize,
    /// What is loaded, and why the rest is not.
    #[serde(flatten)]
    pub choice: Choice,
}

/// What `device` would load from each bundle. The answer is whether it finds all that it needs.
pub fn select(
    input: &Input,
    device: TargetId,
    sink: &mut impl Sink<ChoiceRecord>,
) -> Outcome<Coverage> {
    Outcome::of(|coverage: &mut Coverage| {
        let reading = Reading::new(input)?;
        let damaged = reading.each_bundle(|bundle| {
            let selection = bundle.select(device)?;
            coverage.add(&selection);
            let record = ChoiceRecord { bundle: bundle.index(), choice: Choice::new(&selection) };
            Ok(sink.take(&mut vec![record])?)
        })?;
        fail_for(&damaged, sink)?;
        match coverage.verdict() {
            Verdict::NoGpuCode => reading.has_no(CODE, sink),
            _ => Ok(coverage.answer()),
        }
    })
}
