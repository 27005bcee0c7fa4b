//! Which target IDs go together: code with a device, and the entries of one bundle.

use core::fmt;

use super::{Setting, TargetFeature, TargetId};
use crate::table::{at, column};
use crate::{ArchFeatureKind, Gpu};

/// Why code does not run on a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mismatch {
    /// The code is neither for the device's processor nor for its generic.
    Processor {
        /// What the code was built for.
        code: Gpu,
        /// What the device is.
        device: Gpu,
    },
    /// The code needs a setting that the device does not have.
    Setting {
        /// The feature that differs.
        feature: TargetFeature,
        /// What the code needs.
        code: Setting,
        /// What the device has.
        device: Setting,
    },
    /// The code needs a setting, and the device's ID does not say what it has.
    UnknownDeviceSetting {
        /// The feature that the device's ID leaves out.
        feature: TargetFeature,
        /// What the code needs.
        code: Setting,
    },
    /// The device's ID names a generic, which no device is.
    GenericDevice(Gpu),
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Mismatch::Processor { code, device } if code.is_generic() => {
                write!(formatter, "the code is for {code}, and {device} is not of that family")
            }
            Mismatch::Processor { code, device } => {
                write!(formatter, "the code is for {code}, and the device is {device}")
            }
            Mismatch::Setting { feature, code, device } => {
                let (feature, code, device) = (feature.name(), code.name(), device.name());
                write!(
                    formatter,
                    "the code needs {feature} {code}, and on the device it is {device}"
                )
            }
            Mismatch::UnknownDeviceSetting { feature, code } => {
                let (feature, code) = (feature.name(), code.name());
                write!(
                    formatter,
                    "the code needs {feature} {code}, and the device's setting is not known: \
                     give it as :{feature}+ or :{feature}-"
                )
            }
            Mismatch::GenericDevice(gpu) => {
                write!(formatter, "{gpu} is a family, not a device: name one of its processors")
            }
        }
    }
}

impl core::error::Error for Mismatch {}

/// Two target IDs that cannot be in one bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Conflict {
    /// The ID that leaves the feature out.
    pub without: TargetId,
    /// The ID of the same processor that sets it.
    pub with: TargetId,
    /// The feature.
    pub feature: TargetFeature,
}

impl fmt::Display for Conflict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Conflict { without, with, feature } = self;
        let feature = feature.name();
        write!(formatter, "{without} conflicts with {with}: set {feature} in both or in neither")
    }
}

impl core::error::Error for Conflict {}

impl TargetId {
    /// Whether the ROCm loader accepts code with this ID on `device`.
    ///
    /// The code's processor must be the device's own or its generic, and each setting that the
    /// code has on or off must be the device's.
    ///
    /// # Errors
    ///
    /// The reason why not. A setting that is known to differ is reported before one that is not known.
    ///
    /// ```
    /// use amdgpu_target::{Mismatch, TargetId};
    ///
    /// let device = TargetId::parse("gfx942:sramecc+:xnack-")?;
    /// assert_eq!(TargetId::parse("gfx9-4-generic")?.runs_on(device), Ok(()));
    /// let refused = TargetId::parse("gfx942:xnack+")?.runs_on(device);
    /// assert!(matches!(refused, Err(Mismatch::Setting { .. })));
    /// # Ok::<(), amdgpu_target::TargetIdError>(())
    /// ```
    #[inline]
    pub const fn runs_on(self, device: TargetId) -> Result<(), Mismatch> {
        // For each device, the two processors whose code it runs. A generic runs none.
        static RUNS: [[Option<Gpu>; 2]; Gpu::COUNT] =
            column!(Gpu::ALL, |gpu| if gpu.is_generic() {
                [None; 2]
            } else {
                [Some(*gpu), gpu.generic()]
            });
        let [own, generic] = *at(&RUNS, device.gpu.index());
        if !matches!(own, Some(gpu) if gpu.is(self.gpu))
            && !matches!(generic, Some(gpu) if gpu.is(self.gpu))
        {
            return Err(match own {
                Some(_) => Mismatch::Processor { code: self.gpu, device: device.gpu },
                None => Mismatch::GenericDevice(device.gpu),
            });
        }
        if device.settings.meets(self.settings) {
            return Ok(());
        }
        let always = device.gpu.arch_features().contains(ArchFeatureKind::XNACK_ALWAYS);
        let xnack =
            if always && !device.xnack().is_explicit() { Setting::On } else { device.xnack() };
        match (
            check(TargetFeature::Sramecc, self.sramecc(), device.sramecc()),
            check(TargetFeature::Xnack, self.xnack(), xnack),
        ) {
            (_, first @ Err(Mismatch::Setting { .. })) | (Ok(()), first) | (first, _) => first,
        }
    }

    /// Clang's test of whether what was built for `self` serves a compilation for `requested`:
    /// the same processor, and each setting that `self` has on or off the same. It knows nothing of
    /// generics; to load code, use [`TargetId::runs_on`].
    #[doc(alias = "isCompatibleTargetID")]
    #[inline]
    pub const fn is_compatible_with(self, requested: TargetId) -> bool {
        self.gpu.is(requested.gpu) && requested.settings.meets(self.settings)
    }

    /// Two of `ids` that clang refuses in one compilation or bundle, if there are any.
    ///
    /// Clang takes each processor's ID that sorts first as text, and refuses another that sets a
    /// feature which the first leaves out. The order of `ids` does not change whether there is a
    /// conflict.
    #[doc(alias = "getConflictTargetIDCombination")]
    pub const fn find_conflict(ids: &[TargetId]) -> Option<Conflict> {
        let mut firsts = [None::<TargetId>; Gpu::COUNT];
        let mut rest = ids;
        while let [id, others @ ..] = rest {
            if let Some((_, [first, ..])) = firsts.split_at_mut_checked(id.gpu().index())
                && !matches!(*first, Some(first) if first.text_rank() <= id.text_rank())
            {
                *first = Some(*id);
            }
            rest = others;
        }
        rest = ids;
        while let [with, others @ ..] = rest {
            let mut features = TargetFeature::ALL.as_slice();
            while let [feature, more @ ..] = features {
                if let Some(without) = *at(&firsts, with.gpu().index())
                    && with.setting(*feature).is_explicit()
                    && !without.setting(*feature).is_explicit()
                {
                    return Some(Conflict { without, with: *with, feature: *feature });
                }
                features = more;
            }
            rest = others;
        }
        None
    }

    /// Orders one processor's IDs as their text does: none, `:sramecc+`, `:sramecc-`, then `:xnack`.
    const fn text_rank(self) -> u8 {
        const fn rank(setting: Setting) -> u8 {
            match setting {
                Setting::Unsupported | Setting::Any => 0,
                Setting::On => 1,
                Setting::Off => 2,
            }
        }
        match (rank(self.sramecc()), rank(self.xnack())) {
            (0, 0) => 0,
            (0, xnack) => 3 << 2 | xnack,
            (sramecc, xnack) => sramecc << 2 | xnack,
        }
    }
}

#[inline]
const fn check(feature: TargetFeature, code: Setting, device: Setting) -> Result<(), Mismatch> {
    match device {
        _ if !code.is_explicit() || code.is(device) => Ok(()),
        Setting::Any => Err(Mismatch::UnknownDeviceSetting { feature, code }),
        _ => Err(Mismatch::Setting { feature, code, device }),
    }
}
