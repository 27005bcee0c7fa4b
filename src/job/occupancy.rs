//! `occupancy`: how many waves of a kernel fit.

use super::error::{JobError, Result};
use crate::{DynamicVgprs, Resources, Subtarget, WaveSize, WorkgroupMode};

/// What a kernel uses, and the mode that it runs in. A resource that is left out sets no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OccupancyOptions {
    /// Architectural VGPRs or, without `agprs`, the total.
    pub vgprs: Option<u16>,
    /// Accumulation VGPRs.
    pub agprs: Option<u16>,
    /// SGPRs, with VCC, flat scratch and the xnack mask.
    pub sgprs: Option<u16>,
    /// Bytes of LDS for a workgroup.
    pub lds: Option<u32>,
    /// Work-items in a workgroup.
    pub workgroup: Option<u32>,
    /// The wave size, if it is not the processor's default.
    pub wave: Option<WaveSize>,
    /// Whether a workgroup stays on one compute unit.
    pub cu_mode: bool,
    /// Whether VGPRs are allocated as the wave runs.
    pub dynamic_vgprs: Option<DynamicVgprs>,
}

/// What [`OccupancySummary::new`](crate::summary::OccupancySummary::new) takes for such a kernel. For
/// the waves alone, [`Subtarget::waves_and_limiter`] is faster.
///
/// # Errors
///
/// If the processor lacks the mode.
#[inline]
pub fn occupancy(
    mut subtarget: Subtarget,
    options: &OccupancyOptions,
) -> Result<(Subtarget, Resources)> {
    let gpu = subtarget.gpu();
    let lacks = |what: &dyn std::fmt::Display| JobError::new(format_args!("{gpu} has no {what}"));
    if let Some(size) = options.wave {
        subtarget = subtarget.with_wave_size(size).ok_or_else(|| lacks(&size))?;
    }
    if options.cu_mode {
        let in_mode = subtarget.with_workgroup_mode(WorkgroupMode::Cu);
        subtarget = in_mode.ok_or_else(|| lacks(&"CU mode"))?;
    }
    let subtarget = (subtarget.with_dynamic_vgprs(options.dynamic_vgprs.unwrap_or_default()))
        .ok_or_else(|| lacks(&format_args!("dynamic VGPRs in {}", subtarget.wave_size())))?;
    let kernel = Resources::new()
        .with_vgprs(options.vgprs.unwrap_or(0))
        .with_agprs(options.agprs.unwrap_or(0))
        .with_sgprs(options.sgprs.unwrap_or(0))
        .with_lds_bytes(options.lds.unwrap_or(0));
    Ok((subtarget, options.workgroup.map_or(kernel, |size| kernel.with_workgroup_size(size))))
}
