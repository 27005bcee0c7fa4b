//! The vector register file: its size, its blocks, and how many waves share it.
//!
//! The sizes are those of LLVM's `IsaInfo`. gfx13's file is that of LLVM's main branch, which
//! corrects LLVM 24's 1,536 registers to 1,024.

use core::num::NonZeroU16;

use super::{DynamicVgprs, Subtarget};
use crate::feature::FeatureSet;
use crate::{Feature, Generation, WaveSize};

/// A SIMD's vector registers, counted in registers of the subtarget's wave size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct VgprFile {
    /// What all its waves share: at most 1,536.
    pub(crate) total: u16,
    /// What one wave can have: at most 1,024, never more than `total`.
    pub(crate) addressable: u16,
    /// A wave gets a multiple of this: 4, 8, 12, 16, 24 or 32.
    pub(crate) granule: NonZeroU16,
    /// The descriptor counts blocks of `1 << block_shift`: 4, 8 or 16.
    pub(crate) block_shift: u8,
    /// The SIMD's wave slots: at most 20.
    pub(crate) max_waves: u8,
}

/// In dynamic mode a wave holds at most this many blocks.
const DYNAMIC_BLOCKS: u16 = 8;

impl VgprFile {
    pub(super) const fn new(
        features: &FeatureSet,
        generation: Generation,
        wave_size: WaveSize,
        dynamic: DynamicVgprs,
    ) -> VgprFile {
        let unified = features.contains(Feature::GFX90A_INSTS);
        // As wave64 sees them. Wave32's registers are half as wide, so it has twice as many.
        let (total, granule, max_waves): (u16, u16, u8) = if unified {
            (512, 8, 8)
        } else if !generation.at_least(Generation::Gfx10) {
            (256, 4, 10)
        } else if features.contains(Feature::ALLOCATE1_5XVGPRS) {
            (768, 12, 16)
        } else if features.contains(Feature::GFX10_3_INSTS) {
            (512, 8, 16)
        } else {
            (512, 4, 20)
        };
        let doubling = matches!(wave_size, WaveSize::Wave32) as u8;
        let large = unified || features.contains(Feature::ADDRESSABLE_VGPRS_1024);
        let (granule, addressable) = match dynamic.block_size() {
            Some(block) => (block, block.wrapping_mul(DYNAMIC_BLOCKS)),
            None if large => (granule << doubling, total << doubling),
            None => (granule << doubling, 256),
        };
        VgprFile {
            total: total << doubling,
            addressable,
            granule: NonZeroU16::MIN.saturating_add(granule.wrapping_sub(1)),
            block_shift: 2 + large as u8 + doubling,
            max_waves,
        }
    }

    /// How many granules a wave with `vgprs` takes. Even a wave with none takes one.
    #[inline]
    const fn granules(self, vgprs: u16) -> NonZeroU16 {
        NonZeroU16::MIN.saturating_add(vgprs.saturating_sub(1) / self.granule.get())
    }

    /// An equal share of the file for each of `waves`, rounded down to a granule. It may be more
    /// than a wave can address.
    #[inline]
    const fn share(self, waves: u16) -> u16 {
        match self.total.checked_div(waves) {
            Some(share) => share.wrapping_sub(share % self.granule.get()),
            None => self.total,
        }
    }
}

impl Subtarget {
    #[inline]
    pub(crate) const fn vgpr_file(&self) -> VgprFile {
        self.shape.vgprs
    }

    /// The VGPRs of one SIMD, which its waves share.
    #[doc(alias = "IsaInfo::getTotalNumVGPRs")]
    #[inline]
    pub const fn vgprs_per_simd(&self) -> u16 {
        self.vgpr_file().total
    }

    /// The most VGPRs that one wave can have, with its AGPRs where the two share a file.
    #[doc(alias = "getAddressableNumVGPRs")]
    #[inline]
    pub const fn addressable_vgprs(&self) -> u16 {
        self.vgpr_file().addressable
    }

    /// How many registers `v0`, `v1` and so on an instruction can name.
    #[doc(alias = "getAddressableNumArchVGPRs")]
    #[inline]
    pub const fn addressable_architectural_vgprs(&self) -> u16 {
        if self.has(Feature::ADDRESSABLE_VGPRS_1024) { self.vgprs_per_simd() } else { 256 }
    }

    /// How many registers `a0`, `a1` and so on an instruction can name.
    #[inline]
    pub const fn addressable_agprs(&self) -> u16 {
        if self.has(Feature::MAI_INSTS) { 256 } else { 0 }
    }

