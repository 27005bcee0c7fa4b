//! The verdict for one device, on the whole and on each package in it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::prelude::rust_2024::*;

use super::advice::PackageAdvice;
use super::guise::Guises;
use super::libraries;
use super::remedies::{Case, OTHER_FILES};
use super::survey::{Scope, Survey, Surveyed};
use crate::host::machine::device::Device;
use crate::host::package::files::Package;
use crate::summary::Verdict;
use crate::{Answer, GfxOverride, TargetId};

/// Whether all that was given runs on one device.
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
    /// The files that do not run on it, and the folders of the sets that have nothing for it.
    pub lacking: Vec<String>,
    /// The value of `HSA_OVERRIDE_GFX_VERSION` that would do better, puts no kernel at risk and breaks
    /// no package. The advice names the variable to set, which may be one for this GPU alone.
    #[cfg_attr(
        feature = "serde",
        serde(rename = "override", serialize_with = "crate::summary::as_text")
    )]
    pub gfx_override: Option<GfxOverride>,
    /// The ways out, the best first. Of several packages, each one's is [under its name](PackageAdvice::For).
    pub advice: Vec<PackageAdvice>,
    /// Every target that any of the package has code for.
    pub built_for: Vec<String>,
    /// The HIP runtimes that it is linked to, such as `libamdhip64.so.7` or `amdhip64_7.dll`.
    pub hip_runtime: Vec<String>,
    /// All the libraries of ROCm that it is linked to.
    pub libraries: Vec<String>,
    /// The highest version of the code objects that the device would load, with any override.
    pub code_object_version: Option<u8>,
    /// Why some files could not be judged. If there are any, the verdict is no yes.
    pub unchecked: Vec<String>,
    /// Each installed package, wheel or other archive that has GPU code or needs ROCm, by name.
    pub packages: Vec<PackageDiagnosis>,
}

/// Whether one package runs on one device. The fields mean what those of a [`Diagnosis`] do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PackageDiagnosis {
    /// Its name, or `other files` for those that came with no package.
    pub name: String,
    /// The answer.
    pub verdict: Verdict,
    /// What does not run.
    pub lacking: Vec<String>,
    /// The override that would do better for this package. Its advice names any that this breaks.
    #[cfg_attr(
        feature = "serde",
        serde(rename = "override", serialize_with = "crate::summary::as_text")
    )]
    pub gfx_override: Option<GfxOverride>,
    /// The ways out, the best first.
    pub advice: Vec<PackageAdvice>,
    /// Every target that it has code for.
    pub built_for: Vec<String>,
    /// The HIP runtimes that it is linked to.
    pub hip_runtime: Vec<String>,
    /// All the libraries of ROCm that it is linked to.
    pub libraries: Vec<String>,
    /// The highest version of the code objects that the device would load.
    pub code_object_version: Option<u8>,
    /// Why some files could not be judged.
    pub unchecked: Vec<String>,
}

impl Surveyed<Diagnosis> {
    /// Whether all of the package runs on every device.
    pub fn answer(&self) -> Answer {
        self.doubting(Answer::all(self.answers.iter().map(|it| it.verdict.answer())))
    }
}

impl Package {
    /// Whether it runs on each of `devices`, and what to do where it does not. Give a machine's devices
    /// in its own order. It reads the package once, on all of `rayon`'s threads.
    ///
    /// ```
    /// use amdgpu_target::Answer;
    /// use amdgpu_target::host::{Device, Package, Verdict};
    ///
    /// let package = Package::new().with_path("tests/object/files/library.so");
    /// let found = package.diagnose(&[Device::find("MI210")?, Device::find("RX 7800 XT")?]);
    /// assert!(found.answers.iter().map(|it| it.verdict).eq([Verdict::Yes, Verdict::Partly]));
    /// assert_eq!(found.answer(), Answer::No);
    /// println!("To fix: {}", found.answers[1].advice[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagnose(&self, devices: &[Device]) -> Surveyed<Diagnosis> {
        let guises = Vec::from_iter(devices.iter().map(Guises::of));
        let mut all = Vec::new();
        guises
            .iter()
            .flat_map(Guises::all)
            .for_each(|it| all.extend((!all.contains(&it)).then_some(it)));
        let survey = Survey::new(self, all);
        let examination = Examination { survey: &survey, devices, guises: &guises };
        let answers = (0..devices.len()).map(|place| examination.diagnose(place)).collect();
        Surveyed { answers, damaged: survey.whole.damaged }
    }
}

/// A survey, and the devices that it was made for.
struct Examination<'a> {
    survey: &'a Survey,
    devices: &'a [Device],
    guises: &'a [Guises],
}

