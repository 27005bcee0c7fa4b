//! All the GPUs that a program would see.

use std::env;
use std::path::Path;
use std::prelude::rust_2024::*;

use super::device::{Device, Surroundings};
use super::remark::Remark;
use super::variables::Variables;
use super::xnack::Xnack;
use super::{kfd, rocminfo};
use crate::{Answer, Gpu, PciId};

/// The GPUs of one machine.
///
/// ```
/// use amdgpu_target::host::Machine;
///
/// let machine = Machine::this();
/// machine.devices.iter().for_each(|device| println!("{}", device.target));
/// machine.remarks.iter().for_each(|remark| println!("note: {remark}"));
///
/// let pasted = Machine::from_rocminfo("Name: gfx90a\nName: amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-");
/// assert_eq!(pasted.devices[0].target.to_string(), "gfx90a:sramecc+:xnack-");
/// assert!(pasted.answer().is_yes());
///
/// let newer = Machine::from_rocminfo("Name: gfx90a\nName: gfx9999");
/// assert!(newer.devices.len() == 1 && !newer.answer().is_yes());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Machine {
    /// Those that a HIP program sees, in its order. If the runtime would not start, there are only
    /// those that stop it: GPUs that are overridden as another generation, on which no code runs.
    pub devices: Vec<Device>,
    /// Why that may not be what its owner expects.
    pub remarks: Vec<Remark>,
}

impl Machine {
    /// This machine, as this process's environment shows it.
    pub fn this() -> Machine {
        Machine::at("/sys")
    }

    /// The same for the machine whose `/sys` is at `sysfs`.
    pub fn at(sysfs: impl AsRef<Path>) -> Machine {
        Machine::from_sysfs(sysfs, |name| Some(env::var_os(name)?.to_string_lossy().into_owned()))
    }

    /// The machine whose `/sys` is at `sysfs`, for a process whose environment `variable` reads. If
    /// that folder is named `sys` and has a `dev` beside it, the GPUs' files there must open.
    pub fn from_sysfs(
        sysfs: impl AsRef<Path>,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Machine {
        let (sysfs, variables, mut remarks) = (sysfs.as_ref(), Variables(&variable), Vec::new());
        let nodes = kfd::nodes(sysfs, &mut remarks);
        // The driver and the runtime go through every GPU before any is hidden.
        let xnack = Xnack::of(nodes.iter().map(|it| (it.gpu, it.pci)), kfd::noretry(sysfs));
        let overrides =
            Vec::from_iter(nodes.iter().map(|it| variables.overridden(it, &mut remarks)));
        let is_mixed = nodes.iter().any(|it| it.gpu != nodes[0].gpu);

        let mut devices = Vec::new();
        for place in variables.visible(&nodes, &mut remarks) {
            let node = &nodes[place];
            let Some(gpu) = node.gpu else {
                remarks.push(Remark::UnknownProcessor(node.number, node.version));
                continue;
            };
            let own = variables.target(node, gpu, xnack, &mut remarks);
            let target = overrides[place].as_ref().map_or(own, |(variable, other)| {
                let target = variables.target(node, *other, xnack, &mut Vec::new());
                remarks.push(Remark::Changed(variable.clone(), own, target));
                target
            });
            let product = node.pci.and_then(PciId::product).filter(|it| it.gpu() == gpu);
            devices.push(Device {
                hardware: own.gpu(),
                name: product.map(|it| it.to_string()),
                pci: node.pci,
                number: Some(place),
                surroundings: Surroundings {
                    node: Some(node.runtime_number),
                    allows_xnack: xnack.is_allowed,
                    is_mixed,
                    reads_overrides: true,
                },
                ..target.into()
            });
        }
        if remarks.iter().any(|it| it.answer() == Answer::No) {
            let major = |gpu: Gpu| gpu.isa_version().map(|it| it.major);
            devices.retain(|it| major(it.gpu) != major(it.hardware));
            remarks.retain(|it| !matches!(it, Remark::Changed(..)));
        }
        remarks.dedup();
        Machine { devices, remarks }
    }

    /// The machine on which `rocminfo` printed `text`. The lines with `Name:` are enough.
    pub fn from_rocminfo(text: &str) -> Machine {
        let (devices, remarks) = rocminfo::read(text);
        Machine { devices, remarks }
    }

    /// Whether a program would start and find just [`devices`](Self::devices). It is no if it would
    /// find none, and not known if a GPU could not be read. No verdict on the machine is better.
    pub fn answer(&self) -> Answer {
        self.doubt().map_or(Answer::checked(!self.devices.is_empty()), Remark::answer)
    }

    /// The remark that keeps the [`answer`](Self::answer) from being yes, if one does.
    pub fn doubt(&self) -> Option<&Remark> {
        let doubts = self.remarks.iter().filter(|it| !it.answer().is_yes());
        doubts.min_by_key(|it| it.answer() != Answer::No)
    }
}
