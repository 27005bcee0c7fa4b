//! One GPU.

use std::prelude::rust_2024::*;

use super::overrides::OVERRIDE;
use super::xnack::Xnack;
use crate::{Gpu, PciId, Setting, TargetId};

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
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::summary::as_text"))]
    pub pci: Option<PciId>,
    /// Its number among the machine's GPUs, as `ROCR_VISIBLE_DEVICES` counts them.
    pub number: Option<usize>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) surroundings: Surroundings,
}

/// What a GPU's machine decides for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Surroundings {
    pub(super) node: Option<u32>,
    pub(super) allows_xnack: bool,
    /// Whether the machine has another processor, which a global override would change too.
    pub(super) is_mixed: bool,
    pub(super) reads_overrides: bool,
}

/// The processors that `AMDGPUUsage` lists as APUs. gfx942 is one only as the MI300A, which no other
/// GPU stands beside.
#[rustfmt::skip]
const INTEGRATED: &[Gpu] = &[
    Gpu::GFX700, Gpu::GFX703, Gpu::GFX705, Gpu::GFX801, Gpu::GFX810, Gpu::GFX902, Gpu::GFX909, Gpu::GFX90C,
    Gpu::GFX1013, Gpu::GFX1033, Gpu::GFX1035, Gpu::GFX1036, Gpu::GFX1103, Gpu::GFX1150, Gpu::GFX1151,
    Gpu::GFX1152, Gpu::GFX1153, Gpu::GFX1154, Gpu::GFX1170, Gpu::GFX1171,
];

impl Device {
    /// Whether `HSA_XNACK` chooses its xnack setting. That depends on the driver's `noretry`
    /// parameter and on the machine's other GPUs. A GPU that was only named is taken to be alone,
    /// with the driver's defaults.
    ///
    /// ```
    /// use amdgpu_target::host::Device;
    ///
    /// assert!(Device::find("MI210")?.can_switch_xnack());
    /// assert!(!Device::find("MI100")?.can_switch_xnack());
    /// # Ok::<(), amdgpu_target::host::NameError>(())
    /// ```
    pub fn can_switch_xnack(&self) -> bool {
        self.surroundings.allows_xnack && self.target.xnack() != Setting::Unsupported
    }

    /// The N of its `HSA_OVERRIDE_GFX_VERSION_N`: its place among the CPUs and GPUs that the process
    /// may use.
    pub fn node(&self) -> Option<u32> {
        self.surroundings.node
    }

    /// The variable that makes it appear as another processor, and changes no GPU of another kind.
    /// `None` under WSL, or if that takes a [`node`](Self::node) that is not known.
    pub fn override_variable(&self) -> Option<String> {
        match self.surroundings {
            Surroundings { reads_overrides: false, .. } => None,
            Surroundings { is_mixed: false, .. } => Some(OVERRIDE.to_owned()),
            Surroundings { node, .. } => Some(std::format!("{OVERRIDE}_{}", node?)),
        }
    }

    /// Whether it is the graphics of a CPU.
    pub fn is_integrated(&self) -> bool {
        INTEGRATED.contains(&self.hardware)
    }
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
            surroundings: Surroundings {
                node: None,
                allows_xnack: Xnack::of([(Some(target.gpu()), None)], None).is_allowed,
                is_mixed: false,
                reads_overrides: true,
            },
        }
    }
}
