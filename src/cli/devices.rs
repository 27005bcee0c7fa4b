//! `devices`: this machine's GPUs.

use std::io;
use std::path::PathBuf;

use crate::host::{Device, Machine, Remark};
use anyhow::{Result, bail, ensure};

use crate::Answer;
use crate::cli::output::{self, Output};
use crate::cli::text::{escaped, joined};
use crate::cli::{input, target};

/// How the message starts when no GPU is found.
pub const NONE_FOUND: &str = "no AMD GPU is visible";

/// List this machine's GPUs as a program would see them, with no ROCm installed
#[derive(clap::Args)]
#[command(after_help = "\
The runtime's variables count, such as HSA_XNACK and HIP_VISIBLE_DEVICES.

Example:
  rocminfo | amdgpu-target devices --rocminfo -")]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

/// Where a machine's GPUs are learnt from.
#[derive(clap::Args)]
pub struct Source {
    /// A folder that stands for /sys
    #[arg(long, value_name = "DIR")]
    sysfs: Option<PathBuf>,

    /// Take the GPUs from what rocminfo printed; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "sysfs")]
    rocminfo: Option<PathBuf>,
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.sysfs.is_some() || self.rocminfo.is_some()
    }

    /// A machine that can be judged: all its GPUs are known, and either the runtime would start or
    /// its devices are those that stop it.
    pub fn machine(&self) -> Result<Machine> {
        let machine = self.read()?;
        match machine.doubt() {
            Some(remark @ Remark::OtherMajor(..)) if !machine.devices.is_empty() => {
                output::note(remark)
            }
            Some(remark) => bail!("{remark}"),
            None => {}
        }
        Ok(machine)
    }

    /// Its remarks go to standard error, but for the one that decides its answer.
    fn read(&self) -> Result<Machine> {
        let machine = match (&self.rocminfo, &self.sysfs) {
            (Some(file), _) => Machine::from_rocminfo(&input::read_text(file)?),
            (None, Some(folder)) => {
                ensure!(folder.is_dir(), "{} is not a folder", folder.display());
                Machine::at(folder)
            }
            (None, None) => Machine::this(),
        };
        let doubt = machine.doubt();
        machine.remarks.iter().filter(|&it| Some(it) != doubt).for_each(output::note);
        Ok(machine)
    }
}

/// The value of `--device`: a GPU's name, or what `rocminfo` printed.
pub fn parse(text: &str) -> Result<Vec<Device>> {
    let pasted = Machine::from_rocminfo(text);
    if pasted.doubt() != Some(&Remark::NotRocminfo) {
        return Ok(pasted.into_devices()?);
    }
    let device = target::parse_device(text)?;
    // Only a generic does not run its own code.
    device.target.runs_on(device.target)?;
    Ok(vec![device])
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let machine = args.source.read()?;
    if machine.answer() != Answer::No && !machine.devices.is_empty() {
        list(&machine.devices, output)?;
    }
    match (machine.answer(), machine.doubt()) {
        (Answer::No, Some(remark)) => output::report(remark),
        (Answer::No, None) => output::report(format_args!(
            "{NONE_FOUND}; --rocminfo reads another machine's, and `info` takes a product's name"
        )),
        (_, Some(remark)) => bail!("{remark}"),
        (_, None) => {}
    }
    Ok(machine.answer())
}

fn list(devices: &[Device], output: &mut Output) -> io::Result<()> {
    if output.is_json() {
        return devices.iter().try_for_each(|device| output.record(device));
    }
    output.table(|table| {
        writeln!(table, "GPU\tTARGET\tPCI\tNAME")?;
        for it in devices {
            let real = if it.hardware == it.gpu {
                String::new()
            } else {
                format!(" (really {})", it.hardware)
            };
            let (number, pci, name) =
                (joined(it.number), joined(it.pci), escaped(&joined(&it.name)));
            writeln!(table, "{number}\t{}{real}\t{pci}\t{name}", it.target)?;
        }
        Ok(())
    })
}
