//! Changing a subtarget's settings.

use super::{Shape, Subtarget};
use crate::feature::{FeatureSet, Flags, set};
use crate::{Feature, FeatureError, Generation, Setting, TargetFeature, WaveSize};

/// Where the waves of one workgroup run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WorkgroupMode {
    /// On one compute unit: the only mode before gfx10, and on gfx1250.
    Cu,
    /// On both compute units of a workgroup processor: the default where there is one.
    Wgp,
}

/// Whether a wave allocates its VGPRs as it runs, and in blocks of what size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DynamicVgprs {
    /// A wave gets all its VGPRs when it starts.
    #[default]
    Off = 0,
    /// In blocks of 16.
    Blocks16 = 16,
    /// In blocks of 32.
    Blocks32 = 32,
}

impl DynamicVgprs {
    /// The VGPRs in a block, or `None` when the mode is off.
    #[inline]
    pub const fn block_size(self) -> Option<u16> {
        if matches!(self, DynamicVgprs::Off) { None } else { Some(self as u16) }
    }
}

/// The features that say how large the hardware's register files and LDS are. No flag may change them.
const FIXED: FeatureSet = set![
    ADDRESSABLE_VGPRS_1024 ALLOCATE1_5XVGPRS GFX10_3_INSTS GFX1250_INSTS GFX90A_INSTS SGPR_INIT_BUG
    ADDRESSABLELOCALMEMORYSIZE32768 ADDRESSABLELOCALMEMORYSIZE65536
    ADDRESSABLELOCALMEMORYSIZE163840 ADDRESSABLELOCALMEMORYSIZE327680 WAVEFRONTSIZE16
];

const WAVE_SIZES: FeatureSet = set![WAVEFRONTSIZE32 WAVEFRONTSIZE64];

impl Subtarget {
    /// The subtarget with waves of that size.
    ///
    /// `None` if the processor has no such waves, or for wave64 with dynamic VGPRs.
    #[inline]
    pub const fn with_wave_size(mut self, size: WaveSize) -> Option<Subtarget> {
        let narrow = matches!(size, WaveSize::Wave32);
        let dynamic = self.dynamic_vgprs();
        if !self.gpu().supports_wave_size(size) || !narrow && dynamic.block_size().is_some() {
            return None;
        }
        self.features.put(Feature::WAVEFRONTSIZE32, narrow);
        self.features.put(Feature::WAVEFRONTSIZE64, !narrow);
        self.shape = Shape::new(&self.features, self.generation(), dynamic);
        Some(self)
    }

    /// [`with_wave_size`](Self::with_wave_size), with the reason for a refusal.
    ///
    /// # Errors
    ///
    /// The processor has no such waves, or they cannot have dynamic VGPRs.
    pub const fn try_with_wave_size(self, size: WaveSize) -> Result<Subtarget, FeatureError> {
        match (self.with_wave_size(size), size) {
            (Some(resized), _) => Ok(resized),
            (None, WaveSize::Wave32) => Err(FeatureError::Unsupported(Feature::WAVEFRONTSIZE32)),
            (None, _) if self.gpu().supports_wave_size(size) => {
                Err(FeatureError::DynamicVgprsInWave64)
            }
            (None, _) => Err(FeatureError::Unsupported(Feature::WAVEFRONTSIZE64)),
        }
    }

    /// Where the waves of one workgroup run.
    #[inline]
    pub const fn workgroup_mode(&self) -> WorkgroupMode {
        let spread = self.supports_wgp() && !self.has(Feature::CUMODE);
        if spread { WorkgroupMode::Wgp } else { WorkgroupMode::Cu }
    }

    /// The subtarget in that mode. `None` for WGP mode on a processor that lacks it.
    #[inline]
    pub const fn with_workgroup_mode(mut self, mode: WorkgroupMode) -> Option<Subtarget> {
        let cu_mode = matches!(mode, WorkgroupMode::Cu);
        if self.supports_wgp() {
            self.features.put(Feature::CUMODE, cu_mode);
        } else if !cu_mode {
            return None;
        }
        Some(self)
    }

