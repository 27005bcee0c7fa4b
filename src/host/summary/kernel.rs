//! What one kernel uses.

use crate::Limiter;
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
    /// The work-items in the workgroup that `waves` is for.
    pub workgroup: Option<u32>,
    /// The bytes of scratch memory for a work-item.
    pub scratch: u32,
    /// How many VGPRs the compiler spilled.
    pub vgpr_spills: Option<u32>,
    /// How many SGPRs the compiler spilled.
    pub sgpr_spills: Option<u32>,
}

impl KernelSummary {
    /// Sums up `kernel`.
    pub fn new(kernel: &Kernel) -> KernelSummary {
        let (resources, metadata) = (kernel.resources(), kernel.metadata());
        let occupancy = kernel.occupancy().map(|it| (it.waves(), it.limiter())).or_else(|| {
            // A kernel that uses too much cannot start.
            Some((0, kernel.subtarget()?.occupancy(resources?).err()?.limiter()))
        });
        let (waves, limiter) = occupancy.unzip();
        KernelSummary {
            vgprs: resources.map(|it| it.vgprs()),
            agprs: resources.map(|it| it.agprs()),
            sgprs: resources.map(|it| it.sgprs()),
            lds: resources.map_or(kernel.descriptor().lds_bytes(), |it| it.lds_bytes()),
            wave_size: kernel.wave_size().lanes(),
            waves,
            limiter,
            workgroup: resources.and_then(|it| it.workgroup_size()),
            scratch: kernel.descriptor().scratch_bytes(),
            vgpr_spills: metadata.map(|it| it.vgpr_spills),
            sgpr_spills: metadata.map(|it| it.sgpr_spills),
        }
    }
}
