//! A processor with its xnack and sramecc settings.

use core::fmt;

use super::settings::Settings;
use super::{Setting, TargetFeature};
use crate::by_name::serde_as_text;
use crate::table::{at, column};
use crate::{ArchFeatureKind, Gpu};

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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TargetId {
    pub(super) gpu: Gpu,
    pub(super) settings: Settings,
}

impl TargetId {
    /// The ID in which each setting that the processor has is [`Setting::Any`].
    #[inline]
    pub const fn new(gpu: Gpu) -> TargetId {
        const fn any_if(gpu: Gpu, flag: ArchFeatureKind) -> Setting {
            if gpu.arch_features().contains(flag) { Setting::Any } else { Setting::Unsupported }
        }
        static SETTINGS: [Settings; Gpu::COUNT] = column!(Gpu::ALL, |gpu| {
            let sramecc = any_if(*gpu, ArchFeatureKind::SRAMECC);
            TargetId::as_stated(*gpu, sramecc, any_if(*gpu, ArchFeatureKind::XNACK)).settings
        });
        TargetId { gpu, settings: *at(&SETTINGS, gpu.index()) }
    }

    /// The ID that a file states, whether or not the processor has those settings.
    #[inline]
    pub(crate) const fn as_stated(gpu: Gpu, sramecc: Setting, xnack: Setting) -> TargetId {
        let settings = Settings::NONE.with(TargetFeature::Sramecc, sramecc);
        TargetId { gpu, settings: settings.with(TargetFeature::Xnack, xnack) }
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
        self.setting(TargetFeature::Xnack)
    }

    /// The sramecc setting.
    #[inline]
    pub const fn sramecc(self) -> Setting {
        self.setting(TargetFeature::Sramecc)
    }

    /// The setting of either feature.
    #[inline]
    pub const fn setting(self, feature: TargetFeature) -> Setting {
        self.settings.get(feature)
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

    /// The ID with that setting of either feature. `None` if the processor cannot have it; for a
    /// device's own flags, see [`with_reported`](Self::with_reported).
    #[inline]
    pub const fn with_setting(self, feature: TargetFeature, setting: Setting) -> Option<TargetId> {
        let unsupported = TargetId::new(self.gpu).setting(feature).is(Setting::Unsupported);
        if unsupported != setting.is(Setting::Unsupported) {
            return None;
        }
        Some(TargetId { settings: self.settings.with(feature, setting), ..self })
    }

    /// The ID with a setting that a driver reports. A driver has a flag for every device, so as in
    /// ROCm's runtime, it changes nothing where the processor has no such setting.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Setting, TargetFeature, TargetId};
    ///
    /// let device = |gpu| TargetId::new(gpu).with_reported(TargetFeature::Xnack, Setting::Off);
    /// assert_eq!(device(Gpu::GFX90A).to_string(), "gfx90a:xnack-");
    /// assert_eq!(device(Gpu::GFX1100).to_string(), "gfx1100");
    /// ```
    #[inline]
    #[must_use]
    pub const fn with_reported(self, feature: TargetFeature, setting: Setting) -> TargetId {
        if let Some(id) = self.with_setting(feature, setting) { id } else { self }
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

impl fmt::Debug for TargetId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("TargetId")
            .field("gpu", &self.gpu)
            .field("sramecc", &self.sramecc())
            .field("xnack", &self.xnack())
            .finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for TargetId {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        let (sramecc, xnack) = (self.sramecc(), self.xnack());
        defmt::write!(formatter, "{} (sramecc {}, xnack {})", self.gpu, sramecc, xnack)
    }
}

serde_as_text!(TargetId, "an AMD GPU target ID", |text| TargetId::read_as_stated(text.as_bytes()));
