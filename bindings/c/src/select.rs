//! Choosing from a file's bundles.

use core::ffi::c_void;

use amdgpu_target::Answer;
use amdgpu_target::object::{Fit, Selection};

use crate::pointer::{items, size, visitor};
use crate::status::*;
use crate::target::{agt_target, opened};

/// How a bundle's code suits a device. Later releases may add values.
#[repr(u32)]
pub enum agt_fit {
    AGT_FIT_NONE = 0,
    AGT_FIT_EXACT = 1,
    AGT_FIT_GENERIC = 2,
    /// SPIR-V, which the runtime must compile.
    AGT_FIT_SPIRV = 3,
}

/// What the runtime would load from one bundle.
#[repr(C)]
pub struct agt_choice {
    pub struct_size: u32,
    pub fit: agt_fit,
    /// The bundle's number, from 0.
    pub bundle: usize,
    /// The code object, which is empty for AGT_FIT_NONE. It lies in the caller's file, unless it was
    /// decompressed or the file was given by its path.
    pub code: *const u8,
    pub length: usize,
}

pub type agt_choice_visitor =
    Option<extern "C" fn(choice: &agt_choice, context: *mut c_void) -> bool>;

/// Shows each choice to a visitor, and keeps the status of them all.
pub struct Chooser<F> {
    visit: F,
    bundle: usize,
    answer: Answer,
}

pub fn chooser(
    visit: agt_choice_visitor,
    context: *mut c_void,
) -> Outcome<Chooser<impl Fn(&agt_choice) -> Outcome>> {
    Ok(Chooser { visit: visitor(visit, context)?, bundle: 0, answer: Answer::Yes })
}

impl<F: Fn(&agt_choice) -> Outcome> Chooser<F> {
    pub fn add(&mut self, selection: &Selection) -> Outcome {
        let fit = match selection.fit() {
            None => agt_fit::AGT_FIT_NONE,
            Some(Fit::Exact) => agt_fit::AGT_FIT_EXACT,
            Some(Fit::Spirv) => agt_fit::AGT_FIT_SPIRV,
            Some(_) => agt_fit::AGT_FIT_GENERIC,
        };
        let (code, bundle) = (selection.entry().map_or(&[][..], |it| it.bytes()), self.bundle);
        (self.bundle, self.answer) = (bundle + 1, self.answer.and(selection.answer()));
        (self.visit)(&agt_choice {
            struct_size: size::<agt_choice>(),
            fit,
            bundle,
            code: code.as_ptr(),
            length: code.len(),
        })
    }

    pub fn finish(self) -> Outcome {
        match (self.bundle, self.answer) {
            (0, _) => Err(AGT_NO_GPU_CODE),
            (_, Answer::No) => Err(AGT_NO_CODE_FOR_DEVICE),
            (_, Answer::NotKnown(_)) => Err(AGT_NOT_KNOWN),
            (_, Answer::Yes) => Ok(()),
        }
    }
}

/// Visits what the runtime would load on `device` from each bundle of a code object, bundle, program
/// or library. It is AGT_OK only if each has code for the device, whose kernels can all start. The
/// hosted build decompresses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_select(
    device: Option<&agt_target>,
    file: *const u8,
    length: usize,
    visit: agt_choice_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory. Nothing keeps the file past this call.
        let file: &'static [u8] = unsafe { items(file, length) }?;
        select(opened(device)?.id, file, chooser(visit, context)?)
    })
}

#[cfg(feature = "hosted")]
use crate::hosted::select;

#[cfg(not(feature = "hosted"))]
fn select(
    device: amdgpu_target::TargetId,
    file: &[u8],
    mut chooser: Chooser<impl Fn(&agt_choice) -> Outcome>,
) -> Outcome {
    use amdgpu_target::object::{Found, bundles};
    for found in bundles(file) {
        let Found::Bundle(bundle) = found? else { return Err(AGT_COMPRESSED) };
        chooser.add(&bundle.select(device)?)?;
    }
    chooser.finish()
}
