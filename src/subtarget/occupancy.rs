//! How many waves of a kernel fit on a SIMD, and what keeps more off it.

use crate::constant::or;
use core::fmt;

use super::{Resources, Subtarget};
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
    /// The waves on a SIMD: what a compiler reports as `Occupancy`.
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

/// A kernel uses more than one wave or workgroup can have, so it cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ResourceError {
    limiter: Limiter,
    unit: &'static str,
    used: u32,
    max: u32,
}

impl ResourceError {
    /// The resource.
    pub const fn limiter(&self) -> Limiter {
        self.limiter
    }

    /// How much of it the kernel uses.
    pub const fn used(&self) -> u32 {
        self.used
    }

    /// The most that it can use.
    pub const fn max(&self) -> u32 {
        self.max
    }
}

impl fmt::Display for ResourceError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ResourceError { unit, used, max, .. } = *self;
        match (used, max) {
            (0, _) => write!(formatter, "a kernel has 1 to {max} {unit}, not 0"),
            (_, 0) => write!(formatter, "this processor has no {unit}"),
            _ => {
                write!(formatter, "{used} {unit} are more than the {max} that a kernel can have")
            }
        }
    }
}

impl core::error::Error for ResourceError {}

impl Subtarget {
    /// How many waves of a kernel fit on a SIMD, and what limits them.
    ///
    /// SGPRs and LDS count as the hardware hands them out, so the figure may be lower than
    /// [an older compiler's](Self::waves_in_llvm_22).
    ///
    /// Like LLVM's, the figure does not say that the waves of one whole workgroup fit together.
    /// Before a launch, ask [`largest_workgroup`](Self::largest_workgroup).
    ///
    /// # Errors
    ///
    /// A wave has more registers than it can address, or a workgroup has more LDS or work-items
    /// than any can.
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
    /// # Ok::<(), amdgpu_target::ResourceError>(())
    /// ```
    pub const fn occupancy(&self, kernel: Resources) -> Result<Occupancy, ResourceError> {
        attempt!(self.check_resources(kernel));
        let (size, room) = (kernel.workgroup_size, self.workgroups_with_lds(kernel.lds_bytes));
        let by_workgroups = self
            .every_slot()
            .limited(Limiter::Workgroup, self.waves_in_workgroups(u32::MAX, size))
            .limited(Limiter::Lds, self.waves_in_workgroups(or(room, u32::MAX), size));
        Ok(self.limited_by_registers(by_workgroups, kernel))
    }

    const fn check_resources(&self, kernel: Resources) -> Result<(), ResourceError> {
        let vgprs = self.total_vgprs(kernel.vgprs, kernel.agprs);
        let size = if let Some(size) = kernel.workgroup_size { size } else { 1 };
        macro_rules! check {
            ($limiter:ident, $unit:literal, $least:literal, $used:expr, $limit:expr) => {
                let (used, max) = ($used as u32, $limit as u32);
                if used > max || !matches!(used, $least..) {
                    return Err(ResourceError {
                        limiter: Limiter::$limiter,
                        unit: $unit,
                        used,
                        max,
                    });
                }
            };
        }
        check!(Vgprs, "AGPRs", 0, kernel.agprs, self.addressable_agprs());
        if kernel.agprs > 0 {
            check!(Vgprs, "VGPRs", 0, kernel.vgprs, self.addressable_architectural_vgprs());
        }
        check!(Vgprs, "VGPRs", 0, vgprs, self.addressable_vgprs());
        check!(Sgprs, "SGPRs", 0, kernel.sgprs, self.sgprs_per_wave());
        check!(Lds, "bytes of LDS", 0, kernel.lds_bytes, self.addressable_lds());
        check!(Workgroup, "work-items in a workgroup", 1, size, self.max_workgroup_size());
        Ok(())
    }

    const fn every_slot(&self) -> Occupancy {
        Occupancy { waves: self.max_waves_per_simd(), limiter: Limiter::Hardware }
    }

    const fn limited_by_registers(&self, occupancy: Occupancy, kernel: Resources) -> Occupancy {
        let vgprs = self.total_vgprs(kernel.vgprs, kernel.agprs);
        occupancy
            .limited(Limiter::Vgprs, self.waves_with_vgprs(vgprs))
            .limited(Limiter::Sgprs, self.waves_with_sgprs(self.given_sgprs(kernel)))
    }

    /// Where every wave is given the same SGPRs, a kernel that uses fewer gains nothing.
    pub(super) const fn given_sgprs(&self, kernel: Resources) -> u16 {
        let fixed = kernel.sgprs > 0 && self.has(Feature::SGPR_INIT_BUG);
        if fixed { self.sgprs_per_wave() } else { kernel.sgprs }
    }

    /// The most work-items that a workgroup of this kernel can have. All of a workgroup's waves must
    /// be on one compute unit at once, so many registers mean a small one, and a launch with a
    /// larger one fails. The kernel's own [`workgroup_size`](Resources::workgroup_size) is ignored.
    ///
    /// # Errors
    ///
    /// As for [`occupancy`](Self::occupancy).
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Resources, Subtarget};
    ///
    /// let vega = Subtarget::try_from(Gpu::GFX900).unwrap();
    /// assert_eq!(vega.largest_workgroup(Resources::new().with_vgprs(64)), Ok(1024));
    /// assert_eq!(vega.largest_workgroup(Resources::new().with_vgprs(200)), Ok(256));
    /// ```
    pub const fn largest_workgroup(&self, kernel: Resources) -> Result<u32, ResourceError> {
        attempt!(self.check_resources(Resources { workgroup_size: None, ..kernel }));
        // LDS limits the number of workgroups, not their size.
        let waves = self.limited_by_registers(self.every_slot(), kernel).waves;
        let size = waves as u32 * self.simds_per_cu() as u32 * self.wave_size().lanes();
        Ok(if size < self.max_workgroup_size() { size } else { self.max_workgroup_size() })
    }

    /// The waves on the busiest SIMD once a compute unit holds all the workgroups that it can, if
    /// its LDS has `room` for that many. With no `size`, it is that of the best size.
    pub(super) const fn waves_in_workgroups(&self, room: u32, size: Option<u32>) -> u8 {
        let by_lds = if room < u8::MAX as u32 { room as u8 } else { u8::MAX };
        let lanes = self.wave_size().lanes();
        let (mut size, last) = match size {
            Some(size) => (size, size),
            None => (lanes, self.max_workgroup_size()),
        };
        let (mut most, slots) = (0, self.max_waves_per_simd().saturating_mul(self.simds_per_cu()));
        while size <= last
            && most < slots
            && let Some(each) = self.waves_per_workgroup(size)
            && let Some(by_slots) = self.max_workgroups_per_cu(size)
        {
            let waves = each.saturating_mul(if by_lds < by_slots { by_lds } else { by_slots });
            most = if waves > most { waves } else { most };
            size = size.wrapping_add(lanes);
        }
        most.div_ceil(self.simds_per_cu())
    }
}

crate::by_name::display_name!(Limiter);
