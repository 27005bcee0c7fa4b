//! The ways out for one package on one device. Each change of the environment is tried first.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

use super::advice::PackageAdvice;
use super::guise::{Guise, Guises};
use super::reading::Kind;
use super::survey::{Scope, Survey};
use crate::host::machine::device::Device;
use crate::host::machine::siblings::features_beyond;
use crate::object::{Advice, KpackReference};
use crate::summary::Verdict;
use crate::{GfxOverride, TargetFeature};

/// A package on a device.
pub(super) struct Case<'a> {
    pub(super) survey: &'a Survey,
    pub(super) scope: &'a Scope,
    pub(super) device: &'a Device,
    pub(super) guises: &'a Guises,
}

/// An override that does better.
pub(super) struct Disguise {
    pub(super) guise: Guise,
    pub(super) version: GfxOverride,
    advice: PackageAdvice,
    /// Whether all kernels keep their room, and no other package is the worse for it.
    pub(super) is_harmless: bool,
    pub(super) is_risky: bool,
}

impl Case<'_> {
    fn merit(&self, guise: Guise) -> u8 {
        self.survey.merit(self.scope, guise)
    }

    /// The best first.
    pub(super) fn advice(&self, disguise: Option<Disguise>) -> Vec<PackageAdvice> {
        let Guises { own, real, switched, .. } = *self.guises;
        if !self.survey.verdict_of_read(self.scope, own).has_fault() {
            return Vec::new();
        }
        let is_better = |guise: &Guise| self.merit(*guise) > self.merit(own);
        let mut advice = Vec::new();
        if own.is_unsafe() {
            advice.push(PackageAdvice::UnsafeOverride(own.hardware, own.target.gpu()));
        } else if is_better(&real) {
            advice.push(PackageAdvice::UnsetOverride(own.hardware));
        }
        let switched = switched.filter(|it| !self.scope.is_for_windows && is_better(it));
        advice.extend(switched.map(|it| PackageAdvice::SwitchXnack(it.target.xnack())));
        let (at_risk, kernels) = self.risk(own);
        if at_risk > 0 && !own.is_unsafe() {
            advice.push(PackageAdvice::FewerRegisters { hardware: own.hardware, at_risk, kernels });
        }

        // The rest is for the real processor.
        advice.extend(self.missing_files());
        let (risky, sound) = disguise.into_iter().partition::<Vec<_>, _>(|it| it.is_risky);
        advice.extend(sound.into_iter().map(|it| it.advice));
        advice.extend(self.builds());
        advice.extend(risky.into_iter().map(|it| it.advice));
        advice
    }

    /// How many kernels may not start for want of registers, and of how many.
    fn risk(&self, guise: Guise) -> (usize, usize) {
        let each = self.survey.needs(self.scope, guise).map(|need| need.outcome.risk);
        each.fold((0, 0), |(at_risk, kernels), it| (at_risk + it.at_risk, kernels + it.kernels))
    }

    fn missing_files(&self) -> impl Iterator<Item = PackageAdvice> {
        let gpu = self.device.hardware;
        let (mut archives, mut folders) = (BTreeSet::new(), BTreeSet::new());
        for need in self.survey.needs(self.scope, self.guises.real) {
            folders.extend(need.unindexed);
            if let Kind::Referring { paths, .. } = &need.file.kind
                && need.verdict().has_fault()
            {
                archives.extend(
                    paths.first().map(|it| it.replace(KpackReference::PLACEHOLDER, gpu.name())),
                );
            }
        }
        let archives = archives.into_iter().map(move |it| PackageAdvice::InstallArchive(gpu, it));
        archives
            .chain(folders.into_iter().map(move |it| PackageAdvice::InstallIndex(gpu, it.into())))
    }

    pub(super) fn disguise(&self) -> Option<Disguise> {
        let Case { survey, scope, guises, .. } = *self;
        survey.verdict_of_read(scope, guises.own).has_fault().then_some(())?;
        // The runtime for Windows reads no override.
        let variable = self.device.override_variable().filter(|_| !scope.is_for_windows)?;
        let (hardware, least) =
            (self.device.hardware, self.merit(guises.own).max(self.merit(guises.real)));
        let differences = |it: &Guise| {
            let code = it.target.gpu();
            features_beyond(code, hardware).len() + features_beyond(hardware, code).len()
        };
        let better = guises.siblings.iter().filter(|it| self.merit(**it) > least);
        let guise = *better.min_by_key(|it| {
            let at_risk = self.risk(**it).0;
            (Reverse(self.merit(**it)), at_risk, differences(it))
        })?;

        let is_worse = |scope| survey.merit(scope, guise) < survey.merit(scope, guises.own);
        let broken = survey.packages.iter().filter(|(_, scope)| is_worse(scope));
        let breaks = Vec::from_iter(
            broken.map(|(name, _)| name.as_deref().unwrap_or(OTHER_FILES).to_owned()),
        );
        let (code, (at_risk, kernels)) = (guise.target.gpu(), self.risk(guise));
        let version = GfxOverride::for_gpu(code)?;
        let is_harmless = at_risk == 0 && breaks.is_empty();
        let advice = PackageAdvice::Override {
            variable,
            version,
            code,
            hardware,
            verdict: survey.verdict(scope, guise),
            at_risk,
            kernels,
            breaks,
            only_code: features_beyond(code, hardware),
            only_hardware: features_beyond(hardware, code),
        };
        Some(Disguise { guise, version, advice, is_harmless, is_risky: at_risk > 0 })
    }

    fn builds(&self) -> Vec<PackageAdvice> {
        let (gpu, needs) =
            (self.device.hardware, || self.survey.needs(self.scope, self.guises.real));
        let mut rebuilds = Vec::new();
        for &each in needs().flat_map(|need| &need.outcome.advice) {
            let each = match each {
                // Where switching would help, and the driver allows it, that is advised by itself.
                Advice::AddTargetOrSwitch { target, feature: TargetFeature::Xnack, .. } => {
                    Advice::AddTarget(target)
                }
                other => other,
            };
            rebuilds.extend((!rebuilds.contains(&each)).then_some(each));
        }
        let is_its_build =
            needs().any(|it| it.verdict() == Verdict::Yes && it.file.gpus.contains(&gpu));
        let foreign = Vec::from_iter(
            needs().filter(|it| it.outcome.advice.contains(&Advice::AddProcessor(gpu))),
        );
        let first = match foreign.len() {
            0 => None,
            files if is_its_build => Some(PackageAdvice::AvoidFiles(gpu, files)),
            _ => Some(PackageAdvice::FindBuild(gpu)),
        };
        first.into_iter().chain(rebuilds.into_iter().map(PackageAdvice::Rebuild)).collect()
    }
}

/// The name for the files that came with no package.
pub(super) const OTHER_FILES: &str = "other files";
