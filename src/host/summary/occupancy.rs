//! All that there is to say about one kernel's occupancy.

use std::ops::RangeInclusive;
use std::prelude::rust_2024::*;

use crate::host::launch::Launch;
use crate::object::Kernel;
use crate::{Limiter, OccupancyAdvice, ResourceError, Resources, Subtarget, TargetId};

/// How many waves of a kernel fit on a SIMD, and how to fit more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OccupancySummary {
    /// The target that the answer is for.
    pub target: TargetId,
    /// The lanes in a wave.
    pub wave_size: u32,
    /// The descriptor's field for the VGPRs, if they fit in it.
    pub vgpr_blocks: Option<u8>,
    /// The same for the SGPRs.
    pub sgpr_blocks: Option<u8>,
    /// The waves that fit: 0 for a kernel that cannot start.
    pub waves: u8,
    /// The most for any kernel.
    pub max_waves: u8,
    /// What keeps more off the SIMD, or the kernel from starting.
    pub limiter: Limiter,
    /// See [`Subtarget::largest_workgroup`].
    pub largest_workgroup: Option<u32>,
    /// See [`Subtarget::next_wave`].
    pub next: Option<NextWave>,
    /// What [LLVM 22 prints](Subtarget::waves_in_llvm_22), where that is more than fit.
    pub older_compiler_waves: Option<u8>,
    /// Why the kernel cannot start.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::as_text"))]
    pub error: Option<ResourceError>,
    #[cfg_attr(feature = "serde", serde(skip))]
    subtarget: Subtarget,
    #[cfg_attr(feature = "serde", serde(skip))]
    kernel: Resources,
}

/// The most that a kernel may use for more waves to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct NextWave {
    /// The waves that then fit.
    pub waves: u8,
    /// Architectural VGPRs.
    pub vgprs: u16,
    /// Accumulation VGPRs.
    pub agprs: u16,
    /// SGPRs.
    pub sgprs: u16,
    /// Bytes of LDS.
    pub lds: u32,
}

impl NextWave {
    pub(super) fn new(subtarget: &Subtarget, kernel: Resources) -> Option<NextWave> {
        subtarget.next_wave(kernel).map(|cut| NextWave {
            waves: subtarget.waves_of(cut),
            vgprs: cut.vgprs(),
            agprs: cut.agprs(),
            sgprs: cut.sgprs(),
            lds: cut.lds_bytes(),
        })
    }
}

impl OccupancySummary {
    /// Sums up a kernel of a file, launched as `launch` says. `None` for an unknown processor.
    pub fn for_kernel(kernel: &Kernel, launch: &Launch) -> Option<OccupancySummary> {
        let (subtarget, added) = (kernel.subtarget()?, launch.dynamic_lds(kernel.name()));
        Some(OccupancySummary::new(
            &subtarget,
            kernel.deciding_resources(&subtarget, added.unwrap_or(0))?,
        ))
    }

    /// Sums up `kernel` on `subtarget`.
    pub fn new(subtarget: &Subtarget, kernel: Resources) -> OccupancySummary {
        let (occupancy, waves) = (subtarget.occupancy(kernel), subtarget.waves_of(kernel));
        OccupancySummary {
            target: subtarget.target_id(),
            wave_size: subtarget.wave_size().lanes(),
            vgpr_blocks: subtarget
                .vgpr_blocks(subtarget.total_vgprs(kernel.vgprs(), kernel.agprs())),
            sgpr_blocks: subtarget.sgpr_blocks(kernel.sgprs()),
            waves,
            max_waves: subtarget.max_waves_per_simd(),
            limiter: occupancy.map_or_else(|error| error.limiter(), |it| it.limiter()),
            largest_workgroup: subtarget.largest_workgroup(kernel).ok(),
            next: NextWave::new(subtarget, kernel),
            older_compiler_waves: subtarget
                .waves_in_llvm_22(kernel)
                .filter(|&printed| printed > waves),
            error: occupancy.err(),
            subtarget: *subtarget,
            kernel,
        }
    }

    /// What the answer is for.
    pub const fn resources(&self) -> Resources {
        self.kernel
    }

    /// See [`Subtarget::occupancy_advice`].
    pub const fn advice(&self) -> Option<OccupancyAdvice> {
        self.subtarget.occupancy_advice(self.kernel)
    }

    /// The kernel's VGPRs as a [total](Subtarget::total_vgprs), with its AGPRs.
    pub const fn total_vgprs(&self) -> u16 {
        self.subtarget.total_vgprs(self.kernel.vgprs(), self.kernel.agprs())
    }

    /// Each range of VGPR counts that gives this kernel one number of waves, and that number. The
    /// counts are [totals](Subtarget::total_vgprs), with the AGPRs.
    pub fn waves_by_vgprs(&self) -> Vec<(RangeInclusive<u16>, u8)> {
        let waves = |vgprs| self.subtarget.waves_of(self.kernel.with_agprs(0).with_vgprs(vgprs));
        let counts: Vec<u16> = (1..=self.subtarget.addressable_vgprs()).collect();
        let runs = counts.chunk_by(|&a, &b| waves(a) == waves(b));
        runs.map(|run| (run[0]..=run[run.len() - 1], waves(run[0]))).collect()
    }
}
