//! One GPU, and what there is to say about how the GPUs were found.

use std::fmt;
use std::prelude::rust_2024::*;

use crate::{Gpu, PciId, TargetId};

/// A GPU as a program on its machine would see it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Device {
    /// What the runtime chooses code for.
    pub target: TargetId,
    /// The processor of `target`.
    pub gpu: Gpu,
    /// The processor that it really has, which differs under `HSA_OVERRIDE_GFX_VERSION`.
    pub hardware: Gpu,
    /// Its product, or else its chip.
    pub name: Option<String>,
    /// Its PCI ID.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::host::summary::as_text"))]
    pub pci: Option<PciId>,
    /// Its number among the machine's GPUs, as `ROCR_VISIBLE_DEVICES` counts them.
    pub number: Option<usize>,
}

impl From<TargetId> for Device {
    fn from(target: TargetId) -> Device {
        Device {
            target,
            gpu: target.gpu(),
            hardware: target.gpu(),
            name: None,
            pci: None,
            number: None,
        }
    }
}

/// Something that changed which GPUs a program sees, or as what. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// The kernel's compute driver, KFD, is not there.
    NoDriver,
    /// This card is on the PCI bus, at this address, and KFD has no node for it.
    NotInDriver(PciId, String),
    /// The same, but KFD has a hidden node, which may be the card's.
    NotVisible(PciId, String),
    /// KFD has a node of this number that this process may not read.
    HiddenNode(u32),
    /// The node of this number has a `gfx_target_version` that this release does not know.
    UnknownProcessor(u32, u32),
    /// A variable, as `NAME=VALUE`, changes a GPU's target from the first to the second.
    Changed(String, TargetId, TargetId),
    /// A variable, as `NAME=VALUE`, hides the GPU of this number.
    Hidden(String, usize, Gpu),
    /// A variable, as `NAME=VALUE`, has a value that names no processor.
    BadOverride(String),
    /// `HSA_OVERRIDE_GFX_VERSION` is set to nothing.
    EmptyOverride,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Remark::NoDriver => f.write_str(
                "the kernel's compute driver (KFD) is not there: amdgpu is not loaded, or this is Windows or WSL",
            ),
            Remark::NotInDriver(id, address) | Remark::NotVisible(id, address) => {
                let name = id.product().map(|it| std::format!(", {it}")).unwrap_or_default();
                let gpu = id.gpu().map(|it| std::format!(", {it}")).unwrap_or_default();
                write!(f, "the card at {address} ({id}{name}{gpu}) is on the PCI bus, ")?;
                f.write_str(match self {
                    Remark::NotVisible(..) => "and is not in KFD or is a hidden node",
                    _ => "but is not in KFD, so no program can use it",
                })
            }
            Remark::HiddenNode(node) => write!(f, "KFD node {node} is hidden from this process; a container needs its /dev/dri/renderD* and /dev/kfd"),
            Remark::UnknownProcessor(node, version) => {
                write!(f, "KFD node {node} has the gfx_target_version {version}, which no known processor has")
            }
            Remark::Changed(variable, from, to) => write!(f, "{variable} makes {from} appear as {to}"),
            Remark::Hidden(variable, number, gpu) => write!(f, "{variable} hides GPU {number} ({gpu})"),
            Remark::BadOverride(variable) => write!(f, "{variable} names no processor, and the runtime will fail on it"),
            Remark::EmptyOverride => crate::host::identify::IdentifyError::EmptyOverride.fmt(f),
        }
    }
}

crate::by_name::serde_as_text!(Remark);
