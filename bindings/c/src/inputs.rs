//! What a kernel is given: its arguments, and its first registers.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use amdgpu_target::RegisterFile;
use amdgpu_target::abi::{InitialRegister, KernelDescriptor, KernelInput};
use amdgpu_target::object::CodeObject;

use crate::descriptor::agt_descriptor;
use crate::pointer::{agt_text, given, items, put, size, text_at, visitor};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// One of a kernel's arguments.
#[repr(C)]
pub struct agt_argument {
    pub struct_size: u32,
    /// Its bytes in the argument block.
    pub offset: u32,
    pub size: u32,
    /// Whether agt_launcher_dispatch writes it, and not the kernel's caller.
    pub is_hidden: bool,
    /// Its name in the source, which compilers often leave empty, and its `.value_kind`.
    pub name: agt_text,
    pub kind: agt_text,
}

pub type agt_argument_visitor =
    Option<extern "C" fn(argument: &agt_argument, context: *mut c_void) -> bool>;

/// Visits each argument of a code object's kernel, hidden ones too. `name` is the kernel's, or its
/// descriptor's symbol.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_arguments(
    code: *const u8,
    length: usize,
    name: *const c_char,
    name_length: usize,
    visit: agt_argument_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, name) = unsafe { (items(code, length)?, text_at(name, name_length)?) };
        let visit = visitor(visit, context)?;
        let kernel = CodeObject::parse(code)?.kernel(name)?.ok_or(AGT_NO_SUCH_SYMBOL)?;
        kernel.arguments().ok_or(AGT_NO_METADATA)?.try_for_each(|argument| {
            let it = argument?;
            visit(&agt_argument {
                struct_size: size::<agt_argument>(),
                offset: it.offset,
                size: it.size,
                is_hidden: it.is_hidden(),
                name: agt_text::of(it.name.map_or(&[][..], |name| name.as_bytes())),
                kind: agt_text::of(it.kind_name.as_bytes()),
            })
        })
    })
}

/// The kind of a register. Later releases may add values.
#[repr(u32)]
pub enum agt_register_file {
    /// There is no register.
    AGT_REGISTER_NONE = 0,
    AGT_REGISTER_SGPR = 1,
    AGT_REGISTER_VGPR = 2,
    AGT_REGISTER_TTMP = 3,
}

/// Where one of a wave's inputs arrives.
#[repr(C)]
pub struct agt_register {
    pub file: agt_register_file,
    /// The first register's number, and how many there are.
    pub index: u32,
    pub dwords: u32,
    /// The bits of each that hold the input.
    pub mask: u32,
}

/// Says where the input `name` arrives, such as `kernarg_segment_ptr`, `workgroup_id_x` or `workitem_id_y`.
/// If the descriptor does not ask for it, the file is AGT_REGISTER_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_initial_register(
    target: Option<&agt_target>,
    descriptor: Option<&agt_descriptor>,
    name: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<agt_register>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let input = KernelInput::from_name(unsafe { text_at(name, length) }?);
        let descriptor = KernelDescriptor::from_bytes(&given(descriptor)?.bytes);
        let all = descriptor.initial_registers(subtarget(target)?).ok_or(AGT_UNSUPPORTED)?;
        put(out, register(all.get(input.ok_or(AGT_UNKNOWN_NAME)?))?)
    })
}

/// The same for the argument of `size` bytes at `offset`, which the descriptor may ask to be preloaded.
#[unsafe(no_mangle)]
pub extern "C" fn agt_preloaded_register(
    target: Option<&agt_target>,
    descriptor: Option<&agt_descriptor>,
    offset: u32,
    size: u32,
    out: Option<&mut MaybeUninit<agt_register>>,
) -> agt_status {
    status(|| {
        let descriptor = KernelDescriptor::from_bytes(&given(descriptor)?.bytes);
        put(out, register(descriptor.preloaded(subtarget(target)?, offset, size))?)
    })
}

fn register(place: Option<InitialRegister>) -> Outcome<agt_register> {
    use agt_register_file::*;
    let Some(it) = place else {
        return Ok(agt_register { file: AGT_REGISTER_NONE, index: 0, dwords: 0, mask: 0 });
    };
    let file = match it.file() {
        RegisterFile::Sgpr => AGT_REGISTER_SGPR,
        RegisterFile::Vgpr => AGT_REGISTER_VGPR,
        RegisterFile::Ttmp => AGT_REGISTER_TTMP,
        _ => return Err(AGT_UNSUPPORTED),
    };
    Ok(agt_register { file, index: it.index().into(), dwords: it.dwords().into(), mask: it.mask() })
}
