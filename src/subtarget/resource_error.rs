//! Why a kernel cannot start.

use core::fmt;

use super::{Limiter, Resources, Subtarget};
use crate::constant::or;

/// A kernel uses more than one wave or workgroup can have, so it cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ResourceError {
    limiter: Limiter,
    unit: &'static str,
    used: u32,
    max: u32,
    bound: Bound,
}

/// What kind of limit a [`ResourceError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Bound {
    Most,
    InWorkgroupsOf(u16),
    #[cfg(feature = "assemble")]
    Required,
}

const LDS: &str = "bytes of LDS";
const WORK_ITEMS: &str = "work-items in a workgroup";

impl ResourceError {
    /// For a launch with `used` work-items of a kernel that requires another number.
    #[cfg(feature = "assemble")]
    pub(crate) const fn wrong_size(used: u32, required: u32) -> ResourceError {
        let (limiter, bound) = (Limiter::Workgroup, Bound::Required);
        ResourceError { limiter, unit: WORK_ITEMS, used, max: required, bound }
    }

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
        let ResourceError { unit, used, max, bound, .. } = *self;
        match (used, max, bound) {
            #[cfg(feature = "assemble")]
            (.., Bound::Required) => write!(formatter, "it requires {max} {unit}, not {used}"),
            (.., Bound::InWorkgroupsOf(size)) => write!(
                formatter,
                "{used} {unit} are more than the {max} with which a workgroup of {size} fits"
            ),
            (0, ..) => write!(formatter, "a kernel has 1 to {max} {unit}, not 0"),
            (_, 0, _) => write!(formatter, "this processor has no {unit}"),
            _ => {
                write!(formatter, "{used} {unit} are more than the {max} that a kernel can have")
            }
        }
    }
}

impl core::error::Error for ResourceError {}

impl Subtarget {
    /// Whether each resource, taken alone, is within its limit.
    pub(super) const fn check_resources(&self, kernel: Resources) -> Result<(), ResourceError> {
        let vgprs = self.total_vgprs(kernel.vgprs, kernel.agprs);
        let most = or(kernel.max_workgroup_size, self.max_workgroup_size());
        macro_rules! check {
            ($limiter:ident, $unit:expr, $least:literal, $used:expr, $limit:expr) => {
                let (used, max) = ($used as u32, $limit as u32);
                if used > max || !matches!(used, $least..) {
                    return Err(ResourceError {
                        limiter: Limiter::$limiter,
                        unit: $unit,
                        used,
                        max,
                        bound: Bound::Most,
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
        check!(Lds, LDS, 0, kernel.lds_bytes, self.addressable_lds());
        check!(Workgroup, WORK_ITEMS, 1, most, self.max_workgroup_size());
        check!(Workgroup, WORK_ITEMS, 1, or(kernel.workgroup_size, 1), most);
        Ok(())
    }

    /// For `used` bytes, which are more than a workgroup can address.
    #[cfg(feature = "object")]
    pub(crate) const fn excess_of_lds(&self, used: u32) -> ResourceError {
        let (limiter, max) = (Limiter::Lds, self.addressable_lds());
        ResourceError { limiter, unit: LDS, used, max, bound: Bound::Most }
    }

    /// For a kernel whose workgroup of `size` does not fit on a compute unit. Only VGPRs can cause
    /// that: the most SGPRs leave room for the largest workgroup.
    pub(super) const fn too_many_vgprs(&self, kernel: Resources, size: u32) -> ResourceError {
        let waves = or(self.waves_per_simd_for_workgroup(size), 0);
        ResourceError {
            limiter: Limiter::Vgprs,
            unit: "VGPRs",
            used: self.total_vgprs(kernel.vgprs, kernel.agprs) as u32,
            max: or(self.max_vgprs(waves), 0) as u32,
            bound: Bound::InWorkgroupsOf(size as u16),
        }
    }
}
