//! The occupancy that compilers up to LLVM 22 print, to explain why it is not ours.

use super::{Resources, Subtarget};
use crate::Generation;
use crate::constant::or;

/// The most SGPRs with which LLVM 22 counts 10, 9, 8 and fewer waves; with more than the last, one
/// wave fewer. The steps leave out the trap handler, and from gfx8 are not whole granules.
const STEPS_BEFORE_GFX8: &[u16] = &[48, 56, 64, 72, 80];
const STEPS_FROM_GFX8: &[u16] = &[80, 88, 100];

impl Subtarget {
    /// The occupancy that LLVM 22 prints for a kernel. `None` if the kernel cannot start, or the
    /// processor is newer than that compiler.
    ///
    /// It counts neither the trap handler's SGPRs nor the rounding of LDS, so it may promise more waves
    /// than fit. Use it to explain a compiler's report, and [`occupancy`](Self::occupancy) to size a
    /// launch.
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
        if self.occupancy(kernel).is_err() || self.gpu().is_newer_than_llvm_22() {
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

        // It also takes a gfx6 compute unit to have only what one workgroup can address.
        let is_gfx6 = matches!(self.generation(), Generation::Gfx6);
        let lds = if is_gfx6 { self.addressable_lds() } else { self.lds_per_cu() };
        let by_lds = self.waves_in_workgroups(
            or(lds.checked_div(kernel.lds_bytes), u32::MAX),
            kernel.workgroup_size,
        );

        let by_registers = if by_sgprs < by_vgprs { by_sgprs } else { by_vgprs };
        Some(if by_lds < by_registers { by_lds } else { by_registers })
    }
}
