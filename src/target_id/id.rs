//! A processor with its xnack and sramecc settings.

use core::fmt;

use crate::by_name::serde_as_text;
use crate::table::{at, column};
use crate::{ArchFeatureKind, Feature, Gpu};

/// The state of xnack or sramecc in a target ID.
#[doc(alias = "TargetIDSetting")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Setting {
    /// The processor has no such setting.
    Unsupported,
    /// Code runs either way; of a device, the setting is not known.
    Any,
    /// Written with `-`.
    Off,
    /// Written with `+`.
    On,
}

impl Setting {
    /// Whether it is on or off, and so is written in a target ID.
    #[inline]
    pub const fn is_explicit(self) -> bool {
        matches!(self, Setting::Off | Setting::On)
    }

    #[inline]
    pub(crate) const fn is(self, other: Setting) -> bool {
        self as u8 == other as u8
    }

    /// `unsupported`, `any`, `off` or `on`.
    pub const fn name(self) -> &'static str {
        match self {
            Setting::Unsupported => "unsupported",
            Setting::Any => "any",
            Setting::Off => "off",
            Setting::On => "on",
        }
    }
}

/// A feature that a target ID can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TargetFeature {
    /// Error correction in the on-chip memories.
    Sramecc,
    /// Replay of a memory access after a page fault.
    Xnack,
}

impl TargetFeature {
    /// In the order of the canonical form.
    pub(crate) const ALL: [TargetFeature; 2] = [TargetFeature::Sramecc, TargetFeature::Xnack];

    /// The spelling in a target ID.
    pub const fn name(self) -> &'static str {
        match self {
            TargetFeature::Sramecc => "sramecc",
            TargetFeature::Xnack => "xnack",
        }
    }

    /// The back end's feature of the same name.
    #[inline]
    pub(crate) const fn feature(self) -> Feature {
        match self {
            TargetFeature::Sramecc => Feature::SRAMECC,
            TargetFeature::Xnack => Feature::XNACK,
        }
    }
}

impl Gpu {
    /// The features that this processor's target IDs can set, in the order of the canonical form.
    #[doc(alias = "getAllPossibleTargetIDFeatures")]
    pub fn target_features(self) -> impl Iterator<Item = TargetFeature> + Clone {
        let id = TargetId::new(self);
        TargetFeature::ALL.into_iter().filter(move |feature| id.setting(*feature) == Setting::Any)
    }
}

/// A processor with its xnack and sramecc settings: `gfx90a:sramecc+:xnack-`.
///
/// It prints in the canonical form.
///
/// ```
/// use amdgpu_target::{Gpu, Setting, TargetId, TargetIdErrorKind};
///
/// const ID: TargetId = TargetId::from_name("gfx90a:xnack-:sramecc+").unwrap();
/// assert_eq!((ID.gpu(), ID.xnack()), (Gpu::GFX90A, Setting::Off));
/// assert_eq!(ID.to_string(), "gfx90a:sramecc+:xnack-");
///
/// let error = TargetId::parse("gfx90a:xnack").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (TargetIdErrorKind::MissingSign, 12));
/// ```
#[doc(alias("AMDGPUTargetID", "getCanonicalTargetID"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TargetId {
    gpu: Gpu,
    sramecc: Setting,
    xnack: Setting,
}

impl TargetId {
    /// The ID in which each setting that the processor has is [`Setting::Any`].
    #[inline]
    pub const fn new(gpu: Gpu) -> TargetId {
        const fn any_if(gpu: Gpu, flag: ArchFeatureKind) -> Setting {
            if gpu.arch_features().contains(flag) { Setting::Any } else { Setting::Unsupported }
        }
        static SETTINGS: [[Setting; 2]; Gpu::COUNT] = column!(Gpu::ALL, |gpu| [
            any_if(*gpu, ArchFeatureKind::SRAMECC),
            any_if(*gpu, ArchFeatureKind::XNACK),
        ]);
        let [sramecc, xnack] = *at(&SETTINGS, gpu.index());
        TargetId { gpu, sramecc, xnack }
    }

    /// The ID that a file states, whether or not the processor has those settings.
    #[inline]
    pub(crate) const fn as_stated(gpu: Gpu, sramecc: Setting, xnack: Setting) -> TargetId {
        TargetId { gpu, sramecc, xnack }
    }

    /// The processor.
    #[doc(alias = "getProcessorFromTargetID")]
    #[inline]
    pub const fn gpu(self) -> Gpu {
        self.gpu
    }

    /// The xnack setting.
    #[inline]
    pub const fn xnack(self) -> Setting {
        self.xnack
    }

    /// The sramecc setting.
    #[inline]
    pub const fn sramecc(self) -> Setting {
        self.sramecc
    }

    /// The setting of either feature.
    #[inline]
    pub const fn setting(self, feature: TargetFeature) -> Setting {
        match feature {
            TargetFeature::Sramecc => self.sramecc,
            TargetFeature::Xnack => self.xnack,
        }
    }

    /// The ID with that xnack setting. `None` if the processor cannot have it.
    #[inline]
    pub const fn with_xnack(self, setting: Setting) -> Option<TargetId> {
        self.with_setting(TargetFeature::Xnack, setting)
    }

    /// The ID with that sramecc setting. `None` if the processor cannot have it.
    #[inline]
    pub const fn with_sramecc(self, setting: Setting) -> Option<TargetId> {
        self.with_setting(TargetFeature::Sramecc, setting)
    }

    /// The ID with that setting of either feature. `None` if the processor cannot have it.
    #[inline]
    pub const fn with_setting(self, feature: TargetFeature, setting: Setting) -> Option<TargetId> {
        let unsupported = TargetId::new(self.gpu).setting(feature).is(Setting::Unsupported);
        if unsupported != setting.is(Setting::Unsupported) {
            return None;
        }
        Some(match feature {
            TargetFeature::Sramecc => TargetId { sramecc: setting, ..self },
            TargetFeature::Xnack => TargetId { xnack: setting, ..self },
        })
    }
}

impl From<Gpu> for TargetId {
    fn from(gpu: Gpu) -> TargetId {
        TargetId::new(gpu)
    }
}

impl fmt::Display for TargetId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.gpu.name())?;
        for feature in TargetFeature::ALL {
            let sign = match self.setting(feature) {
                Setting::On => "+",
                Setting::Off => "-",
                Setting::Any | Setting::Unsupported => continue,
            };
            [":", feature.name(), sign].iter().try_for_each(|part| formatter.write_str(part))?;
        }
        Ok(())
    }
}

serde_as_text!(TargetId, "an AMD GPU target ID", |text| TargetId::read_as_stated(text.as_bytes()));
