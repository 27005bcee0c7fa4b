//! The verdict for one device, and the ways out.

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

use super::advice::PackageAdvice;
use super::reading::{Kind, Reading};
use super::survey::{Need, Survey, Surveyed};
use crate::host::coverage::Verdict;
use crate::host::machine::device::Device;
use crate::host::machine::siblings::{can_stand_in, features_beyond};
use crate::host::package::files::Package;
use crate::object::{Advice, KpackReference};
use crate::{GfxOverride, Gpu, Setting, TargetFeature, TargetId};

/// Whether a package runs on one device.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The device's target, as it was given.
    pub device: TargetId,
    /// The same, with each setting that it leaves out as the driver has it by default.
    pub judged_as: TargetId,
    /// The device's product.
    pub name: Option<String>,
    /// The answer.
    pub verdict: Verdict,
    /// The files that lack code for it, and the folders of the sets that do.
    pub lacking: Vec<String>,
    /// The value of `HSA_OVERRIDE_GFX_VERSION` that would do better.
    #[cfg_attr(
        feature = "serde",
        serde(rename = "override", serialize_with = "crate::host::summary::as_text")
    )]
    pub gfx_override: Option<GfxOverride>,
    /// The ways out, the best first.
    pub advice: Vec<PackageAdvice>,
    /// Every target that any of the package has code for.
    pub built_for: Vec<String>,
    /// The HIP runtimes that its ELF libraries are linked to, such as `libamdhip64.so.7`.
    pub hip_runtime: Vec<String>,
    /// The highest version of the code objects that the device would load, with any override.
    pub code_object_version: Option<u8>,
    /// Why some files could not be read. The verdict is for the others.
    pub unchecked: Vec<String>,
}

/// `id` with xnack off, and with sramecc on where every product has it so. gfx906's differ.
pub(super) fn with_defaults(id: TargetId) -> TargetId {
    let sramecc = if id.gpu() == Gpu::GFX906 { Setting::Any } else { Setting::On };
    let defaults = [(TargetFeature::Xnack, Setting::Off), (TargetFeature::Sramecc, sramecc)];
    let open = defaults.into_iter().filter(|(feature, _)| id.setting(*feature) == Setting::Any);
    open.fold(id, |id, (feature, setting)| id.with_setting(feature, setting).unwrap_or(id))
}

/// What the runtime would report of the device `id`, were it told that its processor is `gpu`.
fn disguised(id: TargetId, gpu: Gpu) -> TargetId {
    gpu.target_features().fold(gpu.into(), |other: TargetId, feature| {
        let setting = if id.setting(feature) == Setting::On { Setting::On } else { Setting::Off };
        other.with_setting(feature, setting).unwrap_or(other)
    })
}

/// The targets that one device is, or could be made to be.
struct Guises {
    own: TargetId,
    real: TargetId,
    switched: Option<TargetId>,
    siblings: Vec<TargetId>,
}

impl Guises {
    fn of(device: &Device) -> Guises {
        let own = with_defaults(device.target);
        let real = if device.hardware == own.gpu() {
            own
        } else {
            with_defaults(disguised(own, device.hardware))
        };
        let other = if own.xnack() == Setting::On { Setting::Off } else { Setting::On };
        // The driver refuses xnack on gfx10.
        let switched = own
            .with_xnack(other)
            .filter(|_| own.gpu().isa_version().is_some_and(|it| it.major != 10));
        let is_sibling = |gpu: &Gpu| {
            ![device.hardware, own.gpu()].contains(gpu) && can_stand_in(device.hardware, *gpu)
        };
        let siblings = Gpu::all().filter(is_sibling).map(|gpu| disguised(real, gpu)).collect();
        Guises { own, real, switched, siblings }
    }

    fn all(&self) -> impl Iterator<Item = TargetId> {
        [self.own, self.real].into_iter().chain(self.switched).chain(self.siblings.iter().copied())
    }
}

/// A number that is higher for a better verdict.
pub(super) fn merit(verdict: Verdict) -> u8 {
    u8::from(verdict == Verdict::Partly) + 2 * u8::from(verdict == Verdict::Yes)
}

impl Package {
    /// Whether it runs on each of `devices`, and what to do where it does not. It reads the package
    /// once, on all of `rayon`'s threads.
    ///
    /// ```
    /// use amdgpu_target::host::{Device, Package, Verdict};
    ///
    /// let package = Package::new().with_path("tests/object/files/library.so");
    /// let found = package.diagnose(&[Device::find("MI210")?, Device::find("RX 7800 XT")?]);
    /// assert!(found.answers.iter().map(|it| it.verdict).eq([Verdict::Yes, Verdict::Partly]));
    /// println!("To fix: {}", found.answers[1].advice[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagnose(&self, devices: &[Device]) -> Surveyed<Diagnosis> {
        let guises = Vec::from_iter(devices.iter().map(Guises::of));
        let mut targets = Vec::new();
        guises
            .iter()
            .flat_map(Guises::all)
            .for_each(|id| targets.extend((!targets.contains(&id)).then_some(id)));
        let survey = Survey::new(self, targets);

