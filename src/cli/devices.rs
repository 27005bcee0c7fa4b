//! `devices`: this machine's GPUs.

use std::env;
use std::path::PathBuf;

use crate::host::Machine;
use anyhow::{Result, ensure};

use crate::Answer;
use crate::cli::input;
use crate::cli::output::{self, Output};
use crate::cli::text::{escaped, joined};

/// How the message starts when no GPU is found.
pub const NONE_FOUND: &str = "no AMD GPU is visible";

/// List this machine's GPUs as a program would see them, with no ROCm installed
#[derive(clap::Args)]
#[command(after_help = "\
HSA_OVERRIDE_GFX_VERSION, HSA_XNACK and the *_VISIBLE_DEVICES variables are honoured.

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

    /// Its remarks go to standard error.
    pub fn machine(&self) -> Result<Machine> {
        let machine = match (&self.rocminfo, &self.sysfs) {
            (Some(file), _) => Machine::from_rocminfo(&input::read_text(file)?),
            (None, Some(folder)) => {
                ensure!(folder.is_dir(), "{} is not a folder", folder.display());
                Machine::from_sysfs(folder, |name| env::var(name).ok())
            }
            (None, None) => Machine::this(),
        };
        machine.remarks.iter().for_each(output::note);
        Ok(machine)
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let devices = args.source.machine()?.devices;
    if devices.is_empty() {
        output::report(format_args!(
            "{NONE_FOUND}; --rocminfo reads another machine's, and `info` takes a product's name"
        ));
        return Ok(Answer::No);
    }
    if output.is_json() {
        devices.iter().try_for_each(|device| output.record(device))?;
        return Ok(Answer::Yes);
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
        Ok(Answer::Yes)
    })
}
