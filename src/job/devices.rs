//! `devices`: a machine's GPUs.

use std::path::PathBuf;

use super::error::{JobError, Result, refuse};
use super::file::File;
use super::sink::{Listener, Message, Sink};
use crate::Answer;
use crate::host::{Device, Machine, Remark};

/// How the message starts when no GPU is found.
pub(super) const NONE_FOUND: &str = "no AMD GPU is visible";

/// Where a machine's GPUs are learnt from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum MachineSource {
    /// This machine's driver.
    #[default]
    This,
    /// A folder that stands for `/sys`.
    Sysfs(PathBuf),
    /// What `rocminfo` printed.
    Rocminfo(File),
}

impl MachineSource {
    /// Its remarks are notes, but for the one that decides its answer.
    fn read(&self, listener: &mut impl Listener) -> Result<Machine> {
        let machine = match self {
            MachineSource::Rocminfo(file) => Machine::from_rocminfo(&file.read_text()?),
            MachineSource::Sysfs(folder) if folder.is_dir() => Machine::at(folder),
            MachineSource::Sysfs(other) => refuse!("{} is not a folder", other.display()),
            MachineSource::This => Machine::this(),
        };
        let mut others = machine.remarks.iter().filter(|&it| Some(it) != machine.doubt());
        others.try_for_each(|it| listener.tell(Message::note(it)))?;
        Ok(machine)
    }

    /// The devices of a machine that can be judged: all its GPUs are known, and either the runtime
    /// would start or they are those that stop it.
    pub(super) fn to_judge(&self, listener: &mut impl Listener) -> Result<Vec<Device>> {
        let machine = self.read(listener)?;
        match machine.doubt() {
            Some(remark @ Remark::OtherMajor(..)) if !machine.devices.is_empty() => {
                listener.tell(Message::note(remark))?
            }
            Some(remark) => return Err(JobError::new(remark)),
            None => {}
        }
        Ok(machine.devices)
    }
}

/// The GPUs as a program would see them. The answer is whether there is one that it can use.
///
/// # Errors
///
/// If the source cannot be read, or has a GPU that is not known. The sink then has the others.
pub fn devices(source: &MachineSource, sink: &mut impl Sink<Device>) -> Result<Answer> {
    let mut machine = source.read(sink)?;
    let (answer, doubt) = (machine.answer(), machine.doubt().cloned());
    match (answer, doubt) {
        (Answer::No, Some(remark)) => sink.tell(Message::error(remark))?,
        (Answer::No, None) => sink.tell(Message::error(format_args!(
            "{NONE_FOUND}; --rocminfo reads another machine's, and `info` takes a product's name"
        )))?,
        (_, doubt) => {
            sink.take(&mut machine.devices)?;
            doubt.map_or(Ok(()), |remark| Err(JobError::new(remark)))?;
        }
    }
    Ok(answer)
}
