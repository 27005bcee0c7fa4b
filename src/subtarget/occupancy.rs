//! How many waves of a kernel fit on a SIMD, and what keeps more off it.

use super::residency::least;
use super::{ResourceError, Resources, Subtarget};
use crate::Feature;

/// What keeps one more wave off a SIMD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Limiter {
    /// Nothing that the kernel uses: every wave slot is taken.
    Hardware,
    /// The size of a workgroup, whose waves must fit together and which needs a barrier.
    Workgroup,
    /// LDS.
    Lds,
    /// Vector registers, architectural and accumulation.
    Vgprs,
    /// Scalar registers.
    Sgprs,
}

impl Limiter {
    /// `hardware`, `workgroup`, `lds`, `vgprs` or `sgprs`.
    pub const fn name(self) -> &'static str {
        match self {
            Limiter::Hardware => "hardware",
            Limiter::Workgroup => "workgroup",
            Limiter::Lds => "lds",
            Limiter::Vgprs => "vgprs",
            Limiter::Sgprs => "sgprs",
        }
    }
}

/// How many waves of a kernel fit on a SIMD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Occupancy {
    waves: u8,
    limiter: Limiter,
}

impl Occupancy {
    /// The waves on the busiest SIMD of a compute unit.
    #[inline]
    pub const fn waves(self) -> u8 {
        self.waves
    }

    /// What keeps one more off it. Of several that do, the first in [`Limiter`]'s order, because
    /// a compiler pads registers up to a limit that the workgroup or LDS has set.
    #[inline]
    pub const fn limiter(self) -> Limiter {
        self.limiter
    }

    #[inline]
    const fn limited(self, limiter: Limiter, waves: u8) -> Occupancy {
        if waves < self.waves { Occupancy { waves, limiter } } else { self }
    }
}

impl Subtarget {
    /// How many waves of a kernel fit on a SIMD, and what limits them.
    ///
    /// Workgroups [come whole](Self::workgroups), and SGPRs and LDS count as the hardware hands
    /// them out. So the figure may be lower than [a compiler's](Self::waves_in_llvm_24).
    ///
    /// # Errors
    ///
    /// A wave has more registers than it can address, a workgroup has more LDS or work-items than
    /// it may, or the registers leave no room for one whole workgroup.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Limiter, Resources, Subtarget};
    ///
    /// let vega = Subtarget::new(Gpu::GFX906.into()).unwrap();
    /// let kernel = Resources::new().with_vgprs(40).with_lds_bytes(16384).with_workgroup_size(256);
    /// let occupancy = vega.occupancy(kernel)?;
    /// assert_eq!((occupancy.waves(), occupancy.limiter()), (4, Limiter::Lds));
    ///
    /// assert_eq!(vega.occupancy(kernel.with_vgprs(300)).unwrap_err().max(), 256);
    /// // Registers for one wave on each of four SIMDs, and a workgroup of sixteen.
    /// assert!(vega.occupancy(kernel.with_vgprs(200).with_workgroup_size(1024)).is_err());
    /// # Ok::<(), amdgpu_target::ResourceError>(())
    /// ```
    pub const fn occupancy(&self, kernel: Resources) -> Result<Occupancy, ResourceError> {
        attempt!(self.check_resources(kernel));
        let (slots, room) = (self.max_waves_per_simd(), self.workgroups_with_lds(kernel.lds_bytes));
        let by_vgprs = self.waves_with_vgprs(self.total_vgprs(kernel.vgprs, kernel.agprs));
        let mut occupancy = Occupancy { waves: slots, limiter: Limiter::Hardware }
            .limited(Limiter::Workgroup, self.fill(slots, None, kernel).waves);
        if room.is_some() {
            occupancy = occupancy.limited(Limiter::Lds, self.fill(slots, room, kernel).waves);
        }
        if by_vgprs < slots {
            occupancy = occupancy.limited(Limiter::Vgprs, self.fill(by_vgprs, room, kernel).waves);
        }
        let by_sgprs = self.waves_with_sgprs(self.given_sgprs(kernel));
        if by_sgprs < by_vgprs {
            occupancy = occupancy.limited(Limiter::Sgprs, self.fill(by_sgprs, room, kernel).waves);
        }
        match (occupancy.waves, kernel.workgroup_size) {
            (0, Some(size)) => Err(self.too_many_vgprs(kernel, size)),
            _ => Ok(occupancy),
        }
    }

    /// The [occupancy](Self::occupancy) or, for a kernel that cannot start, 0 and what it has too
    /// much of.
    pub const fn waves_and_limiter(&self, kernel: Resources) -> (u8, Limiter) {
        match self.occupancy(kernel) {
            Ok(occupancy) => (occupancy.waves, occupancy.limiter),
            Err(error) => (0, error.limiter()),
        }
    }

    /// The waves that a SIMD has registers for.
    pub(super) const fn waves_with_registers(&self, kernel: Resources) -> u8 {
        let by_vgprs = self.waves_with_vgprs(self.total_vgprs(kernel.vgprs, kernel.agprs));
        least(by_vgprs as u32, self.waves_with_sgprs(self.given_sgprs(kernel)) as u32) as u8
    }

    /// Where every wave is given the same SGPRs, a kernel that uses fewer gains nothing.
    pub(super) const fn given_sgprs(&self, kernel: Resources) -> u16 {
        let fixed = kernel.sgprs > 0 && self.has(Feature::SGPR_INIT_BUG);
        if fixed { self.sgprs_per_wave() } else { kernel.sgprs }
    }

    /// The most work-items that a workgroup of this kernel can have. All of a workgroup's waves must
    /// be on one compute unit at once, so many registers mean a small one, and a launch with a
    /// larger one fails. The kernel's own size and maximum are ignored.
    ///
    /// # Errors
    ///
    /// A wave has more registers than it can address, or a workgroup more LDS than any can.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Resources, Subtarget};
    ///
    /// let vega = Subtarget::try_from(Gpu::GFX900).unwrap();
    /// assert_eq!(vega.largest_workgroup(Resources::new().with_vgprs(64)), Ok(1024));
    /// assert_eq!(vega.largest_workgroup(Resources::new().with_vgprs(200)), Ok(256));
    /// ```
    pub const fn largest_workgroup(&self, kernel: Resources) -> Result<u32, ResourceError> {
        attempt!(self.check_resources(kernel.with_sizes(None, None)));
        // LDS limits the number of workgroups, not their size.
        let waves = self.waves_with_registers(kernel);
        let size = waves as u32 * self.simds_per_cu() as u32 * self.wave_size().lanes();
        Ok(least(size, self.max_workgroup_size()))
    }
}

crate::by_name::display_name!(Limiter);