impl Examination<'_> {
    fn case<'a>(&'a self, scope: &'a Scope, place: usize) -> Case<'a> {
        Case {
            survey: self.survey,
            scope,
            device: &self.devices[place],
            guises: &self.guises[place],
        }
    }

    fn diagnose(&self, place: usize) -> Diagnosis {
        let (survey, device) = (self.survey, &self.devices[place]);
        let mut packages =
            Vec::from_iter(survey.packages.iter().map(|(name, scope)| {
                self.judge(name.as_deref().unwrap_or(OTHER_FILES), scope, place)
            }));
        let mut whole = match &packages[..] {
            [only] => only.clone(),
            _ => self.judge("", &survey.whole, place),
        };
        if packages.len() > 1 {
            // The override for all at once, or else one that mends a package and harms no other.
            let scopes = [&survey.whole].into_iter().chain(survey.packages.values());
            let mut disguises = scopes.filter_map(|scope| self.case(scope, place).disguise());
            whole.gfx_override = disguises.find(|it| it.is_harmless).map(|it| it.version);
            let each = packages.iter().flat_map(|package| {
                let named = |it: &PackageAdvice| {
                    PackageAdvice::For(package.name.clone(), it.clone().into())
                };
                package.advice.iter().map(named)
            });
            whole.advice = each.chain(mixed_runtimes(&packages)).collect();
        } else if survey.packages.contains_key(&None) {
            packages.clear();
        }
        Diagnosis {
            device: device.target,
            judged_as: self.guises[place].own.target,
            name: device.name.clone(),
            verdict: whole.verdict,
            lacking: whole.lacking,
            gfx_override: whole.gfx_override,
            advice: whole.advice,
            built_for: whole.built_for,
            hip_runtime: whole.hip_runtime,
            libraries: whole.libraries,
            code_object_version: whole.code_object_version,
            unchecked: whole.unchecked,
            packages,
        }
    }

    fn judge(&self, name: &str, scope: &Scope, place: usize) -> PackageDiagnosis {
        let (survey, case, own) = (self.survey, self.case(scope, place), self.guises[place].own);
        let disguise = case.disguise();
        let sound = disguise.as_ref().filter(|it| !it.is_risky).map(|it| (it.guise, it.version));
        let mut advice = case.advice(disguise);
        let after = advice.iter().take_while(|it| it.mends_the_environment()).count();
        advice.splice(after..after, self.choice_of_gpu(scope, place));

        let (mut seen, is_unsafe) = (HashSet::new(), own.is_unsafe());
        let faulty = survey.needs(scope, own).filter(|it| is_unsafe || it.verdict().has_fault());
        let lacking = faulty.map(|it| it.name).filter(|name| seen.insert(*name));
        let doubted = survey.needs(scope, own).filter(|it| it.verdict() == Verdict::NotKnown);
        let doubted = doubted.map(|it| {
            std::format!(
                "{}: it has SPIR-V, which HIP may not compile for {}",
                it.name,
                own.target.gpu()
            )
        });
        let loaded = survey.needs(scope, sound.map_or(own, |it| it.0));
        let labels = BTreeSet::from_iter(survey.files(scope).flat_map(|file| &file.labels));
        PackageDiagnosis {
            name: name.to_owned(),
            verdict: survey.verdict(scope, own),
            lacking: lacking.map(str::to_owned).collect(),
            gfx_override: sound.map(|it| it.1),
            advice,
            built_for: labels.into_iter().cloned().collect(),
            hip_runtime: scope
                .libraries
                .iter()
                .filter(|it| libraries::is_hip(it))
                .cloned()
                .collect(),
            libraries: scope.libraries.iter().cloned().collect(),
            code_object_version: loaded.filter_map(|it| it.outcome.version).max(),
            unchecked: scope.damaged.iter().map(ToString::to_string).chain(doubted).collect(),
        }
    }

    /// What the machine's other GPUs mean for this one.
    fn choice_of_gpu(&self, scope: &Scope, place: usize) -> Option<PackageAdvice> {
        let survey = self.survey;
        self.devices[place].number.filter(|_| !scope.is_for_windows)?;
        let own = |place: usize| self.guises[place].own;
        let numbered =
            || self.devices.iter().enumerate().filter_map(|(at, it)| Some((at, it.number?, it)));
        let mut able = numbered().filter(|it| survey.verdict(scope, own(it.0)) == Verdict::Yes);
        if survey.verdict(scope, own(place)).has_fault() {
            return able
                .next()
                .map(|(_, number, it)| PackageAdvice::UseOtherGpu(number, it.hardware));
        }
        let blocks = |guise| survey.verdict(scope, guise).has_fault();
        let (_, number, first) =
            numbered().take_while(|it| it.0 < place).find(|it| blocks(own(it.0)))?;
        let visible = Vec::from_iter(able.map(|it| it.1));
        (!visible.is_empty()).then_some(PackageAdvice::HideGpu {
            number,
            hardware: first.hardware,
            is_integrated: first.is_integrated(),
            visible,
        })
    }
}

fn mixed_runtimes(packages: &[PackageDiagnosis]) -> Option<PackageAdvice> {
    let mut users = BTreeMap::<_, BTreeSet<_>>::new();
    for package in packages {
        for version in package.hip_runtime.iter().filter_map(|it| libraries::hip_version(it)) {
            users.entry(version).or_default().insert(package.name.clone());
        }
    }
    let users =
        Vec::from_iter(users.into_iter().map(|(version, all)| (version, Vec::from_iter(all))));
    (users.len() > 1).then_some(PackageAdvice::MixedRuntimes(users))
}
