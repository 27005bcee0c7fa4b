//! Each processor's features. LLVM has two lists of them: the *front end* (clang) knows the few that
//! decide which built-ins compile, and the *back end* (the code generator) knows all.

use super::{FeatureMap, FeatureSet, set};
use crate::Gpu;
use crate::table::{column, same};

include!("generated/processors.rs");

/// Every feature that the front end gives to some processor.
const KNOWN_TO_FRONT_END: FeatureSet = {
    let (mut all, mut index) = (set![GFX13_INSTS], 0);
    while index < PROCESSORS.len() {
        all = all.union(PROCESSORS[index].1);
        index += 1;
    }
    all
};

/// The front end's features and the back end's.
const fn features_of(gpu: Gpu) -> (FeatureSet, FeatureSet) {
    let row = &Gpu::ROWS[gpu.index()];
    if let Some((other, changes)) = row.like {
        let (front, back) = features_of(other);
        let Ok(changes) = FeatureMap::parse(changes) else { panic!("a row has a bad feature") };
        return (
            front.without(changes.off).union(changes.on.intersection(KNOWN_TO_FRONT_END)),
            back.without(changes.off).union(changes.on),
        );
    }
    if gpu.isa_version().is_none() {
        return (FeatureSet::EMPTY, FeatureSet::EMPTY);
    }
    let mut rest = PROCESSORS;
    while let [(name, front, back), others @ ..] = rest {
        if same(name.as_bytes(), row.name.as_bytes()) {
            return (*front, *back);
        }
        rest = others;
    }
    panic!("a processor has no features: regenerate the tables, or say what its row is `like`")
}

const BOTH: &[(FeatureSet, FeatureSet)] = &column!(Gpu::ALL, |gpu| features_of(*gpu));

/// Each processor's front-end features: what LLVM's `fillAMDGPUFeatureMap` gives.
pub(super) static FRONT_END: [FeatureSet; Gpu::COUNT] = column!(BOTH, |both| both.0);

/// The size of each of [`FRONT_END`]: counting bits costs more than the rest of a lookup.
pub(super) static FRONT_END_SIZES: [u16; Gpu::COUNT] = column!(BOTH, |both| both.0.len());

/// Each processor's back-end features: what LLVM's `MCSubtargetInfo` has.
pub(crate) const BACK_END: &[FeatureSet] = &column!(BOTH, |both| both.1);
