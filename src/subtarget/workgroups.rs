//! Limits on waves, workgroups and image addresses.
//!
//! The figures are those of LLVM's `IsaInfo`. As there, a "compute unit" is what the waves of
//! one workgroup share, which in WGP mode is a pair of them.

use super::{Subtarget, WorkgroupMode};
use crate::{Feature, Generation};

/// Whether an image instruction takes a sampler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ImageSampler {
    /// A load, store or atomic.
    Without,
    /// A sample or gather.
    With,
}

impl Subtarget {
    /// The fewest waves that a kernel can ask to have on a SIMD.
    #[doc(alias = "getMinWavesPerEU")]
    #[inline]
    pub const fn min_waves_per_simd(&self) -> u8 {
        1
    }

    /// The wave slots of a SIMD, which LLVM calls an execution unit.
    #[doc(alias = "getMaxWavesPerEU")]
    #[inline]
    pub const fn max_waves_per_simd(&self) -> u8 {
        self.vgpr_file().max_waves
    }

    #[inline]
    pub(super) const fn can_hold(&self, waves: u8) -> bool {
        self.min_waves_per_simd() <= waves && waves <= self.max_waves_per_simd()
    }

    /// The SIMDs over which the waves of one workgroup are spread.
    #[doc(alias = "getEUsPerCU")]
    #[inline]
    pub const fn simds_per_cu(&self) -> u8 {
        if self.supports_wgp() && self.has(Feature::CUMODE) { 2 } else { 4 }
    }

    /// The fewest work-items in a workgroup.
    #[doc(alias = "getMinFlatWorkGroupSize")]
    #[inline]
    pub const fn min_workgroup_size(&self) -> u32 {
        1
    }

    /// The most work-items in a workgroup.
    #[doc(alias = "getMaxFlatWorkGroupSize")]
    #[inline]
    pub const fn max_workgroup_size(&self) -> u32 {
        1024
    }

    /// The waves in a workgroup of `size` work-items. `None` if no workgroup has that size.
    #[doc(alias = "getWavesPerWorkGroup")]
    #[inline]
    pub const fn waves_per_workgroup(&self, size: u32) -> Option<u8> {
        if size < self.min_workgroup_size() || size > self.max_workgroup_size() {
            return None;
        }
        Some(size.div_ceil(self.wave_size().lanes()) as u8)
    }

    /// The waves that one workgroup of `size` puts on its busiest SIMD. `None` if no workgroup has
    /// that size.
    #[doc(alias = "getWavesPerEUForWorkGroup")]
    #[inline]
    pub const fn waves_per_simd_for_workgroup(&self, size: u32) -> Option<u8> {
        match self.waves_per_workgroup(size) {
            Some(waves) => Some(waves.div_ceil(self.simds_per_cu())),
            None => None,
        }
    }

    /// How many workgroups of `size` a compute unit has wave slots and barriers for. `None` if no
    /// workgroup has that size.
    #[doc(alias = "getMaxWorkGroupsPerCU")]
    #[inline]
    pub const fn max_workgroups_per_cu(&self, size: u32) -> Option<u8> {
        let slots = self.max_waves_per_simd().wrapping_mul(self.simds_per_cu());
        let barriers = 16 * self.cus_per_workgroup() as u8;
        match self.waves_per_workgroup(size) {
            None => None,
            // A lone wave takes no barrier.
            Some(0 | 1) => Some(slots),
            Some(waves) => Some(if slots / waves < barriers { slots / waves } else { barriers }),
        }
    }

    #[inline]
    pub(super) const fn cus_per_workgroup(&self) -> u32 {
        if matches!(self.workgroup_mode(), WorkgroupMode::Wgp) { 2 } else { 1 }
    }

    /// The most address operands of an image instruction that can be in separate registers (NSA).
    /// It is 0 before gfx10.
    #[doc(alias = "getNSAMaxSize")]
    #[inline]
    pub const fn max_nsa_addresses(&self, sampler: ImageSampler) -> u8 {
        match (self.generation(), sampler) {
            (generation, _) if !generation.at_least(Generation::Gfx10) => 0,
            (Generation::Gfx10, _) if self.has(Feature::GFX10_3_INSTS) => 13,
            (Generation::Gfx10 | Generation::Gfx11, _) | (_, ImageSampler::Without) => 5,
            (_, ImageSampler::With) => 4,
        }
    }
}
