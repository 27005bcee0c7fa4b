//! All that there is to say about one kernel's occupancy.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::object::Kernel;
use crate::object::code::usage::Usage;
use crate::summary::launch::Launch;
use crate::{Limiter, OccupancyAdvice, ResourceError, Resources, Subtarget, TargetId, Workgroups};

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
    /// How many [workgroups](Subtarget::workgroups) fit on a compute unit, if they have a size.
    pub workgroups: Option<u8>,
    /// See [`Subtarget::largest_workgroup`].
    pub largest_workgroup: Option<u32>,
    /// See [`Subtarget::next_wave`].
    pub next: Option<NextWave>,
    /// What [LLVM 24 prints](Subtarget::waves_in_llvm_24), where that is not `waves`.
    pub compiler_waves: Option<u8>,
    /// The same for [LLVM 22](Subtarget::waves_in_llvm_22).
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

/// What decides the waves of `kernel`, and an error if it requires another size than `launch` has.
pub(super) fn launched(
    kernel: &Kernel,
    usage: &Usage,
    launch: &Launch,
) -> (Resources, Option<ResourceError>) {
    let (added, size) = (launch.dynamic_lds(kernel.name()), launch.workgroup_size(kernel));
    let clash = size.zip(kernel.required_workgroup()).filter(|(size, required)| size != required);
    let error = clash.map(|(size, required)| ResourceError::wrong_size(size, required));
    (kernel.deciding(usage, added.unwrap_or(0), size), error)
}

/// What LLVM 24 and LLVM 22 print for a kernel that can start, where that is not the `waves` that fit.
pub(super) fn compilers_waves(
    subtarget: &Subtarget,
    kernel: Resources,
    waves: u8,
) -> [Option<u8>; 2] {
    // Given a range of sizes, a compiler may print more than it does for the largest.
    let is_range = kernel.workgroup_size().is_none() && kernel.max_workgroup_size().is_some();
    let differs = |&printed: &u8| waves > 0 && (printed > waves || printed < waves && !is_range);
    [subtarget.waves_in_llvm_24(kernel), subtarget.waves_in_llvm_22(kernel)]
        .map(|it| it.filter(differs))
}

impl OccupancySummary {
    /// Sums up a kernel of a file, launched as `launch` says. `None` for an unknown processor.
    pub fn for_kernel(kernel: &Kernel, launch: &Launch) -> Option<OccupancySummary> {
        let usage = kernel.usage()?;
        let (resources, error) = launched(kernel, &usage, launch);
        let summary = OccupancySummary::new(&usage.subtarget, resources);
        Some(match error {
            None => summary,
            Some(wrong_size) => OccupancySummary {
                waves: 0,
                workgroups: Some(0),
                limiter: wrong_size.limiter(),
                next: None,
                compiler_waves: None,
                older_compiler_waves: None,
                error,
                ..summary
            },
        })
    }

    /// Sums up `kernel` on `subtarget`.
    pub fn new(subtarget: &Subtarget, kernel: Resources) -> OccupancySummary {
        let (waves, limiter) = subtarget.waves_and_limiter(kernel);
        let [compiler_waves, older_compiler_waves] = compilers_waves(subtarget, kernel, waves);
        OccupancySummary {
            target: subtarget.target_id(),
            wave_size: subtarget.wave_size().lanes(),
            vgpr_blocks: subtarget
                .vgpr_blocks(subtarget.total_vgprs(kernel.vgprs(), kernel.agprs())),
            sgpr_blocks: subtarget.sgpr_blocks(kernel.sgprs()),
            waves,
            max_waves: subtarget.max_waves_per_simd(),
            limiter,
            workgroups: subtarget.workgroups(kernel).map(Workgroups::count),
            largest_workgroup: subtarget.largest_workgroup(kernel).ok(),
            next: NextWave::new(subtarget, kernel),
            compiler_waves,
            older_compiler_waves,
            error: subtarget.occupancy(kernel).err(),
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
