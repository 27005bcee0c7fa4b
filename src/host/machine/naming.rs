//! A GPU by any name that its owner may know it by.

use std::fmt;
use std::prelude::rust_2024::*;

use super::device::Device;
use super::discover::Machine;
use super::remark::Remark;
use crate::{Gpu, PciId, Product, TargetId, TargetListError};

/// Why some text names no one GPU.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameError {
    /// It is no target, product, code name or known PCI ID.
    Unknown(TargetListError),
    /// It may mean each of these processors, which have these names.
    Ambiguous(Vec<(Gpu, Vec<String>)>),
    /// It is `native` or a machine, which shows no GPU.
    NoGpu,
    /// The same, but this keeps its GPUs from being known or used.
    Machine(Remark),
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NameError::Unknown(error) => error.kind().fmt(f),
            NameError::NoGpu => f.write_str("this machine shows no AMD GPU"),
            NameError::Machine(remark) => remark.fmt(f),
            NameError::Ambiguous(candidates) => {
                let each = candidates.iter().map(|(gpu, names)| match names.join(", ") {
                    names if names.is_empty() => gpu.to_string(),
                    names => std::format!("{gpu} ({names})"),
                });
                write!(f, "it is ambiguous, and may be {}", Vec::from_iter(each).join(" or "))
            }
        }
    }
}

impl std::error::Error for NameError {}

/// The first of `devices`, if they all have one processor.
fn only(devices: Vec<Device>) -> Option<Result<Device, NameError>> {
    let mut candidates: Vec<(Gpu, Vec<String>)> = Vec::new();
    for Device { gpu, name, .. } in &devices {
        match candidates.iter_mut().find(|(known, _)| known == gpu) {
            Some((_, names)) => names.extend(name.clone().filter(|name| !names.contains(name))),
            None => candidates.push((*gpu, name.iter().cloned().collect())),
        }
    }
    let first = devices.into_iter().next()?;
    Some(match &candidates[..] {
        [(_, names)] => Ok(Device { name: first.name.filter(|_| names.len() == 1), ..first }),
        _ => Err(NameError::Ambiguous(candidates)),
    })
}

fn sold_as(product: Product) -> Device {
    Device { name: Some(product.to_string()), ..TargetId::new(product.gpu()).into() }
}

impl Machine {
    /// Its GPUs, if the [`answer`](Self::answer) is yes.
    ///
    /// # Errors
    ///
    /// Why it is not.
    pub fn into_devices(self) -> Result<Vec<Device>, NameError> {
        match self.doubt() {
            Some(remark) => Err(NameError::Machine(remark.clone())),
            None if self.devices.is_empty() => Err(NameError::NoGpu),
            None => Ok(self.devices),
        }
    }
}

impl Device {
    /// The GPU with this PCI ID. `None` if the ID is not known.
    pub fn from_pci(id: PciId) -> Option<Result<Device, NameError>> {
        let known = id.gpu().map(|gpu| Device {
            name: id.product().map(|it| it.to_string()),
            ..TargetId::new(gpu).into()
        });
        let found = known.map(Ok).or_else(|| only(id.products().map(sold_as).collect()))?;
        Some(found.map(|device| Device { pci: Some(id), ..device }))
    }

    /// Reads a [target](TargetId::parse_lenient), a [product or code name](Product::find), a
    /// [PCI ID](PciId::parse), or `native` for this machine's GPU. Settings may follow a name.
    ///
    /// ```
    /// use amdgpu_target::host::Device;
    ///
    /// let target = |text| Device::find(text).map(|device| device.target.to_string());
    /// assert_eq!(target("Radeon RX 7800 XT").unwrap(), "gfx1101");
    /// assert_eq!(target("mi300x:xnack+").unwrap(), "gfx942:xnack+");
    /// assert!(target("840M").unwrap_err().to_string().contains("gfx1152 (Radeon 840M) or gfx1153"));
    /// ```
    ///
    /// # Errors
    ///
    /// It names no GPU, or several with different processors.
    pub fn find(text: &str) -> Result<Device, NameError> {
        let unknown = match TargetId::parse_lenient(text) {
            Ok(target) => return Ok(target.into()),
            Err(error) => NameError::Unknown(error),
        };
        let text = text.trim().to_ascii_lowercase();
        if text == "native" {
            return only(Machine::this().into_devices()?).unwrap_or(Err(NameError::NoGpu));
        }
        let start = [":xnack", ":sramecc"].iter().filter_map(|it| text.find(it)).min();
        let (name, settings) = text.split_at(start.unwrap_or(text.len()));
        let by_name = || only(Product::find(name).map(sold_as).collect());
        let by_id = || Device::from_pci(PciId::parse(name)?);
        // A line of `lspci` has both, and its ID says more. Four digits alone are sooner a model.
        let found = match name.contains(':') {
            true => by_id().or_else(by_name),
            false => by_name().or_else(by_id),
        };
        let device = found.unwrap_or(Err(unknown))?;
        let target = TargetId::parse_lenient(&std::format!("{}{settings}", device.gpu));
        Ok(Device { target: target.map_err(NameError::Unknown)?, ..device })
    }
}
