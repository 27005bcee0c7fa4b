//! The verdict on a package.

use std::ffi::{c_char, c_void};

use amdgpu_target::host::{Diagnosis, Package, PackageAdvice, PackageDiagnosis, Verdict};
use amdgpu_target::{Answer, GfxOverride, TargetId};

use super::cause::{because, path_at};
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
    /// Nothing is known to be lacking, but not all could be checked.
    AGT_VERDICT_NOT_KNOWN = 4,
}

/// The verdict for one device.
#[repr(C)]
pub struct agt_diagnosis {
    pub struct_size: u32,
    pub verdict: agt_verdict,
    pub device: agt_target,
    /// The value of HSA_OVERRIDE_GFX_VERSION that would do better, or nothing. The advice names the
    /// variable to set, which may be one for this GPU alone.
    pub gfx_override: agt_text,
    /// The files that do not run on it.
    pub lacking: *const agt_text,
    pub lacking_count: usize,
    /// The ways out as sentences, the best first.
    pub advice: *const agt_text,
    pub advice_count: usize,
    /// The libraries of ROCm that it is linked to.
    pub libraries: *const agt_text,
    pub library_count: usize,
    /// Why some files could not be judged.
    pub unchecked: *const agt_text,
    pub unchecked_count: usize,
    /// The verdict on each installed package or wheel, which has a name and no packages of its own.
    pub packages: *const *const agt_diagnosis,
    pub package_count: usize,
    pub package_name: agt_text,
}

/// What an `agt_diagnosis` points into.
struct Texts {
    verdict: Verdict,
    gfx_override: String,
    /// The advice, which has no text of its own to borrow.
    _sentences: Vec<String>,
    lists: [Vec<agt_text>; 4],
}

impl Texts {
    fn new(
        verdict: Verdict,
        gfx_override: Option<GfxOverride>,
        advice: &[PackageAdvice],
        [lacking, libraries, unchecked]: [&Vec<String>; 3],
    ) -> Texts {
        let advice = Vec::from_iter(advice.iter().map(ToString::to_string));
        let lists = [lacking, &advice, libraries, unchecked]
            .map(|all| all.iter().map(agt_text::of).collect());
        Texts { verdict, gfx_override: words(gfx_override), _sentences: advice, lists }
    }

    fn view(
        &self,
        device: TargetId,
        name: &str,
        packages: &[*const agt_diagnosis],
    ) -> agt_diagnosis {
        let [lacking, advice, libraries, unchecked] = &self.lists;
        agt_diagnosis {
            struct_size: size::<agt_diagnosis>(),
            verdict: match self.verdict {
                Verdict::Yes => agt_verdict::AGT_VERDICT_YES,
                Verdict::Partly => agt_verdict::AGT_VERDICT_PARTLY,
                Verdict::No => agt_verdict::AGT_VERDICT_NO,
                Verdict::NoGpuCode => agt_verdict::AGT_VERDICT_NO_GPU_CODE,
                _ => agt_verdict::AGT_VERDICT_NOT_KNOWN,
            },
            device: device.into(),
            gfx_override: agt_text::of(&self.gfx_override),
            lacking: lacking.as_ptr(),
            lacking_count: lacking.len(),
            advice: advice.as_ptr(),
            advice_count: advice.len(),
            libraries: libraries.as_ptr(),
            library_count: libraries.len(),
            unchecked: unchecked.as_ptr(),
            unchecked_count: unchecked.len(),
            packages: packages.as_ptr(),
            package_count: packages.len(),
            package_name: agt_text::of(name),
        }
    }
}

fn show(all: &Diagnosis, visit: impl Fn(&agt_diagnosis) -> Outcome) -> Outcome {
    let texts_of = |it: &PackageDiagnosis| {
        Texts::new(
            it.verdict,
            it.gfx_override,
            &it.advice,
            [&it.lacking, &it.libraries, &it.unchecked],
        )
    };
    let texts = Vec::from_iter(all.packages.iter().map(texts_of));
    let each =
        texts.iter().zip(&all.packages).map(|(texts, it)| texts.view(all.device, &it.name, &[]));
    let views = Vec::from_iter(each);
    let packages = Vec::from_iter(views.iter().map(std::ptr::from_ref));
    let lists = [&all.lacking, &all.libraries, &all.unchecked];
    let whole = Texts::new(all.verdict, all.gfx_override, &all.advice, lists);
    visit(&whole.view(all.device, "", &packages))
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
        found.answers.iter().try_for_each(|it| show(it, &visit))?;
        let first = found.answers.iter().find(|it| it.verdict.answer() == Answer::No);
        match (found.damaged.first(), found.answer()) {
            (Some(damage), _) => Err(damage.clone().into()),
            (_, Answer::Yes) => Ok(()),
            (_, Answer::NotKnown(doubt)) => Err(because(AGT_NOT_KNOWN, doubt)),
            _ if first.is_some_and(|it| it.verdict == Verdict::NoGpuCode) => Err(AGT_NO_GPU_CODE),
            _ => Err(AGT_NO_CODE_FOR_DEVICE),
        }
    })
}
