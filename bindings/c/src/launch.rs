//! From a loaded kernel to the packet that starts it.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use amdgpu_target::abi::ImplicitArgument;
use amdgpu_target::launch::{Dispatch, FenceScope, LaunchError, Launcher, Runtime};
use amdgpu_target::object::CodeObject;

use crate::descriptor::agt_descriptor;
use crate::pointer::{given, items, put, read_sized, room, text_at};
use crate::status::*;
use crate::target::{agt_target, opened};

impl From<LaunchError> for agt_status {
    fn from(error: LaunchError) -> agt_status {
        use LaunchError::*;
        match error {
            Object(error) => error.into(),
            Mismatch(mismatch) => mismatch.into(),
            NotLoadable => AGT_NOT_LOADABLE,
            NoMetadata => AGT_NO_METADATA,
            MissingValue(_) | MissingStack | MissingScratch { .. } => AGT_MISSING_VALUE,
            OddArgument { .. } => AGT_BAD_FILE,
            ShortBuffer { .. } => AGT_SHORT_BUFFER,
            BadAddress { .. } => AGT_BAD_ADDRESS,
            WorkgroupSize { .. } | RequiredWorkgroup(_) => AGT_BAD_WORKGROUP,
            SmallGrid | PartialWorkgroup | TooManyWorkgroups(_) => AGT_BAD_GRID,
            ScratchTooLarge | BadChip => AGT_OUT_OF_RANGE,
            Clusters | UnknownRegisters(_) => AGT_UNSUPPORTED,
            _ => AGT_CANNOT_START,
        }
    }
}

/// The value of a hidden argument that only the runtime knows.
#[repr(C)]
pub struct agt_hidden_value {
    /// Its kind, such as `hidden_heap_v1`.
    pub kind: *const c_char,
    pub length: usize,
    pub value: u64,
}

/// What a runtime has for its kernels. A kernel that needs anything else is refused.
#[repr(C)]
pub struct agt_runtime {
    pub struct_size: u32,
    /// Bytes of scratch memory for a work-item's stack, if the kernel does not know its size. 0 gives none.
    pub stack: u32,
    /// Give 0 for a pointer that a kernel lists and is known not to use.
    pub values: *const agt_hidden_value,
    pub count: usize,
    /// Not 0 to take a kernel with no metadata. The caller then writes its whole argument block.
    pub without_metadata: u64,
}

/// A kernel that has been checked against its device. It lives on the stack, may be copied, needs no
/// freeing, and outlasts the code object. Its members are only to be read.
#[repr(C)]
pub struct agt_launcher {
    /// The argument block's size, and what its GPU address must be a multiple of.
    pub argument_bytes: u32,
    pub argument_alignment: u32,
    /// The most work-items that a workgroup can have.
    pub max_workgroup_size: u32,
    /// Bytes of scratch memory for a wave, with any stack.
    pub wave_scratch_bytes: u32,
    pub descriptor: agt_descriptor,
    pub opaque: [MaybeUninit<u64>; 118],
}

#[repr(C)]
struct Sealed(u64, Launcher);

const _: () = assert!(size_of::<Sealed>() <= 118 * 8 && align_of::<Sealed>() <= align_of::<u64>());

/// Tells a launcher from memory that was never filled in.
const SEAL: u64 = u64::from_le_bytes(*b"agt1lnch");

pub fn launcher(launcher: Option<&agt_launcher>) -> Outcome<&Launcher> {
    let start = given(launcher)?.opaque.as_ptr().cast::<Sealed>();
    // SAFETY: only `agt_launcher_new` writes the seal, and it writes a whole `Sealed`.
    unsafe {
        if start.cast::<u64>().read() == SEAL { Ok(&(*start).1) } else { Err(AGT_BAD_TARGET) }
    }
}

/// # Safety
///
/// The header's rules for memory.
unsafe fn read_runtime(start: *const agt_runtime) -> Outcome<Runtime> {
    let mut runtime = Runtime::new();
    if start.is_null() {
        return Ok(runtime);
    }
    // SAFETY: as the caller has promised.
    let own = unsafe { read_sized(start) }?;
    // SAFETY: as above.
    for it in unsafe { items(own.values, own.count) }? {
        // SAFETY: as above.
        let kind = ImplicitArgument::from_name(unsafe { text_at(it.kind, it.length) }?);
        runtime = runtime.with(kind.ok_or(AGT_UNKNOWN_NAME)?, it.value);
    }
    runtime = if own.stack > 0 { runtime.with_stack(own.stack) } else { runtime };
    Ok(if own.without_metadata != 0 { runtime.without_metadata() } else { runtime })
}

