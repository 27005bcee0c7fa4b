//! The default features for a triple.

use super::{Os, Triple};
use crate::feature::SPIRV;
use crate::{Arch, FeatureError, FeatureMap, Gpu};

impl FeatureMap {
    /// The defaults for a triple, with or without a processor, and `overrides` in their place.
    ///
    /// SPIR-V for `amdhsa` has the features of every processor, which cannot be turned off, so that
    /// any built-in compiles before the processor is known.
    ///
    /// # Errors
    ///
    /// Those of [`FeatureMap::for_gpu_with`], and a processor that the triple does not accept.
    pub const fn for_triple(
        triple: Triple,
        gpu: Option<Gpu>,
        overrides: &FeatureMap,
    ) -> Result<FeatureMap, FeatureError> {
        match (triple.arch(), if gpu.is_some() { gpu } else { triple.gpu() }) {
            (Arch::Spirv64, _) if matches!(triple.os(), Os::Amdhsa) => {
                Ok(FeatureMap::from_sets(overrides.on.union(SPIRV), overrides.off))
            }
            (Arch::Spirv64, _) | (Arch::R600, None) => Ok(*overrides),
            (_, Some(gpu)) if triple.accepts(gpu) => FeatureMap::for_gpu_with(gpu, overrides),
            (_, Some(gpu)) if triple.has_arch_of(gpu) => Err(FeatureError::WrongSubarch(gpu)),
            (arch, Some(gpu)) => Err(FeatureError::WrongArch(gpu, arch)),
            (Arch::Amdgcn, None) => match overrides.named_wave_size() {
                Ok(_) => Ok(*overrides),
                Err(error) => Err(error),
            },
        }
    }
}
