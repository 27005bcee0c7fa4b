//! The verdict on a package.

use std::ffi::{c_char, c_void};

use amdgpu_target::host::{Package, Verdict};

use super::cause::path_at;
use super::devices::{these, words};
use crate::pointer::{agt_text, items, size, visitor};
use crate::status::*;
use crate::target::{agt_target, opened};

/// Whether a package has code for a device. Later releases may add values.
#[repr(u32)]
pub enum agt_verdict {
    AGT_VERDICT_NO = 0,
    AGT_VERDICT_YES = 1,
    AGT_VERDICT_PARTLY = 2,
    AGT_VERDICT_NO_GPU_CODE = 3,
}

/// The verdict for one device.
#[repr(C)]
pub struct agt_diagnosis {
    pub struct_size: u32,
    pub verdict: agt_verdict,
    pub device: agt_target,
    /// The value of HSA_OVERRIDE_GFX_VERSION that would do better, or nothing.
    pub gfx_override: agt_text,
    /// The files that lack code for it.
    pub lacking: *const agt_text,
    pub lacking_count: usize,
    /// The ways out as sentences, the best first.
    pub advice: *const agt_text,
    pub advice_count: usize,
}

pub type agt_diagnosis_visitor =
    Option<extern "C" fn(diagnosis: &agt_diagnosis, context: *mut c_void) -> bool>;

/// Visits the verdict on files, folders and wheels for `device`. That is optional: with none, it
/// visits one for each GPU of this machine. It is AGT_OK only if there is a verdict and each is yes.
/// It reads on all cores, with threads that stay until the process ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_doctor(
    paths: *const *const c_char,
    count: usize,
    device: Option<&agt_target>,
    visit: agt_diagnosis_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        let (visit, mut package) = (visitor(visit, context)?, Package::new());
        // SAFETY: the header's rules for memory.
        for &path in unsafe { items(paths, count) }? {
            // SAFETY: as above.
            package = package.with_path(unsafe { path_at(path) }?);
        }
        let devices = if device.is_some() { vec![opened(device)?.id.into()] } else { these()? };
        let found = package.diagnose(&devices);
        for it in &found.answers {
            let advice = Vec::from_iter(it.advice.iter().map(ToString::to_string));
            let [lacking, advice] =
                [&it.lacking, &advice].map(|all| Vec::from_iter(all.iter().map(agt_text::of)));
            visit(&agt_diagnosis {
                struct_size: size::<agt_diagnosis>(),
                verdict: match it.verdict {
                    Verdict::Yes => agt_verdict::AGT_VERDICT_YES,
                    Verdict::Partly => agt_verdict::AGT_VERDICT_PARTLY,
                    Verdict::NoGpuCode => agt_verdict::AGT_VERDICT_NO_GPU_CODE,
                    _ => agt_verdict::AGT_VERDICT_NO,
                },
                device: it.device.into(),
                gfx_override: agt_text::of(&words(it.gfx_override)),
                lacking: lacking.as_ptr(),
                lacking_count: lacking.len(),
                advice: advice.as_ptr(),
                advice_count: advice.len(),
            })?;
        }
        match (
            found.damaged.into_iter().next(),
            found.answers.iter().find(|it| it.verdict != Verdict::Yes),
        ) {
            (Some(damage), _) => Err(damage.into()),
            (_, Some(it)) if it.verdict == Verdict::NoGpuCode => Err(AGT_NO_GPU_CODE),
            (_, Some(_)) => Err(AGT_NO_CODE_FOR_DEVICE),
            _ => Ok(()),
        }
    })
}
