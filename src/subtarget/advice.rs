//! What to change in a kernel for more of its waves to fit.

use core::fmt;

use super::{Resources, Subtarget};
use crate::constant::or;

/// The least change to a kernel that lets more waves fit. It prints as an instruction to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum OccupancyAdvice {
    /// Use fewer registers or less LDS, in workgroups of another size, or both.
    Change {
        /// The kernel as it is.
        from: Resources,
        /// The most that it may use, and the workgroup size to launch it with.
        to: Resources,
        /// The waves that then fit on a SIMD.
        waves: u8,
    },
    /// Every wave slot is taken already.
    Full,
    /// The processor gives every wave as much as this kernel uses, so using less gains nothing.
    NothingHelps,
}

impl fmt::Display for OccupancyAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = match *self {
            OccupancyAdvice::Change { from, to, .. } => (from, to),
            OccupancyAdvice::Full => return f.write_str("every wave slot is taken"),
            OccupancyAdvice::NothingHelps => {
                return f
                    .write_str("nothing helps: the processor allocates this much to every wave");
            }
        };
        let mut joint = "cut";
        if let Some(size) = to.workgroup_size.filter(|&size| Some(size) != from.workgroup_size) {
            write!(f, "use workgroups of {size}")?;
            joint = " and cut";
        }
        let amounts = [
            ("VGPRs", from.vgprs.into(), to.vgprs.into()),
            ("AGPRs", from.agprs.into(), to.agprs.into()),
            ("SGPRs", from.sgprs.into(), to.sgprs.into()),
            ("LDS bytes", from.lds_bytes, to.lds_bytes),
        ];
        for (name, from, to) in amounts.into_iter().filter(|(_, from, to)| from != to) {
            write!(f, "{joint} {name} from {from} to {to}")?;
            joint = ",";
        }
        Ok(())
    }
}

impl Subtarget {
    /// The kernel with the least cut from its registers and LDS that lets more waves fit.
    ///
    /// On a file that VGPRs and AGPRs share, the architectural ones are cut first. `None` if no such
    /// cut helps, because the hardware or the workgroup's size is the limit, or if the kernel uses
    /// more of something than any can. If its workgroup does not fit, this is the cut with which it does.
    pub const fn next_wave(&self, kernel: Resources) -> Option<Resources> {
        if self.check_resources(kernel).is_err() {
            return None;
        }
        // Start from the least of everything, and give each resource back as far as the gain stays.
        let (vgprs, sgprs) = ((kernel.vgprs > 0) as u16, (kernel.sgprs > 0) as u16);
        let mut cut = Resources { vgprs, agprs: 0, sgprs, lds_bytes: 0, ..kernel };
        let now = self.resident(kernel).waves;
        if now == self.max_waves_per_simd() || self.resident(cut).waves <= now {
            return None;
        }
        macro_rules! give_back {
            ($($field:ident),*) => {$(
                // Most resources need no cut, so the first try is what the kernel has.
                let mut middle = kernel.$field as u32;
                let (mut fits, mut too_much) = (cut.$field as u32, middle.saturating_add(1));
                while too_much.saturating_sub(fits) > 1 {
                    if self.resident(Resources { $field: middle as _, ..cut }).waves > now {
                        fits = middle;
                    } else {
                        too_much = middle;
                    }
                    middle = u32::midpoint(fits, too_much);
                }
                cut.$field = fits as _;
            )*};
        }
        give_back!(agprs, vgprs, sgprs, lds_bytes);
        Some(cut)
    }

    /// How to fit more waves of a kernel: by [a cut](Self::next_wave) if one helps, else with the
    /// nearest workgroup size that does, else with both. `None` if the kernel uses more of
    /// something than any can.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, OccupancyAdvice, Resources, Subtarget};
    ///
    /// let gfx90a = Subtarget::try_from(Gpu::GFX90A).unwrap();
    /// let advice = |vgprs| gfx90a.occupancy_advice(Resources::new().with_vgprs(vgprs));
    /// assert_eq!(advice(84).unwrap().to_string(), "cut VGPRs from 84 to 80");
    /// assert_eq!(advice(64), Some(OccupancyAdvice::Full));
    /// assert_eq!(advice(600), None);
    /// ```
    pub const fn occupancy_advice(&self, kernel: Resources) -> Option<OccupancyAdvice> {
        if self.check_resources(kernel).is_err() {
            return None;
        }
        let now = self.resident(kernel).waves;
        if now == self.max_waves_per_simd() {
            return Some(OccupancyAdvice::Full);
        }
        let better = match self.next_wave(kernel) {
            None => self.resized(kernel, now),
            cut => cut,
        };
        Some(match better {
            Some(to) => OccupancyAdvice::Change { from: kernel, to, waves: self.waves_of(to) },
            None => OccupancyAdvice::NothingHelps,
        })
    }

    /// The kernel in workgroups of the nearest size at which more than `waves` fit. A size that
    /// needs no cut beats any that does.
    const fn resized(&self, kernel: Resources, waves: u8) -> Option<Resources> {
        let own = or(kernel.workgroup_size, 0);
        let lanes = self.wave_size().lanes();
        let (mut best, mut least_cost, mut size) = (None, u32::MAX, lanes);
        while size <= or(kernel.max_workgroup_size, self.max_workgroup_size()) {
            let resized = kernel.with_workgroup_size(size);
            let (changed, penalty) = if self.waves_of(resized) > waves {
                (Some(resized), 0)
            } else {
                (self.next_wave(resized), self.max_workgroup_size().saturating_add(1))
            };
            let cost = size.abs_diff(own).saturating_add(penalty);
            if matches!(changed, Some(changed) if self.waves_of(changed) > waves)
                && cost < least_cost
            {
                (best, least_cost) = (changed, cost);
            }
            size = size.saturating_add(lanes);
        }
        best
    }

    /// Zero if the kernel cannot start.
    pub(crate) const fn waves_of(&self, kernel: Resources) -> u8 {
        if self.check_resources(kernel).is_ok() { self.resident(kernel).waves } else { 0 }
    }
}
