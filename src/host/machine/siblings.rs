//! Whether one processor can stand in for another, and the fewest targets that cover several.

use std::prelude::rust_2024::*;

use super::xnack::Xnack;
use crate::isa::Decoder;
use crate::{Feature, FeatureMap, Generation, Gpu, Setting, Subtarget, TargetFeature, TargetId};

/// Whether the driver gives xnack to a process that does not ask, on a machine with only this GPU.
pub(in crate::host) fn has_xnack_by_default(gpu: Gpu) -> bool {
    gpu.generation() == Some(Generation::Gfx9) && Xnack::of([(Some(gpu), None)], None).is_default
}

/// Whether any setting of the driver gives it xnack.
pub(in crate::host) fn may_have_xnack(gpu: Gpu) -> bool {
    Xnack::of([(Some(gpu), None)], Some(false)).is_allowed
}

/// Why a processor cannot run another's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::host) enum Unlike {
    /// It is of another family, or lacks an instruction.
    Instructions,
    /// Its own code works round something that the other's does not.
    Workarounds,
}

/// What keeps `hardware` from running code for `code`, whatever its kernels are.
pub(in crate::host) fn unlike(hardware: Gpu, code: Gpu) -> Option<Unlike> {
    let both = [hardware, code]
        .map(|gpu| Subtarget::new(gpu.into()).and_then(|it| Some((it, Decoder::new(&it)?))));
    let [Some((own, own_decoder)), Some((other, other_decoder))] = both else {
        return Some(Unlike::Instructions);
    };
    let is_lacking = |feature: Feature| {
        feature.name().contains("-inst") && !feature.name().ends_with("-bug") && !own.has(feature)
    };
    if hardware.generic().is_none_or(|family| code.generic() != Some(family))
        || !own_decoder.includes(&other_decoder)
        || other.features().any(is_lacking)
    {
        return Some(Unlike::Instructions);
    }
    // Under ECC a d16 load overwrites the other half of its register, which other code relies on.
    let is_unheeded = |feature: Feature| {
        let is_flaw = ["-bug", "-hazard", "-fixup"].iter().any(|end| feature.name().ends_with(end));
        (is_flaw || feature == Feature::SRAMECC_SUPPORT) && !other.has(feature)
    };
    // gfx1251's matrix instructions are slower, so they need more spacing. LLVM 22 has no feature for it.
    (own.features().any(is_unheeded) || hardware == Gpu::GFX1251).then_some(Unlike::Workarounds)
}

/// The features of `one` that `other` lacks.
pub(in crate::host) fn features_beyond(one: Gpu, other: Gpu) -> Vec<Feature> {
    let [one, other] = [one, other].map(|gpu| Subtarget::new(gpu.into()));
    let own = one.iter().flat_map(Subtarget::features);
    own.filter(|&feature| !other.is_some_and(|it| it.has(feature))).collect()
}

/// A target to build for, in place of some that were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Cover {
    /// The target.
    pub target: TargetId,
    /// Those that its code serves.
    pub covers: Vec<TargetId>,
    /// The features of any of those that its code cannot use.
    pub loses: Vec<Feature>,
}

/// The shortest list of targets whose code runs on all of `wanted`, in their order. A generic is
/// chosen only where it saves a build, and it needs code object version 6.
///
/// ```
/// use amdgpu_target::host::fewest_targets;
///
/// let wanted = ["gfx1100", "gfx90a:xnack-", "gfx1102"].map(|name| name.parse().unwrap());
/// let list = fewest_targets(&wanted).into_iter().map(|cover| cover.target.to_string());
/// assert!(list.eq(["gfx11-generic", "gfx90a:xnack-"]));
/// ```
pub fn fewest_targets(wanted: &[TargetId]) -> Vec<Cover> {
    let family = |id: &TargetId| id.gpu().generic().unwrap_or(id.gpu());
    let mut groups: Vec<Vec<TargetId>> = Vec::new();
    for id in wanted {
        match groups.iter_mut().find(|group| family(&group[0]) == family(id)) {
            Some(group) => group.extend((!group.contains(id)).then_some(*id)),
            None => groups.push(std::vec![*id]),
        }
    }
    let cover = |covers: Vec<TargetId>| {
        let first = covers[0];
        let gpu = if covers.iter().all(|id| id.gpu() == first.gpu()) {
            first.gpu()
        } else {
            family(&first)
        };
        let agreed = |id: TargetId, feature: TargetFeature| {
            let setting = first.setting(feature);
            let is_agreed = setting != Setting::Unsupported
                && covers.iter().all(|it| it.setting(feature) == setting);
            id.with_setting(feature, setting).filter(|_| is_agreed).unwrap_or(id)
        };
        let (target, kept) =
            (gpu.target_features().fold(gpu.into(), agreed), FeatureMap::for_gpu(gpu));
        let is_lost = |feature: &Feature| {
            kept.get(*feature).is_none()
                && covers.iter().any(|id| FeatureMap::for_gpu(id.gpu()).get(*feature).is_some())
        };
        Cover { target, loses: Feature::all().filter(is_lost).collect(), covers }
    };
    groups.into_iter().map(cover).collect()
}
