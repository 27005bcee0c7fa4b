//! Targets, the loader's rule, and features.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use amdgpu_target::abi::CodeObjectVersion;
use amdgpu_target::object::ElfFlags;
use amdgpu_target::{
    Feature, Gpu, KfdTargetVersion, Mismatch, Subtarget, TargetId, TargetIdErrorKind,
    TargetListErrorKind, WaitcntLayout, WaveSize,
};

use crate::pointer::{given, print, put, room, text_at};
use crate::status::*;

/// A processor with its xnack and sramecc settings and its wave size. It lives on the stack, may be
/// copied, and needs no freeing. Its bytes mean something only to the library that wrote them: to
/// store or send one, use its name.
#[repr(C)]
pub struct agt_target {
    pub opaque: [MaybeUninit<u64>; 12],
}

#[repr(C)]
pub struct Target {
    seal: u32,
    pub waitcnt: Option<WaitcntLayout>,
    pub id: TargetId,
    subtarget: Option<Subtarget>,
}

const _: () = assert!(
    size_of::<Target>() <= size_of::<agt_target>()
        && align_of::<Target>() <= align_of::<agt_target>()
);

/// Tells a target from memory that was never filled in.
const SEAL: u32 = u32::from_le_bytes(*b"agt1");

impl agt_target {
    fn of(id: TargetId, subtarget: Option<Subtarget>) -> agt_target {
        let mut target = agt_target { opaque: [MaybeUninit::zeroed(); 12] };
        let waitcnt = subtarget.and_then(|it| it.waitcnt());
        // SAFETY: it is large enough, and aligned.
        unsafe {
            (&raw mut target).cast::<Target>().write(Target { seal: SEAL, waitcnt, id, subtarget })
        };
        target
    }
}

impl From<TargetId> for agt_target {
    fn from(id: TargetId) -> agt_target {
        agt_target::of(id, Subtarget::new(id))
    }
}

impl From<Subtarget> for agt_target {
    fn from(subtarget: Subtarget) -> agt_target {
        agt_target::of(subtarget.target_id(), Some(subtarget))
    }
}

#[inline(always)]
pub fn opened(target: Option<&agt_target>) -> Outcome<&Target> {
    let start = core::ptr::from_ref(given(target)?);
    // SAFETY: only `agt_target::of` writes the seal, and it writes a whole `Target`.
    unsafe {
        if start.cast::<u32>().read() == SEAL { Ok(&*start.cast()) } else { Err(AGT_BAD_TARGET) }
    }
}

/// R600 processors have none.
#[inline(always)]
pub fn subtarget(target: Option<&agt_target>) -> Outcome<&Subtarget> {
    opened(target)?.subtarget.as_ref().ok_or(AGT_UNSUPPORTED)
}

impl From<TargetListErrorKind> for agt_status {
    fn from(kind: TargetListErrorKind) -> agt_status {
        match kind {
            TargetListErrorKind::Invalid(TargetIdErrorKind::UnknownProcessor) => {
                AGT_UNKNOWN_PROCESSOR
            }
            _ => AGT_BAD_TARGET_ID,
        }
    }
}

fn put_gpu(out: Option<&mut MaybeUninit<agt_target>>, gpu: Option<Gpu>) -> agt_status {
    status(|| put(out, TargetId::new(gpu.ok_or(AGT_UNKNOWN_PROCESSOR)?).into()))
}

/// Reads a processor, or a target ID such as `gfx90a:xnack-`, as clang takes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_target_parse(
    text: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<agt_target>>,
) -> agt_status {
    // SAFETY: the header's rules for memory.
    let text = unsafe { text_at(text, length) };
    status(|| {
        put(
            out,
            TargetId::parse(text?)
                .map_err(|error| TargetListErrorKind::Invalid(error.kind()))?
                .into(),
        )
    })
}

