//! This machine's GPUs, and GPUs by name.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use amdgpu_target::Answer;
use amdgpu_target::host::{Device, Machine, NameError, Remark};

use super::cause::{because, path_at};
use crate::pointer::{agt_text, put, size, text_at, visitor};
use crate::status::*;
use crate::target::agt_target;

/// A GPU of this machine, as a program would see it.
#[repr(C)]
pub struct agt_device {
    pub struct_size: u32,
    /// As ROCR_VISIBLE_DEVICES counts.
    pub number: u32,
    /// What the runtime chooses code for.
    pub target: agt_target,
    /// The real processor, which differs under HSA_OVERRIDE_GFX_VERSION.
    pub hardware: agt_text,
    /// Its product, and its PCI ID. Either is empty if it is not known.
    pub name: agt_text,
    pub pci: agt_text,
}

pub type agt_device_visitor =
    Option<extern "C" fn(device: &agt_device, context: *mut c_void) -> bool>;

impl From<NameError> for agt_status {
    fn from(error: NameError) -> agt_status {
        let status = match &error {
            NameError::Unknown(unknown) => unknown.kind().into(),
            NameError::Ambiguous(_) => AGT_AMBIGUOUS,
            NameError::Machine(Remark::CannotOpen(..)) => AGT_CANNOT_READ,
            _ => AGT_UNKNOWN_PROCESSOR,
        };
        because(status, error)
    }
}

/// This machine's GPUs, if it has some, all are known, and the runtime would start.
pub fn these() -> Outcome<Vec<Device>> {
    Ok(Machine::this().into_devices()?)
}

pub fn words(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}

/// As agt_target_parse_lenient, and also takes a product such as `RX 7800 XT`, a PCI ID, or `native`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_target_find(
    text: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<agt_target>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let device = Device::find(unsafe { text_at(text, length) }?);
        put(out, device?.target.into())
    })
}

/// Visits each GPU that the kernel driver shows, as ROCm's environment variables leave them. `sysfs`
/// is optional, and stands for `/sys`. It fails if a GPU is not known, after visiting the others, or if
/// the runtime would not start. agt_last_error says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_devices(
    sysfs: *const c_char,
    visit: agt_device_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let folder = (!sysfs.is_null()).then(|| unsafe { path_at(sysfs) }).transpose()?;
        let visit = visitor(visit, context)?;
        let machine = folder.map_or_else(Machine::this, Machine::at);
        // A program on a machine whose runtime does not start sees no GPU.
        let seen = if machine.answer() == Answer::No { &[][..] } else { &machine.devices };
        seen.iter().try_for_each(|it| {
            visit(&agt_device {
                struct_size: size::<agt_device>(),
                number: it.number.unwrap_or(0) as u32,
                target: it.target.into(),
                hardware: agt_text::of(it.hardware.name()),
                name: agt_text::of(&words(it.name.as_ref())),
                pci: agt_text::of(&words(it.pci)),
            })
        })?;
        machine.doubt().map_or(Ok(()), |remark| Err(NameError::Machine(remark.clone()).into()))
    })
}
