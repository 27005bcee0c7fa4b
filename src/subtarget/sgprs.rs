//! The scalar register file: its size, its blocks, and how many waves share it.
//!
//! The sizes are those of LLVM's `IsaInfo`. From gfx10 each wave slot has SGPRs of its own.

use super::Subtarget;
use crate::{Feature, Generation};

bitflags::bitflags! {
    /// The special registers that a kernel uses, which are allocated after its numbered SGPRs.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
    pub struct ExtraSgprs: u8 {
        /// `vcc`.
        const VCC = 1;
        /// `flat_scratch`.
        const FLAT_SCRATCH = 1 << 1;
        /// `xnack_mask`, which a kernel needs unless xnack is off or unsupported.
        const XNACK_MASK = 1 << 2;
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for ExtraSgprs {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        defmt::write!(formatter, "ExtraSgprs({=u8:#x})", self.bits())
    }
}

/// With [`Feature::SGPR_INIT_BUG`], every wave must be given exactly this many.
const INIT_BUG_SGPRS: u16 = 96;
/// A trap handler's registers, `ttmp0` and so on, come out of the same file for every wave.
const TRAP_HANDLER_SGPRS: u16 = 16;

impl Subtarget {
    /// The value for gfx6 and gfx7, for gfx8 and gfx9, or for gfx10 and later.
    #[inline]
    pub(super) const fn by_sgpr_era<T: Copy>(&self, [early, middle, late]: [T; 3]) -> T {
        match self.generation() {
            Generation::Gfx6 | Generation::Gfx7 => early,
            Generation::Gfx8 | Generation::Gfx9 => middle,
            _ => late,
        }
    }

    /// The SGPRs of one SIMD, which before gfx10 its waves share.
    #[doc(alias = "getTotalNumSGPRs")]
    #[inline]
    pub const fn sgprs_per_simd(&self) -> u16 {
        self.by_sgpr_era([512, 800, 800])
    }

    /// How many registers `s0`, `s1` and so on a kernel can use.
    #[doc(alias = "getAddressableNumSGPRs")]
    #[inline]
    pub const fn addressable_sgprs(&self) -> u16 {
        if self.has(Feature::SGPR_INIT_BUG) {
            INIT_BUG_SGPRS
        } else {
            self.by_sgpr_era([104, 102, 106])
        }
    }

    /// The most SGPRs that one wave can have, with the [extra](Self::extra_sgprs) ones.
    #[inline]
    pub const fn sgprs_per_wave(&self) -> u16 {
        if self.has(Feature::SGPR_INIT_BUG) {
            INIT_BUG_SGPRS
        } else {
            self.by_sgpr_era([104, 108, 108])
        }
    }

    /// A wave is given SGPRs in multiples of this.
    #[doc(alias = "getSGPRAllocGranule")]
    #[inline]
    pub const fn sgpr_allocation_granule(&self) -> u16 {
        self.by_sgpr_era([8, 16, 106])
    }

    /// The SGPRs in one block of the kernel descriptor's field.
    #[doc(alias = "getSGPREncodingGranule")]
    #[inline]
    pub const fn sgpr_encoding_granule(&self) -> u16 {
        8
    }

    /// The most SGPRs that the dispatcher can fill before a kernel starts.
    #[doc(alias = "getMaxNumUserSGPRs")]
    #[inline]
    pub const fn max_user_sgprs(&self) -> u16 {
        if self.has(Feature::GFX1250_INSTS) { 32 } else { 16 }
    }

    /// The SGPRs to add to a kernel's numbered ones. The pairs have fixed places after those, so
    /// using a later pair reserves the earlier ones too.
    #[doc(alias = "getNumExtraSGPRs")]
    #[inline]
    pub const fn extra_sgprs(&self, used: ExtraSgprs) -> u16 {
        let vcc = if used.contains(ExtraSgprs::VCC) { 2 } else { 0 };
        let flat_scratch = used.contains(ExtraSgprs::FLAT_SCRATCH);
        self.by_sgpr_era([
            if flat_scratch { 4 } else { vcc },
            if flat_scratch || self.has(Feature::ARCHITECTED_FLAT_SCRATCH) {
                6
            } else if used.contains(ExtraSgprs::XNACK_MASK) {
                4
            } else {
                vcc
            },
            vcc,
        ])
    }

    /// The value of the descriptor's SGPR field where it does not depend on the count.
    #[inline]
    pub(crate) const fn fixed_sgpr_blocks(&self) -> Option<u8> {
        if self.generation().at_least(Generation::Gfx10) {
            Some(0)
        } else if self.has(Feature::SGPR_INIT_BUG) {
            Some((INIT_BUG_SGPRS / 8 - 1) as u8)
        } else {
            None
        }
    }

    /// The kernel descriptor's `GRANULATED_WAVEFRONT_SGPR_COUNT` for `sgprs`, the extra ones included.
    ///
    /// It is 0 from gfx10, and always that of 96 SGPRs on gfx802 and gfx805. `None` for more than
    /// [a wave can have](Self::sgprs_per_wave).
    #[doc(alias = "getNumSGPRBlocks")]
    #[inline]
    pub const fn sgpr_blocks(&self, sgprs: u16) -> Option<u8> {
        match self.fixed_sgpr_blocks() {
            _ if sgprs > self.sgprs_per_wave() => None,
            None => Some((sgprs.saturating_sub(1) / self.sgpr_encoding_granule()) as u8),
            fixed => fixed,
        }
    }

    /// How many waves with `sgprs`, the extra ones included, fit on a SIMD: none, for more than a
    /// wave can have.
    ///
    /// Before gfx10 a wave takes its SGPRs rounded up to [a granule](Self::sgpr_allocation_granule),
    /// and 16 more for the trap handler. ROCm always installs one, so they count with or without
    /// [`Feature::TRAP_HANDLER`].
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let mi300 = Subtarget::try_from(Gpu::GFX942).unwrap();
    /// assert_eq!(mi300.waves_with_sgprs(80), 8); // 800 / (80 + 16)
    /// assert_eq!(mi300.waves_with_sgprs(81), 7); // 800 / (96 + 16)
    /// ```
    #[doc(alias = "getOccupancyWithNumSGPRs")]
    #[inline]
    pub const fn waves_with_sgprs(&self, sgprs: u16) -> u8 {
        if sgprs > self.sgprs_per_wave() {
            return 0;
        }
        let slots = self.max_waves_per_simd();
        if self.generation().at_least(Generation::Gfx10) {
            return slots;
        }
        // Before gfx10 the granule is a power of two.
        let allocated = (sgprs.saturating_sub(1) | self.sgpr_allocation_granule().wrapping_sub(1))
            .wrapping_add(1);
        match self.sgprs_per_simd().checked_div(allocated.wrapping_add(TRAP_HANDLER_SGPRS)) {
            Some(waves) if waves < slots as u16 => waves as u8,
            _ => slots,
        }
    }

    /// What each of `waves` can be given from the shared file, but no more than `most`.
    const fn sgpr_share(&self, waves: u16, most: u16) -> u16 {
        let Some(mut share) = self.sgprs_per_simd().checked_div(waves) else { return most };
        if self.has(Feature::TRAP_HANDLER) {
            share = share.saturating_sub(TRAP_HANDLER_SGPRS);
        }
        share &= !self.sgpr_allocation_granule().wrapping_sub(1);
        if share < most && !self.generation().at_least(Generation::Gfx10) { share } else { most }
    }

    /// The most numbered SGPRs that a compiler uses when it aims for `waves` on a SIMD. `None` if
    /// a SIMD cannot hold that many, or for 0.
    ///
    /// As in LLVM, this leaves room for a trap handler only with [`Feature::TRAP_HANDLER`]. For code
    /// that runs under ROCm, turn that on with [`with_features`](Self::with_features), as clang does.
    #[doc(alias = "getMaxNumSGPRs")]
    pub const fn max_sgprs(&self, waves: u8) -> Option<u16> {
        if !self.can_hold(waves) {
            return None;
        }
        Some(self.sgpr_share(waves as u16, self.addressable_sgprs()))
    }

    /// As [`max_sgprs`](Self::max_sgprs), but the whole allocation, which has room for the extra
    /// SGPRs too.
    pub const fn max_allocated_sgprs(&self, waves: u8) -> Option<u16> {
        if !self.can_hold(waves) {
            return None;
        }
        Some(self.sgpr_share(waves as u16, self.by_sgpr_era([104, 112, 108])))
    }

    /// The count to which a compiler pads a kernel's SGPRs to keep more than `waves` off a SIMD, or
    /// 0 where none is needed or none can. `None` if a SIMD cannot hold `waves`, or for 0.
    #[doc(alias = "getMinNumSGPRs")]
    pub const fn min_sgprs(&self, waves: u8) -> Option<u16> {
        if !self.can_hold(waves) {
            None
        } else if waves == self.max_waves_per_simd()
            || self.generation().at_least(Generation::Gfx10)
        {
            Some(0)
        } else {
            let below_limit = self.addressable_sgprs().wrapping_sub(1);
            Some(self.sgpr_share(waves as u16 + 1, below_limit).wrapping_add(1))
        }
    }
}