    /// Whether a wave allocates its VGPRs as it runs.
    #[inline]
    pub const fn dynamic_vgprs(&self) -> DynamicVgprs {
        self.shape.dynamic_vgprs
    }

    /// The subtarget in that mode. `None` unless it is off, or this is wave32 on gfx12 or later.
    pub const fn with_dynamic_vgprs(mut self, mode: DynamicVgprs) -> Option<Subtarget> {
        let narrow = matches!(self.wave_size(), WaveSize::Wave32);
        if mode.block_size().is_some() && !(narrow && self.generation().at_least(Generation::Gfx12))
        {
            return None;
        }
        self.shape = Shape::new(&self.features, self.generation(), mode);
        Some(self)
    }

    /// The subtarget with `+a,-b` applied in order, as LLVM's `-mattr` does.
    ///
    /// Turning a feature on turns on what it implies, and turning one off turns off what implies it.
    /// The generation stays the processor's. `xnack` and `sramecc` change the target ID too, and
    /// turning one wave size off turns the other on.
    ///
    /// # Errors
    ///
    /// A fault in the text; both wave sizes; or a change that the hardware cannot follow: a wave
    /// size, mode or target ID setting that it lacks, or another size of register file or LDS.
    ///
    /// ```
    /// use amdgpu_target::{Feature, FeatureError, Gpu, Subtarget};
    ///
    /// let vega = Subtarget::new(Gpu::GFX900.into()).unwrap();
    /// assert_eq!(vega.with_features("+trap-handler")?.max_sgprs(10), Some(64));
    /// assert_eq!(vega.with_features("+sramecc"), Err(FeatureError::Unsupported(Feature::SRAMECC)));
    /// # Ok::<(), FeatureError>(())
    /// ```
    pub const fn with_features(mut self, text: &str) -> Result<Subtarget, FeatureError> {
        // The wave size is settled last, from the sizes that the text asks for and refuses.
        let (mut asked, mut refused) = (FeatureSet::EMPTY, FeatureSet::EMPTY);
        let mut flags = Flags::new(text);
        while let Some(flag) = flags.next() {
            match flag {
                Err(error) => return Err(error),
                Ok((feature, on)) if WAVE_SIZES.contains(feature) => {
                    asked.put(feature, on);
                    refused.put(feature, !on);
                }
                Ok((feature, on)) => match self.with_flag(feature, on) {
                    Some(changed) => self = changed,
                    None => return Err(FeatureError::Unsupported(feature)),
                },
            }
        }
        let (narrow, wide) = (Feature::WAVEFRONTSIZE32, Feature::WAVEFRONTSIZE64);
        if asked.len() == 2 || refused.len() == 2 {
            return Err(FeatureError::InvalidCombination(narrow, wide));
        }
        let ((Some(named), _) | (None, Some(named))) = (asked.first(), refused.first()) else {
            return Ok(self);
        };
        let is_narrow = asked.contains(narrow) || refused.contains(wide);
        match self.try_with_wave_size(if is_narrow { WaveSize::Wave32 } else { WaveSize::Wave64 }) {
            Err(FeatureError::Unsupported(_)) => Err(FeatureError::Unsupported(named)),
            resized => resized,
        }
    }

    /// Whether the hardware can follow a change to each of `features`.
    pub(super) const fn can_change(&self, features: FeatureSet) -> bool {
        features.intersection(FIXED).first().is_none()
            && !(features.contains(Feature::CUMODE) && self.is_gfx12_5())
    }

    /// One feature changed, leaving the wave size as it is.
    const fn with_flag(mut self, feature: Feature, on: bool) -> Option<Subtarget> {
        if let Some(settable) = TargetFeature::of(feature) {
            let setting = if on { Setting::On } else { Setting::Off };
            return match self.id.with_setting(settable, setting) {
                Some(id) => Some(Subtarget { id, ..self }),
                None if self.has(feature) == on => Some(self),
                None => None,
            };
        }
        let (before, own) = (self.features, FeatureSet::of(&[feature]));
        self.features = match on {
            true => before.union(own.with_implied().without(WAVE_SIZES)),
            false => before.without(own.with_dependants()),
        };
        if self.can_change(self.features.changes_from(before)) { Some(self) } else { None }
    }
}
