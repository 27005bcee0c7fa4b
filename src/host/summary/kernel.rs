//! What one kernel uses.

use std::prelude::rust_2024::*;

use super::occupancy::NextWave;
use super::warning::{self, Warning};
use crate::Limiter;
use crate::host::launch::Launch;
use crate::object::Kernel;

/// What a kernel uses, and how many of its waves fit. A figure is missing where the processor is
/// unknown or the file has no metadata.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct KernelSummary {
    /// Architectural VGPRs.
    pub vgprs: Option<u16>,
    /// Accumulation VGPRs.
    pub agprs: Option<u16>,
    /// SGPRs, with VCC, flat scratch and the xnack mask.
    pub sgprs: Option<u16>,
    /// The bytes of LDS for a workgroup, before any that a launch adds.
    pub lds: u32,
    /// The lanes in a wave.
    pub wave_size: u32,
    /// The waves that fit on a SIMD: 0 for a kernel that uses too much to start.
    pub waves: Option<u8>,
    /// What keeps more off it.
    pub limiter: Option<Limiter>,
    /// The most that it may use for more waves to fit, with the LDS that a launch adds.
    pub next: Option<NextWave>,
    /// The work-items in the workgroup that `waves` is for.
    pub workgroup: Option<u32>,
    /// The bytes of scratch memory for a work-item.
    pub scratch: u32,
    /// How many VGPRs the compiler spilled.
    pub vgpr_spills: Option<u32>,
    /// How many SGPRs the compiler spilled.
    pub sgpr_spills: Option<u32>,
    /// The VGPRs and AGPRs that the descriptor asks for, which decide `waves`.
    pub allocated_vgprs: Option<u16>,
    /// The bytes of LDS that a launch adds, if that is known. `waves` counts them.
    pub dynamic_lds: Option<u32>,
    /// What [LLVM 22 prints](crate::Subtarget::waves_in_llvm_22), where that is more than fit even
    /// before a launch adds LDS.
    pub older_compiler_waves: Option<u8>,
    /// What is wrong or doubtful, the gravest first.
    pub warnings: Vec<Warning>,
}

impl KernelSummary {
    /// Sums up `kernel`, launched as `launch` says. This may read its code, so for many kernels take
    /// them from [`indexed_kernels`](crate::object::CodeObject::indexed_kernels).
    pub fn new(kernel: &Kernel, launch: &Launch) -> KernelSummary {
        let (resources, metadata) = (kernel.resources(), kernel.metadata());
        let dynamic_lds = launch.dynamic_lds(kernel.name());
        let subtarget = kernel.subtarget();
        let deciding = subtarget
            .as_ref()
            .and_then(|it| Some((it, kernel.deciding_resources(it, dynamic_lds.unwrap_or(0))?)));
        let occupancy = deciding.map(|(subtarget, it)| match subtarget.occupancy(it) {
            Ok(occupancy) => (occupancy.waves(), occupancy.limiter()),
            Err(error) => (0, error.limiter()),
        });
        let (waves, limiter) = occupancy.unzip();
        // Hand-written metadata often has the whole allocation, which is more than a wave can name.
        let stated_sgprs = subtarget.and_then(|it| kernel.stated_sgprs(&it));
        KernelSummary {
            vgprs: resources.map(|it| it.vgprs()),
            agprs: resources.map(|it| it.agprs()),
            sgprs: stated_sgprs.or(resources.map(|it| it.sgprs())),
            lds: kernel.descriptor().lds_bytes(),
            wave_size: kernel.wave_size().lanes(),
            waves,
            limiter,
            next: deciding.and_then(|(subtarget, it)| NextWave::new(subtarget, it)),
            workgroup: resources.and_then(|it| it.workgroup_size()),
            scratch: kernel.descriptor().scratch_bytes(),
            vgpr_spills: metadata.map(|it| it.vgpr_spills),
            sgpr_spills: metadata.map(|it| it.sgpr_spills),
            allocated_vgprs: kernel.allocation().map(|it| it.vgprs()),
            dynamic_lds,
            older_compiler_waves: older_compiler_waves(kernel),
            warnings: warning::of(kernel, dynamic_lds),
        }
    }
}

fn older_compiler_waves(kernel: &Kernel) -> Option<u8> {
    let (subtarget, used) = (kernel.subtarget()?, kernel.resources()?);
    let used = used.with_agprs(0).with_vgprs(kernel.allocation()?.vgprs());
    subtarget.waves_in_llvm_22(used).filter(|&printed| printed > subtarget.waves_of(used))
}