/// Checks that `device` can start the exported kernel `name`, such as `k` or `k.kd`, once its code object is
/// loaded at the GPU address `base`. It takes code object versions from 3. `runtime` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_launcher_new(
    device: Option<&agt_target>,
    code: *const u8,
    length: usize,
    name: *const c_char,
    name_length: usize,
    base: u64,
    runtime: *const agt_runtime,
    out: Option<&mut MaybeUninit<agt_launcher>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, name, runtime) =
            unsafe { (items(code, length)?, text_at(name, name_length)?, read_runtime(runtime)?) };
        let (device, out) = (opened(device)?.id, given(out)?);
        let kernel = CodeObject::parse(code)?.image()?.kernel(name)?.ok_or(AGT_NO_SUCH_SYMBOL)?;
        let launcher = Launcher::new(&kernel, device, base, &runtime)?;
        let out = out.write(agt_launcher {
            argument_bytes: launcher.argument_bytes(),
            argument_alignment: launcher.argument_alignment(),
            max_workgroup_size: launcher.max_workgroup_size(),
            wave_scratch_bytes: launcher.wave_scratch_bytes(),
            descriptor: agt_descriptor { bytes: kernel.descriptor().to_bytes() },
            opaque: [MaybeUninit::zeroed(); _],
        });
        // SAFETY: it is large enough, and aligned.
        unsafe { out.opaque.as_mut_ptr().cast::<Sealed>().write(Sealed(SEAL, launcher)) };
        Ok(())
    })
}

/// How far a launch's fence makes memory agree: with the host and other devices, within the GPU, or not at all.
pub const AGT_FENCE_SYSTEM: u32 = 0;
pub const AGT_FENCE_AGENT: u32 = 1;
pub const AGT_FENCE_NONE: u32 = 2;

/// One launch. Every member after `workgroup` may be left 0.
#[repr(C)]
pub struct agt_dispatch {
    pub struct_size: u32,
    /// From 1 to 3. Only so many of each three sizes are read.
    pub dimensions: u32,
    /// Both count work-items, so for HIP's `<<<blocks, threads>>>` the grid is their product.
    pub grid: [u32; 3],
    pub workgroup: [u32; 3],
    /// Bytes to add to each workgroup's LDS.
    pub dynamic_lds: u32,
    /// Not 0 to let it start before the packets ahead of it have finished.
    pub without_barrier: u32,
    /// The fences before it starts and after it ends, each an AGT_FENCE_ value.
    pub acquire: u32,
    pub release: u32,
    /// OpenCL's first global ID along X, Y and Z.
    pub global_offset: [u64; 3],
    /// The handle of a signal to count down when the kernel ends.
    pub completion_signal: u64,
}

/// # Safety
///
/// The header's rules for memory.
pub unsafe fn read_dispatch(start: *const agt_dispatch) -> Outcome<Dispatch> {
    // SAFETY: as the caller has promised.
    let it = unsafe { read_sized(start) }?;
    let ([x, y, _], [i, j, _]) = (it.grid, it.workgroup);
    let dispatch = match it.dimensions {
        1 => Dispatch::new([x], [i]),
        2 => Dispatch::new([x, y], [i, j]),
        3 => Dispatch::new(it.grid, it.workgroup),
        _ => return Err(AGT_BAD_GRID),
    };
    let fence = |scope| match scope {
        AGT_FENCE_SYSTEM => Ok(FenceScope::System),
        AGT_FENCE_AGENT => Ok(FenceScope::Agent),
        AGT_FENCE_NONE => Ok(FenceScope::None),
        _ => Err(AGT_OUT_OF_RANGE),
    };
    let dispatch = dispatch
        .with_dynamic_lds(it.dynamic_lds)
        .with_global_offset(it.global_offset)
        .with_completion_signal(it.completion_signal)
        .with_fences(fence(it.acquire)?, fence(it.release)?);
    Ok(if it.without_barrier != 0 { dispatch.without_barrier() } else { dispatch })
}

/// An `hsa_kernel_dispatch_packet_t`. The GPU may read its queue at any moment, so copy all but the first
/// four bytes to the slot, then store those atomically with release ordering, and then ring the doorbell.
#[repr(C)]
pub struct agt_packet {
    pub bytes: [u8; 64],
}

/// Writes the hidden arguments into `block`, which the GPU sees at `block_address`, and gives the packet.
/// The kernel's own arguments are left as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_launcher_dispatch(
    launcher: Option<&agt_launcher>,
    dispatch: *const agt_dispatch,
    block: *mut u8,
    capacity: usize,
    block_address: u64,
    packet: Option<&mut MaybeUninit<agt_packet>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (dispatch, block) = unsafe { (read_dispatch(dispatch)?, room(block, capacity)?) };
        let (launcher, packet) = (self::launcher(launcher)?, given(packet)?);
        let bytes = launcher.dispatch(&dispatch, block, block_address)?.to_bytes();
        put(Some(packet), agt_packet { bytes })
    })
}
