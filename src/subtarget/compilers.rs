//! The occupancy that compilers print, to explain why it is not ours.

use super::residency::least;
use super::{Resources, Subtarget};
use crate::Generation;
use crate::constant::or;

/// The most SGPRs with which LLVM 22 counts 10, 9, 8 and fewer waves; with more than the last, one
/// wave fewer. The steps leave out the trap handler, and from gfx8 are not whole granules.
const STEPS_BEFORE_GFX8: &[u16] = &[48, 56, 64, 72, 80];
const STEPS_FROM_GFX8: &[u16] = &[80, 88, 100];

impl Subtarget {
    /// The occupancy that LLVM 22 prints for a kernel. `None` if it uses more of something than any
    /// kernel can, or the processor is newer than that compiler.
    ///
    /// It is [LLVM 24's](Self::waves_in_llvm_24), but counts neither the trap handler's SGPRs nor the
    /// rounding of LDS. Use it to explain a compiler's report, and [`occupancy`](Self::occupancy) to
    /// size a launch.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Resources, Subtarget};
    ///
    /// let mi300 = Subtarget::try_from(Gpu::GFX942).unwrap();
    /// let kernel = Resources::new().with_sgprs(92);
    /// assert_eq!(mi300.occupancy(kernel).unwrap().waves(), 7);
    /// assert_eq!(mi300.waves_in_llvm_22(kernel), Some(8));
    /// assert_eq!(mi300.waves_in_llvm_22(kernel.with_sgprs(200)), None);
    /// ```
    pub const fn waves_in_llvm_22(&self, kernel: Resources) -> Option<u8> {
        if self.check_resources(kernel).is_err() || self.gpu().is_newer_than_llvm_22() {
            return None;
        }
        let by_vgprs = self.waves_with_vgprs(self.total_vgprs(kernel.vgprs, kernel.agprs));

        let (mut by_sgprs, mut steps): (u8, &[u16]) =
            self.by_sgpr_era([(10, STEPS_BEFORE_GFX8), (10, STEPS_FROM_GFX8), (u8::MAX, &[])]);
        while let [most, rest @ ..] = steps
            && self.given_sgprs(kernel) > *most
        {
            (by_sgprs, steps) = (by_sgprs.wrapping_sub(1), rest);
        }

        let by_registers = least(by_sgprs as u32, by_vgprs as u32) as u8;
        Some(self.printed(by_registers, kernel.lds_bytes, kernel))
    }

    /// The occupancy that LLVM 24 prints for a kernel. `None` if it uses more of something than any
    /// kernel can, and for gfx13, whose register file that compiler has wrong.
    ///
    /// It takes the least of what the registers and the workgroups allow, and does not ask whether
    /// the waves that have registers make whole workgroups. Of a kernel with only a maximum, it is
    /// the figure at that size.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Resources, Subtarget};
    ///
    /// let mi300 = Subtarget::try_from(Gpu::GFX942).unwrap();
    /// let kernel = Resources::new().with_vgprs(72).with_workgroup_size(1024);
    /// assert_eq!(mi300.occupancy(kernel).unwrap().waves(), 4);
    /// assert_eq!(mi300.waves_in_llvm_24(kernel), Some(7));
    /// ```
    pub const fn waves_in_llvm_24(&self, kernel: Resources) -> Option<u8> {
        if self.check_resources(kernel).is_err() || self.generation().at_least(Generation::Gfx13) {
            return None;
        }
        let lds = or(kernel.lds_bytes.checked_next_multiple_of(self.lds_granule()), u32::MAX);
        Some(self.printed(self.waves_with_registers(kernel), lds, kernel))
    }

    /// What both compilers make of their count of waves by registers, and of bytes of LDS.
    const fn printed(&self, by_registers: u8, lds_bytes: u32, kernel: Resources) -> u8 {
        // They take a gfx6 compute unit to have only what one workgroup can address.
        let is_gfx6 = matches!(self.generation(), Generation::Gfx6);
        let lds = if is_gfx6 { self.addressable_lds() } else { self.lds_per_cu() };
        let sized = kernel.with_sizes(kernel.largest_size(), None);
        let by_lds = self.fill(self.max_waves_per_simd(), lds.checked_div(lds_bytes), sized).waves;
        least(by_lds as u32, by_registers as u32) as u8
    }
}
