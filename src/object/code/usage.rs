//! What a kernel uses, and how many of its waves fit.
//!
//! A file says it twice. The descriptor is what the hardware obeys, and its register counts are
//! rounded up. The metadata is exact when a compiler wrote it, and often stale when a person did. So
//! the metadata's counts stand only where the descriptor bears them out.

use super::kernel::Kernel;
use crate::{Occupancy, ResourceError, Resources, Subtarget};

/// What a kernel's descriptor and metadata say together.
// Only summaries ask what the metadata stated.
#[cfg_attr(not(feature = "assemble"), allow(dead_code))]
pub(crate) struct Usage {
    pub(crate) subtarget: Subtarget,
    /// Its [resources](Kernel::resources) and its [allocation](Kernel::allocation).
    pub(crate) used: Resources,
    pub(crate) given: Resources,
    /// The metadata's counts, where the descriptor bears them out.
    pub(crate) stated_vgprs: Option<u16>,
    pub(crate) stated_sgprs: Option<u16>,
}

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
        Some(self.usage_on(subtarget).used)
    }

    /// All that its figures follow from. `None` for an unknown processor.
    pub(crate) fn usage(&self) -> Option<Usage> {
        self.subtarget().map(|it| self.usage_on(it))
    }

    fn usage_on(&self, subtarget: Subtarget) -> Usage {
        let (descriptor, header) = (self.descriptor(), self.kernel_code());
        let (asked_vgprs, asked_sgprs) =
            (descriptor.vgprs(&subtarget), descriptor.sgprs(&subtarget));
        let accum_offset = descriptor.accum_offset(&subtarget);
        let stated_vgprs = self.stated_vgprs(&subtarget, asked_vgprs, accum_offset);
        let stated_sgprs = self.stated_sgprs(&subtarget, asked_sgprs);

        let total = stated_vgprs.or(header.map(|header| header.vgprs())).unwrap_or(asked_vgprs);
        let (vgprs, agprs) = self.split(&subtarget, total, accum_offset);
        let sgprs = stated_sgprs.or(header.map(|header| header.sgprs())).or(asked_sgprs);
        // A count that was rounded up to whole blocks may be more than a wave can name.
        let most = subtarget.sgprs_per_wave();
        let given = self.with_registers(asked_vgprs, 0, asked_sgprs.unwrap_or(0).min(most));
        let used =
            given.with_vgprs(vgprs).with_agprs(agprs).with_sgprs(sgprs.unwrap_or(0).min(most));
        Usage { subtarget, used, given, stated_vgprs, stated_sgprs }
    }

    /// What the descriptor has the hardware set aside, which may be more than the code
    /// [uses](Self::resources). The VGPRs are the total with the AGPRs. `None` for an unknown processor.
    pub fn allocation(&self) -> Option<Resources> {
        self.usage().map(|it| it.given)
    }

    fn with_registers(&self, vgprs: u16, agprs: u16, sgprs: u16) -> Resources {
        let registers = Resources::new().with_vgprs(vgprs).with_agprs(agprs).with_sgprs(sgprs);
        let kernel = registers.with_lds_bytes(self.descriptor().lds_bytes());
        let size = self.metadata().and_then(|metadata| metadata.workgroup_size());
        size.map_or(kernel, |size| kernel.with_workgroup_size(size))
    }

    /// The metadata's total of VGPRs and AGPRs, unless it is more than a wave is given, or ends
    /// before the place where the descriptor has the AGPRs start.
    fn stated_vgprs(
        &self,
        subtarget: &Subtarget,
        asked: u16,
        accum_offset: Option<u16>,
    ) -> Option<u16> {
        let total = self.metadata()?.total_vgprs;
        let given = rounded(asked, subtarget.vgpr_allocation_granule());
        let end = rounded(total, subtarget.architectural_vgpr_granule());
        (total <= given && accum_offset.is_none_or(|start| start <= end)).then_some(total)
    }

    /// The metadata's SGPRs, unless they are more than a wave is given.
    fn stated_sgprs(&self, subtarget: &Subtarget, asked: Option<u16>) -> Option<u16> {
        let given =
            asked.map_or(u16::MAX, |asked| rounded(asked, subtarget.sgpr_allocation_granule()));
        Some(self.metadata()?.sgprs).filter(|&sgprs| sgprs <= given)
    }

    /// The VGPRs and the AGPRs in `total`.
    fn split(&self, subtarget: &Subtarget, total: u16, accum_offset: Option<u16>) -> (u16, u16) {
        let stated = self.metadata().map_or(0, |metadata| metadata.agprs);
        let stated = stated.min(total).min(subtarget.addressable_agprs());
        let Some(start) = accum_offset else { return (total, stated) };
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
        self.usage().map(|it| it.subtarget.occupancy(self.deciding(&it, dynamic_lds, None)))
    }

    /// What decides the waves and names their limiter, when a launch adds `dynamic_lds` bytes of LDS
    /// and has this `workgroup` size, if that is known. A size that the kernel requires takes the
    /// place of `workgroup`. `None` for an unknown processor.
    pub fn resources_at_launch(
        &self,
        dynamic_lds: u32,
        workgroup: Option<u32>,
    ) -> Option<Resources> {
        self.usage().map(|it| self.deciding(&it, dynamic_lds, workgroup))
    }

    /// The same, from its `usage`.
    pub(crate) fn deciding(
        &self,
        usage: &Usage,
        dynamic_lds: u32,
        workgroup: Option<u32>,
    ) -> Resources {
        let (subtarget, required) = (&usage.subtarget, self.required_workgroup());
        let most =
            self.metadata().and_then(|it| it.max_workgroup_size).filter(|_| required.is_none());
        let launched = |kernel: Resources| {
            let sized = kernel.with_sizes(required.or(workgroup), most);
            sized.with_lds_bytes(kernel.lds_bytes().saturating_add(dynamic_lds))
        };
        let (used, given) = (launched(usage.used), launched(usage.given));
        // The allocation decides the waves. But a compiler pads it up to any limit that is set
        // already, so at a tie it is what the code uses that names the limiter.
        let fit = |kernel| {
            let workgroups = subtarget.workgroups(kernel);
            (workgroups.map_or_else(|| subtarget.waves_of(kernel), |it| it.waves), workgroups)
        };
        let decided @ (waves, _) = fit(given);
        if waves > 0 && fit(used) == decided { used } else { given }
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
