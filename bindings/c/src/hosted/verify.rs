//! Missing waits and `s_nop`.

use std::ffi::c_void;

use amdgpu_target::Answer;
use amdgpu_target::abi::KernelDescriptor;
use amdgpu_target::analysis::{Finding, Verifier};

use crate::descriptor::agt_descriptor;
use crate::pointer::{agt_text, items, size, visitor};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// Asks agt_verify to also find the waits that could be looser.
pub const AGT_VERIFY_SLACK: u32 = 1;

/// One fault, or one note. Text that does not apply is empty.
#[repr(C)]
pub struct agt_finding {
    pub struct_size: u32,
    /// Whether a rule of the hardware is broken.
    pub is_error: bool,
    /// Its family, such as `wait`; exactly what was found, such as `early_read`; and that in words.
    pub rule: agt_text,
    pub check: agt_text,
    pub description: agt_text,
    /// The instruction that is too early.
    pub address: u64,
    pub text: agt_text,
    /// The earlier instruction, if `cause_text` is not empty.
    pub cause: u64,
    pub cause_text: agt_text,
    pub register_name: agt_text,
    /// What ends it, as assembly.
    pub fix: agt_text,
    /// The addresses of other instructions with the same finding for the same cause.
    pub repeats: *const u64,
    pub repeat_count: usize,
}

pub type agt_finding_visitor =
    Option<extern "C" fn(finding: &agt_finding, context: *mut c_void) -> bool>;

pub fn show(it: &Finding, visit: impl Fn(&agt_finding) -> Outcome) -> Outcome {
    visit(&agt_finding {
        struct_size: size::<agt_finding>(),
        is_error: it.is_error(),
        rule: agt_text::of(it.rule.name()),
        check: agt_text::of(it.check.name()),
        description: agt_text::of(it.check.description()),
        address: it.address,
        text: agt_text::of(&it.text),
        cause: it.cause.unwrap_or(0),
        cause_text: agt_text::of(it.cause_text.as_deref().unwrap_or_default()),
        register_name: agt_text::of(&it.register.map(|it| it.to_string()).unwrap_or_default()),
        fix: agt_text::of(&it.fix.as_ref().map(|it| it.to_string()).unwrap_or_default()),
        repeats: it.repeats.as_ptr(),
        repeat_count: it.repeats.len(),
    })
}

/// Visits each finding in one function, whose first byte is at `address`. It is AGT_HAS_ERRORS if any
/// is an error, and else AGT_NOT_KNOWN if some of the code was not checked, or there is none.
/// `descriptor` is optional: with it the code is a kernel, and its registers are checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_verify(
    target: Option<&agt_target>,
    code: *const u8,
    length: usize,
    address: u64,
    descriptor: Option<&agt_descriptor>,
    flags: u32,
    visit: agt_finding_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, visit) = (unsafe { items(code, length) }?, visitor(visit, context)?);
        let verifier = Verifier::new(subtarget(target)?).ok_or(AGT_UNSUPPORTED)?;
        let verifier = descriptor.map_or(verifier, |it| {
            verifier.with_descriptor(KernelDescriptor::from_bytes(&it.bytes))
        });
        let verifier = match flags {
            0 => verifier,
            AGT_VERIFY_SLACK => verifier.with_slack(),
            _ => return Err(AGT_OUT_OF_RANGE),
        };
        let report = verifier.verify(code, address).map_err(|_| AGT_PAST_LIMIT)?;
        report.findings.iter().try_for_each(|it| show(it, &visit))?;
        match report.answer() {
            Answer::Yes => Ok(()),
            Answer::No => Err(AGT_HAS_ERRORS),
            Answer::NotKnown(_) => Err(AGT_NOT_KNOWN),
        }
    })
}
