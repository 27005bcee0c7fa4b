//! Limits, register blocks and occupancy.

use core::mem::{MaybeUninit, offset_of};

use amdgpu_target::{Limiter, Resources};

use crate::pointer::{put, read_sized, size, write_grown, write_sized};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// The most that a kernel can have.
#[repr(C)]
pub struct agt_limits {
    pub struct_size: u32,
    /// The lanes in a wave, which the others are for.
    pub wave_size: u32,
    /// Waves on a SIMD.
    pub waves: u32,
    /// Registers of a wave. The VGPRs are the total with the AGPRs.
    pub vgprs: u32,
    pub agprs: u32,
    pub sgprs: u32,
    /// Bytes of LDS, and work-items, in a workgroup.
    pub lds: u32,
    pub workgroup: u32,
}

/// What a kernel uses. A member that is 0 sets no limit.
#[repr(C)]
pub struct agt_resources {
    pub struct_size: u32,
    /// Architectural VGPRs or, with no AGPRs, the total.
    pub vgprs: u32,
    pub agprs: u32,
    /// With VCC, flat scratch and the xnack mask.
    pub sgprs: u32,
    /// Bytes of LDS, and work-items, in a workgroup.
    pub lds: u32,
    pub workgroup: u32,
}

/// What keeps more waves off a SIMD. Later releases may add values.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum agt_limiter {
    AGT_LIMITER_UNKNOWN = 0,
    AGT_LIMITER_HARDWARE = 1,
    AGT_LIMITER_WORKGROUP = 2,
    AGT_LIMITER_LDS = 3,
    AGT_LIMITER_VGPRS = 4,
    AGT_LIMITER_SGPRS = 5,
}

/// How many waves of a kernel fit on a SIMD.
#[repr(C)]
pub struct agt_occupancy {
    pub struct_size: u32,
    /// In whole workgroups. It is 0 for a kernel that uses too much to start, or for one of them to fit.
    pub waves: u32,
    pub limiter: agt_limiter,
    /// The most work-items that a workgroup with these registers can have.
    pub largest_workgroup: u32,
    /// How many fit on a compute unit, or in WGP mode on a pair. It is 0 if they have no size.
    pub workgroups: u32,
    /// The waves that LLVM 24 and LLVM 22 print, or 0 where that is not known.
    pub compiler_waves: u32,
    pub older_compiler_waves: u32,
}

pub fn waves_and_limiter((waves, limiter): (u8, Limiter)) -> (u32, agt_limiter) {
    use agt_limiter::*;
    let limiter = match limiter {
        Limiter::Hardware => AGT_LIMITER_HARDWARE,
        Limiter::Workgroup => AGT_LIMITER_WORKGROUP,
        Limiter::Lds => AGT_LIMITER_LDS,
        Limiter::Vgprs => AGT_LIMITER_VGPRS,
        Limiter::Sgprs => AGT_LIMITER_SGPRS,
        _ => AGT_LIMITER_UNKNOWN,
    };
    (waves.into(), limiter)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_get_limits(
    target: Option<&agt_target>,
    out: *mut agt_limits,
) -> agt_status {
    status(|| {
        let it = subtarget(target)?;
        let limits = agt_limits {
            struct_size: size::<agt_limits>(),
            wave_size: it.wave_size().lanes(),
            waves: it.max_waves_per_simd().into(),
            vgprs: it.addressable_vgprs().into(),
            agprs: it.addressable_agprs().into(),
            sgprs: it.addressable_sgprs().into(),
            lds: it.addressable_lds(),
            workgroup: it.max_workgroup_size(),
        };
        // SAFETY: the header's rules for memory.
        unsafe { write_sized(out, limits) }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_get_occupancy(
    target: Option<&agt_target>,
    kernel: *const agt_resources,
    out: *mut agt_occupancy,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (it, used) = (subtarget(target)?, unsafe { read_sized(kernel) }?);
        let [vgprs, agprs, sgprs] =
            [used.vgprs, used.agprs, used.sgprs].map(|it| it.try_into().unwrap_or(u16::MAX));
        let kernel = Resources::new()
            .with_vgprs(vgprs)
            .with_agprs(agprs)
            .with_sgprs(sgprs)
            .with_lds_bytes(used.lds);
        let kernel =
            if used.workgroup == 0 { kernel } else { kernel.with_workgroup_size(used.workgroup) };
        let (waves, limiter) = waves_and_limiter(it.waves_and_limiter(kernel));
        let occupancy = agt_occupancy {
            struct_size: size::<agt_occupancy>(),
            waves,
            limiter,
            largest_workgroup: it.largest_workgroup(kernel).unwrap_or(0),
            workgroups: it.workgroups(kernel).map_or(0, |it| it.count().into()),
            compiler_waves: it.waves_in_llvm_24(kernel).unwrap_or(0).into(),
            older_compiler_waves: it.waves_in_llvm_22(kernel).unwrap_or(0).into(),
        };
        // SAFETY: as above.
        unsafe { write_grown(out, occupancy, offset_of!(agt_occupancy, workgroups)) }
    })
}

/// The descriptor's field for this total of VGPRs and AGPRs.
#[unsafe(no_mangle)]
pub extern "C" fn agt_vgpr_blocks(
    target: Option<&agt_target>,
    vgprs: u16,
    out: Option<&mut MaybeUninit<u8>>,
) -> agt_status {
    status(|| put(out, subtarget(target)?.vgpr_blocks(vgprs).ok_or(AGT_OUT_OF_RANGE)?))
}

/// The descriptor's field for this many SGPRs, with VCC, flat scratch and the xnack mask.
#[unsafe(no_mangle)]
pub extern "C" fn agt_sgpr_blocks(
    target: Option<&agt_target>,
    sgprs: u16,
    out: Option<&mut MaybeUninit<u8>>,
) -> agt_status {
    status(|| put(out, subtarget(target)?.sgpr_blocks(sgprs).ok_or(AGT_OUT_OF_RANGE)?))
}
