//! The processors that run a package.

use std::cmp::Reverse;
use std::prelude::rust_2024::*;

use super::guise::{Guise, with_defaults};
use super::survey::{Survey, Surveyed};
use crate::host::machine::siblings::may_have_xnack;
use crate::host::package::files::Package;
use crate::summary::Verdict;
use crate::{Answer, Gpu, Setting, TargetId};

/// A processor that runs all or part of a package.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Support {
    /// The processor.
    pub gpu: Gpu,
    /// [`Verdict::Yes`], [`Verdict::Partly`] or [`Verdict::NotKnown`], with the settings that suit the
    /// package best.
    pub verdict: Verdict,
    /// The processor, with each setting that this verdict depends on.
    pub target: TargetId,
}

impl Surveyed<Support> {
    /// Whether any processor runs any of the package, and the list is whole.
    pub fn answer(&self) -> Answer {
        let is_run = self.answers.iter().any(|it| it.verdict != Verdict::NotKnown);
        // A file that could not be read may be the one that some processor runs.
        self.doubting(Answer::checked(is_run || !self.damaged.is_empty()))
    }
}

/// Each way that the driver can have a device with this processor, the usual one first.
fn modes(gpu: Gpu) -> Vec<TargetId> {
    let mut modes = gpu.target_features().fold(std::vec![TargetId::new(gpu)], |modes, feature| {
        let both = |id: TargetId| {
            [Setting::Off, Setting::On].map(|setting| id.with_setting(feature, setting))
        };
        modes.into_iter().flat_map(both).flatten().collect()
    });
    modes.retain(|id| id.xnack() != Setting::On || may_have_xnack(gpu));
    modes.sort_by_key(|id| *id != with_defaults(gpu.into()));
    modes
}

impl Package {
    /// Each processor that runs any of it, with no override.
    pub fn support(&self) -> Surveyed<Support> {
        let gpus = Gpu::all().filter(|gpu| gpu.isa_version().is_some() && !gpu.is_generic());
        let survey = Survey::new(self, gpus.clone().flat_map(modes).map(Guise::from).collect());
        let merit = |id: &TargetId| survey.merit(&survey.whole, (*id).into());
        let support = |gpu: Gpu| {
            let modes = modes(gpu);
            let best =
                *modes.iter().min_by_key(|id| Reverse(merit(id))).filter(|id| merit(id) > 0)?;
            let target = gpu.target_features().fold(best, |target, feature| {
                let others = [Setting::Off, Setting::On]
                    .into_iter()
                    .filter_map(|it| best.with_setting(feature, it));
                let is_free =
                    others.filter(|id| modes.contains(id)).all(|id| merit(&id) == merit(&best));
                target.with_setting(feature, Setting::Any).filter(|_| is_free).unwrap_or(target)
            });
            Some(Support { gpu, verdict: survey.verdict(&survey.whole, best.into()), target })
        };
        Surveyed { answers: gpus.filter_map(support).collect(), damaged: survey.whole.damaged }
    }
}
