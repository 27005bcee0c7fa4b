//! What a kernel uses, and how many of its waves fit.
//!
//! A file says it twice. The descriptor is what the hardware obeys, and its register counts are
//! rounded up. The metadata is exact when a compiler wrote it, and often stale when a person did. So
//! the metadata's counts stand only where the descriptor bears them out.

use super::kernel::Kernel;
use crate::{Occupancy, ResourceError, Resources, Subtarget};

impl<'a> Kernel<'a> {
    /// What the kernel uses, in workgroups of [the size](crate::object::KernelMetadata::workgroup_size)
    /// that its metadata gives. LDS is the descriptor's. So are the registers, rounded up, where the
    /// metadata is missing or contradicts it. `None` for an unknown processor with no metadata.
    ///
    /// A file holds only the total of VGPRs and AGPRs, and where the AGPRs start. So beside AGPRs, the
    /// count of VGPRs is rounded up to a multiple of 4, and on gfx908 is the larger of the two.
    pub fn resources(&self) -> Option<Resources> {
        let Some(subtarget) = self.subtarget() else {
            let metadata = self.metadata()?;
            let vgprs = metadata.total_vgprs.saturating_sub(metadata.agprs);
            return Some(self.with_registers(vgprs, metadata.agprs, metadata.sgprs));
        };
        let (descriptor, header) = (self.descriptor(), self.kernel_code());
        let total = self.stated_vgprs(&subtarget).or(header.map(|header| header.vgprs()));
        let (vgprs, agprs) = self.split(&subtarget, total.unwrap_or(descriptor.vgprs(&subtarget)));
        let sgprs = self.stated_sgprs(&subtarget).or(header.map(|header| header.sgprs()));
        let sgprs = sgprs.or(descriptor.sgprs(&subtarget)).unwrap_or(0);
        // A count that was rounded up to whole blocks may be more than a wave can name.
        Some(self.with_registers(vgprs, agprs, sgprs.min(subtarget.sgprs_per_wave())))
    }

    /// What the descriptor has the hardware set aside, which may be more than the code
    /// [uses](Self::resources). The VGPRs are the total with the AGPRs. `None` for an unknown processor.
    pub fn allocation(&self) -> Option<Resources> {
        let (subtarget, descriptor) = (self.subtarget()?, self.descriptor());
        let sgprs = descriptor.sgprs(&subtarget).unwrap_or(0).min(subtarget.sgprs_per_wave());
        Some(self.with_registers(descriptor.vgprs(&subtarget), 0, sgprs))
    }

    fn with_registers(&self, vgprs: u16, agprs: u16, sgprs: u16) -> Resources {
        let registers = Resources::new().with_vgprs(vgprs).with_agprs(agprs).with_sgprs(sgprs);
        let kernel = registers.with_lds_bytes(self.descriptor().lds_bytes());
        let size = self.metadata().and_then(|metadata| metadata.workgroup_size());
        size.map_or(kernel, |size| kernel.with_workgroup_size(size))
    }

    /// The metadata's total of VGPRs and AGPRs, unless it is more than a wave is given, or ends
    /// before the place where the descriptor has the AGPRs start.
    pub(crate) fn stated_vgprs(&self, subtarget: &Subtarget) -> Option<u16> {
        let (total, descriptor) = (self.metadata()?.total_vgprs, self.descriptor());
        let given = rounded(descriptor.vgprs(subtarget), subtarget.vgpr_allocation_granule());
        let end = rounded(total, subtarget.architectural_vgpr_granule());
        (total <= given && descriptor.accum_offset(subtarget).is_none_or(|start| start <= end))
            .then_some(total)
    }

    /// The metadata's SGPRs, unless they are more than a wave is given.
    pub(crate) fn stated_sgprs(&self, subtarget: &Subtarget) -> Option<u16> {
        let asked = self.descriptor().sgprs(subtarget);
        let given =
            asked.map_or(u16::MAX, |asked| rounded(asked, subtarget.sgpr_allocation_granule()));
        Some(self.metadata()?.sgprs).filter(|&sgprs| sgprs <= given)
    }

    /// The VGPRs and the AGPRs in `total`.
    fn split(&self, subtarget: &Subtarget, total: u16) -> (u16, u16) {
        let stated = self.metadata().map_or(0, |metadata| metadata.agprs);
        let stated = stated.min(total).min(subtarget.addressable_agprs());
        let Some(start) = self.descriptor().accum_offset(subtarget) else { return (total, stated) };
        let before = total.saturating_sub(stated);
        if rounded(before, subtarget.architectural_vgpr_granule()) == start {
            return (before, stated);
        }
        (total.min(start), total.saturating_sub(start).min(subtarget.addressable_agprs()))
    }

    /// How many waves fit on a SIMD, and what limits them, if a launch adds no LDS. They are for the
    /// workgroup size that the kernel requires, or else the best of those that it allows.
    ///
    /// `None` for an unknown processor, or for a kernel that uses too much to start:
    /// [`occupancy_at_launch`](Self::occupancy_at_launch) then says what.
    pub fn occupancy(&self) -> Option<Occupancy> {
        self.occupancy_at_launch(0)?.ok()
    }

    /// How many waves fit when a launch adds `dynamic_lds` bytes of LDS to the descriptor's, or why
    /// the kernel cannot start. `None` for an unknown processor.
    pub fn occupancy_at_launch(
        &self,
        dynamic_lds: u32,
    ) -> Option<Result<Occupancy, ResourceError>> {
        Some(self.subtarget()?.occupancy(self.resources_at_launch(dynamic_lds, None)?))
    }

    /// What decides the waves and names their limiter, when a launch adds `dynamic_lds` bytes of LDS
    /// and has this `workgroup` size, if that is known. A size that the kernel requires takes the
    /// place of `workgroup`. `None` for an unknown processor.
    pub fn resources_at_launch(
        &self,
        dynamic_lds: u32,
        workgroup: Option<u32>,
    ) -> Option<Resources> {
        let (subtarget, required) = (self.subtarget()?, self.required_workgroup());
        let most =
            self.metadata().and_then(|it| it.max_workgroup_size).filter(|_| required.is_none());
        let launched = |kernel: Resources| {
            let sized = kernel.with_sizes(required.or(workgroup), most);
            sized.with_lds_bytes(kernel.lds_bytes().saturating_add(dynamic_lds))
        };
        let (used, given) = (launched(self.resources()?), launched(self.allocation()?));
        // The allocation decides the waves. But a compiler pads it up to any limit that is set
        // already, so at a tie it is what the code uses that names the limiter.
        let fit = |kernel| (subtarget.waves_of(kernel), subtarget.workgroups(kernel));
        let decided @ (waves, _) = fit(given);
        Some(if waves > 0 && fit(used) == decided { used } else { given })
    }

    /// The only number of work-items that the kernel may be launched with.
    pub(crate) fn required_workgroup(&self) -> Option<u32> {
        self.metadata().filter(|it| it.required_workgroup_size.is_some())?.workgroup_size()
    }
}

/// Up to a whole number of granules, and at least one.
fn rounded(count: u16, granule: u16) -> u16 {
    count.max(1).checked_next_multiple_of(granule).unwrap_or(u16::MAX)
}
