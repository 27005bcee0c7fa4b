//! Kernel descriptors.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use amdgpu_target::abi::{DescriptorField, Directive, KernelDescriptor};

use crate::pointer::{given, items, put, text_at};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// The 64 bytes from which the hardware starts a kernel.
#[repr(C)]
pub struct agt_descriptor {
    pub bytes: [u8; 64],
}

/// One line of an `.amdhsa_kernel` block.
#[repr(C)]
pub struct agt_directive {
    /// Such as `.amdhsa_next_free_vgpr`.
    pub name: *const c_char,
    pub length: usize,
    pub value: u32,
}

/// Builds the descriptor that `llvm-mc` gives for these directives. `entry_offset` is the distance
/// from the descriptor to the kernel's code.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_descriptor_build(
    target: Option<&agt_target>,
    directives: *const agt_directive,
    count: usize,
    entry_offset: i64,
    out: Option<&mut MaybeUninit<agt_descriptor>>,
) -> agt_status {
    status(|| {
        let mut builder = KernelDescriptor::builder(subtarget(target)?).entry_offset(entry_offset);
        // SAFETY: the header's rules for memory.
        for line in unsafe { items(directives, count) }? {
            // SAFETY: as above.
            let name = unsafe { text_at(line.name, line.length) }?;
            builder =
                builder.directive(Directive::from_name(name).ok_or(AGT_UNKNOWN_NAME)?, line.value);
        }
        put(
            out,
            agt_descriptor { bytes: builder.build().map_err(|_| AGT_BAD_DESCRIPTOR)?.to_bytes() },
        )
    })
}

fn field(name: Outcome<&str>) -> Outcome<DescriptorField> {
    DescriptorField::from_name(name?).ok_or(AGT_UNKNOWN_NAME)
}

/// Reads a field by its name in LLVM's AMDGPUUsage, such as `GRANULATED_WORKITEM_VGPR_COUNT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_descriptor_get(
    target: Option<&agt_target>,
    descriptor: Option<&agt_descriptor>,
    name: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<u32>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let field = field(unsafe { text_at(name, length) })?;
        let descriptor = KernelDescriptor::from_bytes(&given(descriptor)?.bytes);
        put(out, descriptor.field(subtarget(target)?, field).ok_or(AGT_UNSUPPORTED)?)
    })
}

/// Changes such a field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_descriptor_set(
    target: Option<&agt_target>,
    descriptor: Option<&mut agt_descriptor>,
    name: *const c_char,
    length: usize,
    value: u32,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (field, bytes) =
            (field(unsafe { text_at(name, length) })?, &mut given(descriptor)?.bytes);
        let changed =
            KernelDescriptor::from_bytes(bytes).with_field(subtarget(target)?, field, value);
        *bytes = changed.map_err(|_| AGT_BAD_DESCRIPTOR)?.to_bytes();
        Ok(())
    })
}
