//! What there is to say about how a machine's GPUs were found.

use std::fmt;
use std::prelude::rust_2024::*;

use crate::{Answer, Doubt, Gpu, PciId, TargetId};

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
    /// An override, as `NAME=VALUE`, is of another major version than the GPU of this
    /// [node](super::device::Device::node).
    OtherMajor(String, u32),
    /// An override, as `NAME=VALUE`, has a version that this release does not know.
    UnknownOverride(String),
    /// A list of GPUs, as `NAME=VALUE`, has an empty item.
    EmptyItem(String),
    /// `HSA_XNACK` is 1, and the driver refuses that because of this GPU.
    XnackRefused(Gpu),
    /// The runtime needs this file of `/dev`, which cannot be opened for this reason.
    CannotOpen(String, String),
    /// `rocminfo` has a GPU of this name, which this release does not know.
    UnknownGpu(String),
    /// `rocminfo` could not open `/dev/kfd`, and printed this line.
    RocminfoRefused(String),
    /// `rocminfo` failed in another way, or left a GPU out, and printed this line.
    RocminfoFailed(String),
    /// `rocminfo`'s output ends early, or has lost names or line ends.
    RocminfoDamaged,
    /// The text is not `rocminfo`'s.
    NotRocminfo,
}

impl Remark {
    /// Whether the list of GPUs stands in spite of it. It is no if the runtime would not start.
    pub fn answer(&self) -> Answer {
        match self {
            Remark::NoDriver
            | Remark::NotInDriver(..)
            | Remark::NotVisible(..)
            | Remark::HiddenNode(_)
            | Remark::Changed(..)
            | Remark::Hidden(..)
            | Remark::XnackRefused(_) => Answer::Yes,
            Remark::BadOverride(_)
            | Remark::OtherMajor(..)
            | Remark::EmptyItem(_)
            | Remark::CannotOpen(..) => Answer::No,
            Remark::UnknownProcessor(..)
            | Remark::UnknownOverride(_)
            | Remark::UnknownGpu(_)
            | Remark::EmptyOverride => Answer::NotKnown(Doubt::Unmodelled),
            Remark::RocminfoRefused(_)
            | Remark::RocminfoFailed(_)
            | Remark::RocminfoDamaged
            | Remark::NotRocminfo => Answer::NotKnown(Doubt::Unreadable),
        }
    }
}

const GET_ACCESS: &str = "join the group that owns it (`sudo usermod -aG render,video $USER`, then log in again), \
    or give a container `--device /dev/kfd --device /dev/dri`";

const LEAVE_OUT: &str = "use a later amdgpu-target, or hide that GPU with ROCR_VISIBLE_DEVICES";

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
                write!(f, "KFD node {node} has the gfx_target_version {version}, which no known processor has; {LEAVE_OUT}")
            }
            Remark::Changed(variable, from, to) => write!(f, "{variable} makes {from} appear as {to}"),
            Remark::Hidden(variable, number, gpu) => write!(f, "{variable} hides GPU {number} ({gpu})"),
            Remark::BadOverride(variable) => write!(f, "{variable} names no processor, so the runtime will not start; unset it, or give three numbers such as 10.3.0"),
            Remark::EmptyOverride => crate::host::identify::IdentifyError::EmptyOverride.fmt(f),
            Remark::OtherMajor(variable, node) => write!(
                f,
                "{variable} is of another generation than the GPU of node {node}, so the runtime will not start, \
                 even if that GPU is hidden; unset it, or set HSA_OVERRIDE_GFX_VERSION_N for the GPU of node N alone"
            ),
            Remark::UnknownOverride(variable) => write!(f, "{variable} names no processor that this release knows"),
            Remark::EmptyItem(variable) => write!(f, "{variable} has an empty item, so the runtime will not start"),
            Remark::XnackRefused(gpu) => write!(f, "HSA_XNACK=1 does nothing: the driver keeps xnack off on this machine because of its {gpu}"),
            Remark::CannotOpen(file, reason) => write!(f, "cannot open {file}: {reason}, so the runtime will not start; {GET_ACCESS}"),
            Remark::UnknownGpu(name) => write!(f, "rocminfo lists the GPU '{name}', which this release does not know; {LEAVE_OUT}"),
            Remark::RocminfoRefused(line) => write!(f, "rocminfo said '{line}'; {GET_ACCESS}"),
            Remark::RocminfoFailed(line) => write!(
                f,
                "rocminfo said '{line}', so it may have left GPUs out; check that the amdgpu driver is loaded, \
                 that you may open /dev/kfd and /dev/dri/renderD*, and that HSA_OVERRIDE_GFX_VERSION is unset"
            ),
            Remark::RocminfoDamaged => f.write_str("rocminfo's output is cut short, or has lost lines or their ends; give all of it, or its lines with `gfx`"),
            Remark::NotRocminfo => f.write_str("the text is not rocminfo's output, which has lines such as `Name: gfx90a`"),
        }
    }
}

crate::by_name::serde_as_text!(Remark);
