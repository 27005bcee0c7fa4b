//! `devices`: this machine's GPUs.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use crate::Answer;
use crate::cli::output::Output;
use crate::cli::text::{escaped, joined};
use crate::host::Device;
use crate::job::{self, Collected, MachineSource};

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
    pub fn build(&self) -> MachineSource {
        match (&self.rocminfo, &self.sysfs) {
            (Some(file), _) => MachineSource::Rocminfo(file.into()),
            (None, Some(folder)) => MachineSource::Sysfs(folder.clone()),
            (None, None) => MachineSource::This,
        }
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let mut found = Collected::default();
    let answer = job::devices(&args.source.build(), &mut found);
    output.show(found, list)?;
    Ok(answer?)
}

fn list(devices: Vec<Device>, output: &mut Output) -> io::Result<()> {
    if output.is_json() || devices.is_empty() {
        return output.records(devices);
    }
    output.table(|table| {
        writeln!(table, "GPU\tTARGET\tPCI\tNAME")?;
        for it in &devices {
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