/// The same as people type it, in any letter case, or the runtime's full ISA name. It links more code.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_target_parse_lenient(
    text: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<agt_target>>,
) -> agt_status {
    // SAFETY: the header's rules for memory.
    let text = unsafe { text_at(text, length) };
    status(|| put(out, TargetId::parse_lenient(text?).map_err(|error| error.kind())?.into()))
}

/// The processor with this machine number, which is the low byte of an ELF header's `e_flags`.
#[unsafe(no_mangle)]
pub extern "C" fn agt_target_from_elf_mach(
    mach: u8,
    out: Option<&mut MaybeUninit<agt_target>>,
) -> agt_status {
    put_gpu(out, Gpu::from_elf_mach(mach))
}

/// The target of a code object, from its header's `e_flags` and `e_ident[EI_ABIVERSION]`.
#[unsafe(no_mangle)]
pub extern "C" fn agt_target_from_elf_flags(
    e_flags: u32,
    abi_version: u8,
    out: Option<&mut MaybeUninit<agt_target>>,
) -> agt_status {
    let flags = ElfFlags::decode(e_flags, CodeObjectVersion::from_elf_abi_version(abi_version));
    status(|| put(out, flags.target_id().ok_or(AGT_UNKNOWN_PROCESSOR)?.into()))
}

/// The processor with the kernel driver's `gfx_target_version`, such as 90010.
#[unsafe(no_mangle)]
pub extern "C" fn agt_target_from_kfd(
    version: u32,
    out: Option<&mut MaybeUninit<agt_target>>,
) -> agt_status {
    put_gpu(out, KfdTargetVersion::new(version).gpu())
}

/// Changes the lanes in a wave to 32 or 64.
#[unsafe(no_mangle)]
pub extern "C" fn agt_target_set_wave_size(
    target: Option<&mut agt_target>,
    lanes: u32,
) -> agt_status {
    status(|| {
        let (target, size) = (given(target)?, WaveSize::from_lanes(lanes).ok_or(AGT_OUT_OF_RANGE)?);
        *target = subtarget(Some(target))?.with_wave_size(size).ok_or(AGT_UNSUPPORTED)?.into();
        Ok(())
    })
}

/// Writes the canonical target ID.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_target_name(
    target: Option<&agt_target>,
    text: *mut c_char,
    capacity: usize,
) -> agt_status {
    // SAFETY: the header's rules for memory.
    let buffer = unsafe { room(text.cast(), capacity) };
    status(|| print(&opened(target)?.id, buffer?))
}

/// The processor's machine number.
#[unsafe(no_mangle)]
pub extern "C" fn agt_target_elf_mach(
    target: Option<&agt_target>,
    out: Option<&mut MaybeUninit<u8>>,
) -> agt_status {
    status(|| put(out, opened(target)?.id.gpu().elf_mach()))
}

/// AGT_OK if the loader takes code for `code` on `device`, and otherwise why not.
#[unsafe(no_mangle)]
pub extern "C" fn agt_runs_on(
    code: Option<&agt_target>,
    device: Option<&agt_target>,
) -> agt_status {
    status(|| Ok(opened(code)?.id.runs_on(opened(device)?.id)?))
}

impl From<Mismatch> for agt_status {
    fn from(mismatch: Mismatch) -> agt_status {
        match mismatch {
            Mismatch::Setting { .. } => AGT_OTHER_SETTING,
            Mismatch::UnknownDeviceSetting { .. } => AGT_UNKNOWN_SETTING,
            Mismatch::GenericDevice(_) => AGT_GENERIC_DEVICE,
            _ => AGT_OTHER_PROCESSOR,
        }
    }
}

/// Whether the target has a feature, by LLVM's name, such as `mai-insts`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_has_feature(
    target: Option<&agt_target>,
    name: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<bool>>,
) -> agt_status {
    // SAFETY: the header's rules for memory.
    let name = unsafe { text_at(name, length) };
    status(|| put(out, subtarget(target)?.has(Feature::from_name(name?).ok_or(AGT_UNKNOWN_NAME)?)))
}
