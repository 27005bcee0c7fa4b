//! Scratch memory, and a launch as register values.

use amdgpu_target::launch::{Chip, Scratch};

use crate::launch::{agt_dispatch, agt_launcher, launcher, read_dispatch};
use crate::pointer::{read_sized, size, write_sized};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// What decides the layout of a queue's scratch buffer.
#[repr(C)]
pub struct agt_scratch {
    pub struct_size: u32,
    /// For the whole chip, as its driver reports them. The MI300X has 8 dies, and most chips 1.
    pub compute_units: u32,
    pub shader_engines: u32,
    pub dies: u32,
    /// The most that any kernel needs of those that share the buffer: see agt_launcher's `wave_scratch_bytes`.
    pub wave_bytes: u32,
}

/// # Safety
///
/// The header's rules for memory.
unsafe fn layout(device: Option<&agt_target>, start: *const agt_scratch) -> Outcome<Scratch> {
    // SAFETY: as the caller has promised.
    let it = unsafe { read_sized(start) }?;
    let chip = Chip::new(it.compute_units, it.shader_engines).with_dies(it.dies);
    Ok(Scratch::new(subtarget(device)?, chip, it.wave_bytes)?)
}

/// The layout of a scratch buffer.
#[repr(C)]
pub struct agt_scratch_layout {
    pub struct_size: u32,
    /// For `COMPUTE_TMPRING_SIZE`, or that member of an `amd_queue_t`.
    pub tmpring_size: u32,
    /// The bytes to allocate, at a GPU address that is a multiple of 256.
    pub size: u64,
    /// The buffer resource for the device's wave size, or zeros if no address was given.
    pub descriptor: [u32; 4],
}

/// Lays out a scratch buffer. Ask with an `address` of 0 for its size, and again once it is allocated.
/// It is AGT_UNSUPPORTED on gfx6 and from gfx12.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_get_scratch_layout(
    device: Option<&agt_target>,
    scratch: *const agt_scratch,
    address: u64,
    out: *mut agt_scratch_layout,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let it = unsafe { layout(device, scratch) }?;
        let descriptor = match address {
            0 => [0; 4],
            _ => it.descriptor(address, subtarget(device)?.wave_size())?,
        };
        let (struct_size, tmpring_size) = (size::<agt_scratch_layout>(), it.tmpring_size());
        let value = agt_scratch_layout { struct_size, tmpring_size, size: it.size(), descriptor };
        // SAFETY: as above.
        unsafe { write_sized(out, value) }
    })
}

/// What a driver with no AQL queue writes to start a kernel, besides its grid and its user SGPRs.
#[repr(C)]
pub struct agt_compute_registers {
    pub struct_size: u32,
    /// `COMPUTE_PGM_LO` and `_HI`.
    pub pgm: [u32; 2],
    /// `COMPUTE_PGM_RSRC1` to `3`. The second has the launch's LDS.
    pub pgm_rsrc1: u32,
    pub pgm_rsrc2: u32,
    pub pgm_rsrc3: u32,
    pub tmpring_size: u32,
    /// `COMPUTE_DISPATCH_SCRATCH_BASE_LO` and `_HI`, and the input `private_segment_buffer`.
    pub scratch_base: [u32; 2],
    pub scratch_descriptor: [u32; 4],
    /// Whether each of those applies. One that does not is zero.
    pub has_pgm_rsrc3: bool,
    pub has_scratch_base: bool,
    pub has_scratch_descriptor: bool,
}

/// Gives the registers for a launch on the launcher's `device`. `scratch` describes the buffer at
/// `scratch_address`, and is optional for a kernel that needs none. It is AGT_UNSUPPORTED on gfx6 and from gfx12.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_launcher_registers(
    launcher: Option<&agt_launcher>,
    dispatch: *const agt_dispatch,
    device: Option<&agt_target>,
    scratch: *const agt_scratch,
    scratch_address: u64,
    out: *mut agt_compute_registers,
) -> agt_status {
    status(|| {
        subtarget(device)?;
        // SAFETY: the header's rules for memory.
        let (dispatch, scratch) = unsafe {
            (
                read_dispatch(dispatch)?,
                (!scratch.is_null()).then(|| layout(device, scratch)).transpose()?,
            )
        };
        let scratch = scratch.as_ref().map(|it| (it, scratch_address));
        let it = self::launcher(launcher)?.registers(&dispatch, scratch)?;
        let value = agt_compute_registers {
            struct_size: size::<agt_compute_registers>(),
            pgm: it.pgm,
            pgm_rsrc1: it.pgm_rsrc1,
            pgm_rsrc2: it.pgm_rsrc2,
            pgm_rsrc3: it.pgm_rsrc3.unwrap_or(0),
            tmpring_size: it.tmpring_size,
            scratch_base: it.scratch_base.unwrap_or_default(),
            scratch_descriptor: it.scratch_descriptor.unwrap_or_default(),
            has_pgm_rsrc3: it.pgm_rsrc3.is_some(),
            has_scratch_base: it.scratch_base.is_some(),
            has_scratch_descriptor: it.scratch_descriptor.is_some(),
        };
        // SAFETY: as above.
        unsafe { write_sized(out, value) }
    })
}