        let mut answers = Vec::from_iter(
            devices.iter().zip(&guises).map(|(device, guises)| diagnose(&survey, device, guises)),
        );
        let able = devices.iter().zip(&answers).find(|(_, answer)| answer.verdict == Verdict::Yes);
        if let Some((&Device { number: Some(number), hardware, .. }, _)) = able {
            for answer in answers.iter_mut().filter(|it| it.verdict != Verdict::Yes) {
                let is_better = |it: &&PackageAdvice| {
                    matches!(
                        it,
                        PackageAdvice::UnsetOverride(_)
                            | PackageAdvice::UnsafeOverride(..)
                            | PackageAdvice::SwitchXnack(_)
                    )
                };
                let place = answer.advice.iter().take_while(is_better).count();
                answer.advice.insert(place, PackageAdvice::UseOtherGpu(number, hardware));
            }
        }
        Surveyed { answers, damaged: survey.damaged }
    }
}

fn diagnose(survey: &Survey, device: &Device, guises: &Guises) -> Diagnosis {
    let Guises { own, real, .. } = *guises;
    let is_unsafe = own != real && !can_stand_in(real.gpu(), own.gpu());
    let verdict =
        if is_unsafe && !survey.needs.is_empty() { Verdict::No } else { survey.verdict(own) };
    let is_better = |id: &TargetId| merit(survey.verdict(*id)) > merit(verdict);
    let is_lacking = |need: &&Need| is_unsafe || need.verdict(survey.place_of(own)) != Verdict::Yes;
    let lacking = Vec::from_iter(survey.needs.iter().filter(is_lacking));

    let mut advice = Vec::new();
    match own != real {
        true if is_unsafe && verdict == Verdict::No => {
            advice.push(PackageAdvice::UnsafeOverride(real.gpu(), own.gpu()))
        }
        true if is_better(&real) => advice.push(PackageAdvice::UnsetOverride(real.gpu())),
        _ => {}
    }
    advice.extend(
        guises
            .switched
            .filter(|id| !is_unsafe && is_better(id))
            .map(|id| PackageAdvice::SwitchXnack(id.xnack())),
    );

    // The rest is for the real processor, unless that runs it all.
    let (place, least) = (survey.place_of(real), merit(survey.verdict(real)).max(merit(verdict)));
    let unmet = survey
        .needs
        .iter()
        .filter(|need| least < merit(Verdict::Yes) && need.verdict(place) != Verdict::Yes);
    let unmet: Vec<&Reading> = unmet.flat_map(|need| need.deciding(place)).collect();
    let archives = unmet.iter().filter_map(|file| match &file.kind {
        Kind::Referring { paths, .. } => {
            Some(paths.first()?.replace(KpackReference::PLACEHOLDER, real.gpu().name()))
        }
        _ => None,
    });
    advice.extend(
        BTreeSet::from_iter(archives)
            .into_iter()
            .map(|path| PackageAdvice::InstallArchive(real.gpu(), path)),
    );

    let differences = |id: &TargetId| {
        features_beyond(id.gpu(), real.gpu()).len() + features_beyond(real.gpu(), id.gpu()).len()
    };
    let siblings = guises.siblings.iter().filter(|id| merit(survey.verdict(**id)) > least);
    let sibling =
        siblings.min_by_key(|id| (u8::MAX - merit(survey.verdict(**id)), differences(id))).copied();
    let gfx_override = sibling.and_then(|id| GfxOverride::for_gpu(id.gpu()));
    advice.extend(sibling.zip(gfx_override).map(|(id, version)| PackageAdvice::Override {
        version,
        code: id.gpu(),
        hardware: real.gpu(),
        verdict: survey.verdict(id),
        only_code: features_beyond(id.gpu(), real.gpu()),
        only_hardware: features_beyond(real.gpu(), id.gpu()),
    }));

    let mut rebuilds = Vec::new();
    for each in unmet.iter().flat_map(|file| &file.outcomes[place].advice) {
        rebuilds.extend((!rebuilds.contains(each)).then_some(*each));
    }
    advice.extend(
        rebuilds
            .contains(&Advice::AddProcessor(real.gpu()))
            .then_some(PackageAdvice::FindBuild(real.gpu())),
    );
    advice.extend(rebuilds.into_iter().map(PackageAdvice::Rebuild));

    let files = || survey.needs.iter().flat_map(|need| &need.files);
    let loaded = survey.place_of(sibling.unwrap_or(own));
    let mut lacking = Vec::from_iter(lacking.iter().map(|need| need.name.clone()));
    lacking.dedup();
    Diagnosis {
        device: device.target,
        judged_as: own,
        name: device.name.clone(),
        verdict,
        lacking,
        gfx_override,
        advice,
        built_for: BTreeSet::from_iter(files().flat_map(|file| file.labels.iter().cloned()))
            .into_iter()
            .collect(),
        hip_runtime: BTreeSet::from_iter(files().filter_map(|file| file.runtime.clone()))
            .into_iter()
            .collect(),
        code_object_version: files().filter_map(|file| file.outcomes[loaded].version).max(),
        unchecked: survey.damaged.iter().map(ToString::to_string).collect(),
    }
}
