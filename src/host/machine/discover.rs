//! All the GPUs that a program would see.

use std::env;
use std::path::Path;
use std::prelude::rust_2024::*;

use super::device::{Device, Remark};
use super::variables::Variables;
use super::{kfd, rocminfo};
use crate::PciId;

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
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Machine {
    /// Those that a HIP program sees, in its order.
    pub devices: Vec<Device>,
    /// Why that may not be what its owner expects.
    pub remarks: Vec<Remark>,
}

impl Machine {
    /// This machine, as this process's environment shows it.
    pub fn this() -> Machine {
        Machine::from_sysfs("/sys", |name| env::var(name).ok())
    }

    /// The machine whose `/sys` is at `sysfs`, for a process whose environment `variable` reads.
    pub fn from_sysfs(
        sysfs: impl AsRef<Path>,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Machine {
        let (variables, mut remarks) = (Variables(&variable), Vec::new());
        let nodes = kfd::nodes(sysfs.as_ref(), &mut remarks);
        let visible = variables.visible(&nodes, &mut remarks);
        let device = |place: usize| {
            let (node, hardware) = (&nodes[place], nodes[place].gpu?);
            let target = variables.target(node, hardware, &mut remarks);
            let name = node
                .pci
                .and_then(PciId::product)
                .filter(|it| it.gpu() == hardware)
                .map(|it| it.to_string());
            Some(Device { hardware, name, pci: node.pci, number: Some(place), ..target.into() })
        };
        let devices = visible.into_iter().filter_map(device).collect();
        remarks.dedup();
        Machine { devices, remarks }
    }

    /// The machine on which `rocminfo` printed `text`. The lines with `Name:` are enough.
    pub fn from_rocminfo(text: &str) -> Machine {
        Machine { devices: rocminfo::devices(text), remarks: Vec::new() }
    }
}
