//! How many whole workgroups a compute unit holds.
//!
//! A workgroup's waves start together, on one compute unit. On gfx942, 72 VGPRs leave room for 7
//! waves on each of four SIMDs. A workgroup of 1,024 is 16 waves, so of those 28 places only 16 are
//! taken: 4 on a SIMD. Mesa's `max_suitable_waves` and HIP's
//! `hipOccupancyMaxActiveBlocksPerMultiprocessor` count in this way.

use super::{Resources, Subtarget};
use crate::constant::or;

/// The workgroups of a kernel that fit on a compute unit, or in WGP mode on a pair of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Workgroups {
    size: u32,
    count: u8,
    /// On the busiest SIMD.
    pub(crate) waves: u8,
}

impl Workgroups {
    /// The work-items in each.
    pub const fn size(self) -> u32 {
        self.size
    }

    /// How many fit: 0 for a kernel that cannot start.
    pub const fn count(self) -> u8 {
        self.count
    }
}

impl Subtarget {
    /// The workgroups that give a kernel its [occupancy](Self::occupancy). If it has only a
    /// [maximum](Resources::max_workgroup_size), they are of the largest size that gives the most
    /// waves. `None` if it has neither that nor a size.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Resources, Subtarget};
    ///
    /// let mi300 = Subtarget::try_from(Gpu::GFX942).unwrap();
    /// let kernel = Resources::new().with_vgprs(72);
    /// assert_eq!(mi300.workgroups(kernel.with_workgroup_size(1024)).unwrap().count(), 1);
    /// let best = mi300.workgroups(kernel.with_max_workgroup_size(1024)).unwrap();
    /// assert_eq!((best.count(), best.size()), (2, 896));
    /// assert_eq!(mi300.workgroups(kernel), None);
    /// ```
    pub const fn workgroups(&self, kernel: Resources) -> Option<Workgroups> {
        let Some(size) = kernel.largest_size() else { return None };
        Some(match self.check_resources(kernel) {
            Ok(()) => self.resident(kernel),
            Err(_) => Workgroups { size, count: 0, waves: 0 },
        })
    }

    /// The same for a kernel that has been checked, of whatever size.
    pub(super) const fn resident(&self, kernel: Resources) -> Workgroups {
        let room = self.workgroups_with_lds(kernel.lds_bytes);
        self.fill(self.waves_with_registers(kernel), room, kernel)
    }

    /// Fills a compute unit that has `places` for waves on each SIMD, and LDS with `room` for that
    /// many workgroups, if LDS is a limit. Of `kernel`, only the sizes that it allows matter.
    pub(super) const fn fill(
        &self,
        places: u8,
        room: Option<u32>,
        kernel: Resources,
    ) -> Workgroups {
        let (simds, lanes) = (self.simds_per_cu(), self.wave_size().lanes());
        let room = least(or(room, u32::MAX), u8::MAX as u32) as u8;
        let all_places = places.saturating_mul(simds);
        let mut size = or(kernel.largest_size(), self.max_workgroup_size());
        let mut best = Workgroups { size, count: 0, waves: 0 };
        while let Some(each) = self.waves_per_workgroup(size)
            && let Some(by_slots) = self.max_workgroups_per_cu(size)
            && let Some(by_places) = all_places.checked_div(each)
        {
            let count = least(least(by_slots as u32, by_places as u32), room as u32) as u8;
            let waves = count.saturating_mul(each).div_ceil(simds);
            if waves > best.waves {
                best = Workgroups { size, count, waves };
            }
            // Once LDS or every place is used up, smaller workgroups gain nothing.
            if kernel.workgroup_size.is_some() || count == room || waves == places {
                break;
            }
            size = (each as u32).wrapping_sub(1).wrapping_mul(lanes);
        }
        best
    }
}

pub(super) const fn least(a: u32, b: u32) -> u32 {
    if a < b { a } else { b }
}
