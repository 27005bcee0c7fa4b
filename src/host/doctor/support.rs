//! The processors that run a package.

use std::prelude::rust_2024::*;

use super::diagnosis::{merit, with_defaults};
use super::survey::{Survey, Surveyed};
use crate::host::coverage::Verdict;
use crate::host::package::files::Package;
use crate::{Gpu, Setting, TargetId};

/// A processor that runs all or part of a package.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Support {
    /// The processor.
    pub gpu: Gpu,
    /// [`Verdict::Yes`] or [`Verdict::Partly`], with the settings that suit the package best.
    pub verdict: Verdict,
    /// The processor, with each setting that this verdict depends on.
    pub target: TargetId,
}

/// Each way that a device with this processor can be set, the usual one first.
fn modes(gpu: Gpu) -> Vec<TargetId> {
    let mut modes = gpu.target_features().fold(std::vec![TargetId::new(gpu)], |modes, feature| {
        let both = |id: TargetId| {
            [Setting::Off, Setting::On].map(|setting| id.with_setting(feature, setting))
        };
        modes.into_iter().flat_map(both).flatten().collect()
    });
    modes.sort_by_key(|id| *id != with_defaults(gpu.into()));
    modes
}

impl Package {
    /// Each processor that runs any of it, with no override.
    pub fn support(&self) -> Surveyed<Support> {
        let gpus = Gpu::all().filter(|gpu| gpu.isa_version().is_some() && !gpu.is_generic());
        let survey = Survey::new(self, gpus.clone().flat_map(modes).collect());
        let support = |gpu: Gpu| {
            let best =
                modes(gpu).into_iter().min_by_key(|id| u8::MAX - merit(survey.verdict(*id)))?;
            let verdict = Some(survey.verdict(best)).filter(|verdict| merit(*verdict) > 0)?;
            let target = gpu.target_features().fold(best, |target, feature| {
                let others = [Setting::Off, Setting::On]
                    .into_iter()
                    .filter_map(|it| best.with_setting(feature, it));
                let is_free = others.into_iter().all(|id| survey.verdict(id) == verdict);
                target.with_setting(feature, Setting::Any).filter(|_| is_free).unwrap_or(target)
            });
            Some(Support { gpu, verdict, target })
        };
        Surveyed { answers: gpus.filter_map(support).collect(), damaged: survey.damaged }
    }
}
