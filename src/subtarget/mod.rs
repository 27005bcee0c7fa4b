//! A processor with its settings, and the limits that follow from them.

mod advice;
mod compilers;
mod defaults;
mod lds;
mod modes;
mod occupancy;
mod predicates;
mod residency;
mod resource_error;
mod resources;
mod sgprs;
#[cfg(feature = "serde")]
mod stored;
mod vgprs;
mod workgroups;

pub use advice::OccupancyAdvice;
pub use modes::{DynamicVgprs, WorkgroupMode};
pub use occupancy::{Limiter, Occupancy};
pub use residency::Workgroups;
pub use resource_error::ResourceError;
pub use resources::Resources;
pub use sgprs::ExtraSgprs;
pub(crate) use vgprs::VgprFile;
pub use workgroups::ImageSampler;

use crate::feature::FeatureSet;
use crate::{
    Arch, Feature, FeatureError, Generation, Gpu, IsaVersion, Setting, TargetFeature, TargetId,
    WaveSize,
};

/// An amdgcn processor with its settings: wave size, workgroup mode and features.
///
/// ```
/// use amdgpu_target::{Feature, Gpu, Subtarget, TargetId, WaveSize};
///
/// const MI200: Subtarget = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
/// assert!(MI200.has(Feature::MAI_INSTS));
/// assert_eq!(MI200.waves_with_vgprs(MI200.total_vgprs(90, 32)), 4);
///
/// assert_eq!(MI200.with_wave_size(WaveSize::Wave32), None);
/// assert_eq!(MI200.vgpr_blocks(513), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subtarget {
    /// The features, but for xnack and sramecc where `id` sets them: [`has`](Self::has) asks `id`
    /// first. So `new` can copy the processor's defaults as they are.
    features: FeatureSet,
    shape: Shape,
    id: TargetId,
}

static_assertions::const_assert!(size_of::<Option<Subtarget>>() <= 64);

/// What the most frequent questions need, worked out from the features once and not at each call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Shape {
    vgprs: VgprFile,
    generation: Generation,
    wave_size: WaveSize,
    dynamic_vgprs: DynamicVgprs,
}

impl Shape {
    const fn new(features: &FeatureSet, generation: Generation, dynamic: DynamicVgprs) -> Shape {
        let narrow = features.contains(Feature::WAVEFRONTSIZE32);
        let wave_size = if narrow { WaveSize::Wave32 } else { WaveSize::Wave64 };
        let vgprs = VgprFile::new(features, generation, wave_size, dynamic);
        Shape { vgprs, generation, wave_size, dynamic_vgprs: dynamic }
    }
}

impl Subtarget {
    /// The processor in its default wave size, which is 32 from gfx10. `None` for R600.
    #[inline]
    pub const fn new(id: TargetId) -> Option<Subtarget> {
        let Some((features, Shape { vgprs, generation, wave_size, .. })) = defaults::of(id.gpu())
        else {
            return None;
        };
        let (vgprs, generation, wave_size) = (*vgprs, *generation, *wave_size);
        let shape = Shape { vgprs, generation, wave_size, dynamic_vgprs: DynamicVgprs::Off };
        Some(Subtarget { features: features.load(), shape, id })
    }

    /// The processor with its xnack and sramecc settings.
    #[inline]
    pub const fn target_id(&self) -> TargetId {
        self.id
    }

    /// The processor.
    #[inline]
    pub const fn gpu(&self) -> Gpu {
        self.id.gpu()
    }

    /// The processor's generation.
    #[inline]
    pub const fn generation(&self) -> Generation {
        self.shape.generation
    }

    /// The processor's ISA version.
    #[inline]
    pub const fn isa_version(&self) -> IsaVersion {
        match self.gpu().isa_version() {
            Some(version) => version,
            None => IsaVersion { major: self.generation() as u8, minor: 0, stepping: 0 },
        }
    }

    /// The size of a wave.
    #[doc(alias = "getWavefrontSize")]
    #[inline]
    pub const fn wave_size(&self) -> WaveSize {
        self.shape.wave_size
    }

    /// Whether the back end has the feature. It knows more of them than a
    /// [`FeatureMap`](crate::FeatureMap) starts with.
    ///
    /// Many of LLVM's predicates are one feature each:
    ///
    /// | LLVM | Feature |
    /// |---|---|
    /// | `hasXNACK`, `hasSRAMECC` | `XNACK`, `SRAMECC`: on, rather than off or "any" |
    /// | `hasA16`, `hasG16`, `hasGDS`, `hasVOPD` | `A16`, `G16`, `GDS`, `VOPD` |
    /// | `isGCN3Encoding` | `GCN3_ENCODING` |
    /// | `isGFX10_AEncoding`, `isGFX10_BEncoding` | `GFX10_A_ENCODING`, `GFX10_B_ENCODING` |
    /// | `hasGFX10_3Insts`, `isGFX90A`, `isGFX940` | `GFX10_3_INSTS`, `GFX90A_INSTS`, `GFX940_INSTS` |
    /// | `hasArchitectedFlatScratch`, `hasMAIInsts` | `ARCHITECTED_FLAT_SCRATCH`, `MAI_INSTS` |
    /// | `hasDPPSrc1SGPR`, `hasKernargPreload` | `DPP_SRC1_SGPR`, `KERNARG_PRELOAD` |
    #[doc(alias("hasXNACK", "hasSRAMECC", "hasA16", "hasG16", "hasGDS", "hasVOPD"))]
    #[doc(alias("isGCN3Encoding", "isGFX10_AEncoding", "isGFX10_BEncoding", "hasGFX10_3Insts"))]
    #[doc(alias("isGFX90A", "isGFX940", "hasArchitectedFlatScratch", "hasMAIInsts"))]
    #[doc(alias("hasDPPSrc1SGPR", "hasKernargPreload"))]
    #[inline]
    pub const fn has(&self, feature: Feature) -> bool {
        match self.setting_of(feature) {
            Setting::On => true,
            Setting::Off => false,
            Setting::Any | Setting::Unsupported => self.features.contains(feature),
        }
    }

    #[inline(always)]
    const fn setting_of(&self, feature: Feature) -> Setting {
        match TargetFeature::of(feature) {
            Some(settable) => self.id.setting(settable),
            None => Setting::Unsupported,
        }
    }

    /// Every feature that [`has`](Self::has) answers `true` for, in the order of their names.
    pub fn features(&self) -> impl Iterator<Item = Feature> + Clone + use<> {
        let mut all = self.features;
        all.put(Feature::SRAMECC, self.has(Feature::SRAMECC));
        all.put(Feature::XNACK, self.has(Feature::XNACK));
        all.iter()
    }
}

/// [`Subtarget::new`], with the reason for a refusal.
impl TryFrom<TargetId> for Subtarget {
    type Error = FeatureError;

    fn try_from(id: TargetId) -> Result<Subtarget, FeatureError> {
        Subtarget::new(id).ok_or(FeatureError::WrongArch(id.gpu(), Arch::Amdgcn))
    }
}

/// The processor with each of its settings "any".
impl TryFrom<Gpu> for Subtarget {
    type Error = FeatureError;

    fn try_from(gpu: Gpu) -> Result<Subtarget, FeatureError> {
        TargetId::new(gpu).try_into()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Subtarget {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        let (wave_size, mode) = (self.wave_size(), self.workgroup_mode());
        defmt::write!(formatter, "Subtarget({}, {}, {})", self.id, wave_size, mode)
    }
}