    /// A wave is given VGPRs in multiples of this.
    #[doc(alias = "getVGPRAllocGranule")]
    #[inline]
    pub const fn vgpr_allocation_granule(&self) -> u16 {
        self.vgpr_file().granule.get()
    }

    /// The VGPRs in one block of the kernel descriptor's field.
    #[doc(alias = "getVGPREncodingGranule")]
    #[inline]
    pub const fn vgpr_encoding_granule(&self) -> u16 {
        1u16.wrapping_shl(self.vgpr_file().block_shift as u32)
    }

    /// Where AGPRs share the file, they start at a multiple of this.
    #[doc(alias = "getArchVGPRAllocGranule")]
    #[inline]
    pub const fn architectural_vgpr_granule(&self) -> u16 {
        4
    }

    /// What a wave with these VGPRs and AGPRs takes from the file: what `vgprs` means in the other
    /// methods. From gfx90a the AGPRs follow the VGPRs in one file; gfx908 has a second file for them.
    ///
    /// For the size of the file, LLVM's other `getTotalNumVGPRs`, see [`Self::vgprs_per_simd`].
    #[doc(alias = "getTotalNumVGPRs")]
    #[inline]
    pub const fn total_vgprs(&self, architectural: u16, accumulation: u16) -> u16 {
        if accumulation > 0 && self.has(Feature::GFX90A_INSTS) {
            match architectural.checked_next_multiple_of(self.architectural_vgpr_granule()) {
                Some(start) => start.saturating_add(accumulation),
                None => u16::MAX,
            }
        } else if accumulation > architectural {
            accumulation
        } else {
            architectural
        }
    }

    /// The kernel descriptor's `GRANULATED_WORKITEM_VGPR_COUNT`. `None` for more than a wave can have.
    #[doc(alias = "getEncodedNumVGPRBlocks")]
    #[inline]
    pub const fn vgpr_blocks(&self, vgprs: u16) -> Option<u8> {
        let file = self.vgpr_file();
        if vgprs > file.addressable {
            return None;
        }
        Some(vgprs.saturating_sub(1).wrapping_shr(file.block_shift as u32) as u8)
    }

    /// The allocation granules that a wave is given. `None` for more VGPRs than it can have.
    #[doc(alias = "getAllocatedNumVGPRBlocks")]
    #[inline]
    pub const fn allocated_vgpr_granules(&self, vgprs: u16) -> Option<u8> {
        let file = self.vgpr_file();
        if vgprs > file.addressable { None } else { Some(file.granules(vgprs).get() as u8) }
    }

    /// How many waves with `vgprs` fit on a SIMD: none, for more than a wave can have.
    #[doc(alias = "getNumWavesPerEUWithNumVGPRs")]
    #[inline]
    pub const fn waves_with_vgprs(&self, vgprs: u16) -> u8 {
        let file = self.vgpr_file();
        if vgprs > file.addressable {
            return 0;
        }
        let waves = file.total / file.granule.get() / file.granules(vgprs).get();
        if waves < file.max_waves as u16 { waves as u8 } else { file.max_waves }
    }

    /// The most VGPRs with which `waves` fit on a SIMD. `None` if it cannot hold that many, or for 0.
    #[doc(alias = "getMaxNumVGPRs")]
    #[inline]
    pub const fn max_vgprs(&self, waves: u8) -> Option<u16> {
        if !self.can_hold(waves) {
            return None;
        }
        let file = self.vgpr_file();
        let share = file.share(waves as u16);
        Some(if share < file.addressable { share } else { file.addressable })
    }

    /// The count to which a compiler pads a kernel's VGPRs to keep more than `waves` off a SIMD, or
    /// 0 if VGPRs do not set that many apart from the most. `None` if it cannot hold `waves`, or for 0.
    #[doc(alias = "getMinNumVGPRs")]
    pub const fn min_vgprs(&self, waves: u8) -> Option<u16> {
        if !self.can_hold(waves) {
            return None;
        }
        let file = self.vgpr_file();
        // Even a wave that has all that it can address leaves room for this many.
        let fewest = self.waves_with_vgprs(file.addressable);
        let waves = if waves < fewest { fewest } else { waves } as u16;
        let share = file.share(waves);
        if share == file.share(file.max_waves as u16) {
            return Some(0);
        }
        let next = file.share(waves.wrapping_add(1));
        let step_down = if next < share { next } else { share.wrapping_sub(file.granule.get()) };
        Some(if step_down < file.addressable {
            step_down.wrapping_add(1)
        } else {
            file.addressable
        })
    }
}
