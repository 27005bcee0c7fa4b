//! The kernels of a code object.

use core::ffi::c_void;
use core::ptr;

use amdgpu_target::object::{CodeObject, Kernel};

use crate::descriptor::agt_descriptor;
use crate::occupancy::{agt_limiter, waves_and_limiter};
use crate::pointer::{agt_text, items, size, visitor};
use crate::status::*;
use crate::target::agt_target;

/// One kernel. Its name and code lie in the caller's code object.
#[repr(C)]
pub struct agt_kernel {
    pub struct_size: u32,
    /// The lanes in a wave.
    pub wave_size: u32,
    /// Mangled, if it comes from C++.
    pub name: agt_text,
    /// The target in the kernel's wave size, or null if the processor is unknown.
    pub target: *const agt_target,
    pub code: *const u8,
    pub length: usize,
    /// Where its code and its descriptor lie once the code object is loaded at 0.
    pub address: u64,
    pub descriptor_address: u64,
    pub descriptor: agt_descriptor,
    /// Architectural VGPRs, AGPRs, and SGPRs with VCC, flat scratch and the xnack mask.
    pub vgprs: u32,
    pub agprs: u32,
    pub sgprs: u32,
    /// Bytes of LDS for a workgroup, of scratch memory for a work-item, and of arguments.
    pub lds: u32,
    pub scratch: u32,
    pub kernarg: u32,
    /// The work-items that `waves` is for: the required size, or the best that is allowed. It is 0 if
    /// the file does not say.
    pub workgroup: u32,
    /// On a SIMD, if a launch adds no LDS. It is 0 if the kernel cannot start, or the limiter is unknown.
    pub waves: u32,
    pub limiter: agt_limiter,
    /// How many of those workgroups fit on a compute unit, or in WGP mode on a pair.
    pub workgroups: u32,
    /// The most work-items that the kernel allows, or 0 if the file does not say.
    pub max_workgroup: u32,
}

pub type agt_kernel_visitor =
    Option<extern "C" fn(kernel: &agt_kernel, context: *mut c_void) -> bool>;

fn show(kernel: &Kernel, visit: impl Fn(&agt_kernel) -> Outcome) -> Outcome {
    let (code, descriptor, used) =
        (kernel.code()?, kernel.descriptor(), kernel.resources().unwrap_or_default());
    let target = kernel.subtarget().map(agt_target::from);
    let launched = kernel.subtarget().zip(kernel.resources_at_launch(0, None));
    let (waves, limiter) = launched
        .map(|(subtarget, it)| subtarget.waves_and_limiter(it))
        .map_or((0, agt_limiter::AGT_LIMITER_UNKNOWN), waves_and_limiter);
    let workgroups = launched.and_then(|(subtarget, it)| subtarget.workgroups(it));
    let max_workgroup = used.workgroup_size().unwrap_or(0);
    visit(&agt_kernel {
        struct_size: size::<agt_kernel>(),
        wave_size: kernel.wave_size().lanes(),
        name: agt_text::of(kernel.name().as_bytes()),
        target: target.as_ref().map_or(ptr::null(), ptr::from_ref),
        code: code.bytes.as_ptr(),
        length: code.bytes.len(),
        address: code.address,
        descriptor_address: kernel.descriptor_address(),
        descriptor: agt_descriptor { bytes: descriptor.to_bytes() },
        vgprs: used.vgprs().into(),
        agprs: used.agprs().into(),
        sgprs: used.sgprs().into(),
        lds: descriptor.lds_bytes(),
        scratch: descriptor.scratch_bytes(),
        kernarg: descriptor.kernarg_bytes(),
        workgroup: workgroups.map_or(max_workgroup, |it| it.size()),
        waves,
        limiter,
        workgroups: workgroups.map_or(0, |it| it.count().into()),
        max_workgroup,
    })
}

/// Visits each kernel of one code object, such as an agt_choice has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_kernels(
    code: *const u8,
    length: usize,
    visit: agt_kernel_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, visit) = (unsafe { items(code, length) }?, visitor(visit, context)?);
        let object = CodeObject::parse(code)?;
        #[cfg(feature = "hosted")]
        let mut kernels = object.indexed_kernels();
        #[cfg(not(feature = "hosted"))]
        let mut kernels = object.kernels();
        kernels.try_for_each(|kernel| show(&kernel?, &visit))
    })
}
