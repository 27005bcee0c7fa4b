//! The states of xnack and sramecc, and the byte that holds both.

use crate::Feature;

/// The state of xnack or sramecc in a target ID.
#[doc(alias = "TargetIDSetting")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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

/// On or off.
impl From<bool> for Setting {
    fn from(is_on: bool) -> Setting {
        if is_on { Setting::On } else { Setting::Off }
    }
}

/// A feature that a target ID can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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

    /// The one with the name of a feature of the back end.
    #[inline(always)]
    pub(crate) const fn of(feature: Feature) -> Option<TargetFeature> {
        match feature {
            Feature::SRAMECC => Some(TargetFeature::Sramecc),
            Feature::XNACK => Some(TargetFeature::Xnack),
            _ => None,
        }
    }
}

/// Both settings in a byte, so that one mask checks or compares the two at once.
///
/// ```text
/// bit    5     4      3          2     1      0
///       off   on  supported     off   on  supported      Unsupported 000   Any 001
///      +------ sramecc ---+    +------- xnack ----+      On          011   Off 101
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Settings(u8);

const SUPPORTED: u8 = 1;
const ON: u8 = SUPPORTED | 2;
const OFF: u8 = SUPPORTED | 4;
const BOTH_SUPPORTED: u8 = SUPPORTED << 3 | SUPPORTED;

impl TargetFeature {
    #[inline(always)]
    const fn shift(self) -> u8 {
        match self {
            TargetFeature::Sramecc => 3,
            TargetFeature::Xnack => 0,
        }
    }
}

impl Settings {
    /// Neither is supported.
    pub(super) const NONE: Settings = Settings(0);

    /// What `+` or `-` after `feature` sets. In ASCII `-` is `+` plus 2, and [`OFF`] is [`ON`] plus
    /// 2, so a subtraction takes the place of a branch.
    #[inline(always)]
    pub(super) const fn from_sign(feature: TargetFeature, sign: u8) -> Option<Settings> {
        const { assert!(b'-' - b'+' == OFF - ON) };
        let step = sign.wrapping_sub(b'+');
        if step & !(OFF - ON) != 0 {
            return None;
        }
        Some(Settings(step.wrapping_add(ON) << feature.shift()))
    }

    #[inline]
    pub(super) const fn get(self, feature: TargetFeature) -> Setting {
        match self.0 >> feature.shift() & 7 {
            0 => Setting::Unsupported,
            ON => Setting::On,
            OFF => Setting::Off,
            _ => Setting::Any,
        }
    }

    #[inline]
    pub(super) const fn with(self, feature: TargetFeature, setting: Setting) -> Settings {
        let bits = match setting {
            Setting::Unsupported => 0,
            Setting::Any => SUPPORTED,
            Setting::On => ON,
            Setting::Off => OFF,
        };
        Settings(self.0 & !(7 << feature.shift()) | bits << feature.shift())
    }

    /// The two together. No feature may be on in one and off in the other.
    #[inline(always)]
    pub(super) const fn and(self, other: Settings) -> Settings {
        Settings(self.0 | other.0)
    }

    /// Whether each feature that `wanted` has is supported here.
    #[inline(always)]
    pub(super) const fn supports(self, wanted: Settings) -> bool {
        wanted.0 & !self.0 & BOTH_SUPPORTED == 0
    }

    /// Whether each feature that is on or off in `needed` is the same here.
    #[inline(always)]
    pub(super) const fn meets(self, needed: Settings) -> bool {
        needed.0 & !self.0 & !BOTH_SUPPORTED == 0
    }
}

crate::by_name::display_name!(Setting, TargetFeature);

#[cfg(test)]
mod tests {
    use super::Setting::*;
    use super::TargetFeature::*;
    use super::*;

    const STATES: [Setting; 4] = [Unsupported, Any, Off, On];

    fn pairs() -> impl Iterator<Item = ([Setting; 2], Settings)> {
        let pairs = STATES.into_iter().flat_map(|sramecc| STATES.map(|xnack| [sramecc, xnack]));
        pairs.map(|pair| (pair, Settings::NONE.with(Sramecc, pair[0]).with(Xnack, pair[1])))
    }

    #[test]
    fn the_masks_agree_with_comparing_each_setting() {
        for (own, packed) in pairs() {
            assert_eq!([packed.get(Sramecc), packed.get(Xnack)], own);
            for (other, packed_other) in pairs() {
                let each = |test: fn(Setting, Setting) -> bool| {
                    test(own[0], other[0]) && test(own[1], other[1])
                };
                let supports = each(|own, other| own != Unsupported || other == Unsupported);
                assert_eq!(packed.supports(packed_other), supports);
                let meets = each(|own, other| own == other || !other.is_explicit());
                assert_eq!(packed.meets(packed_other), meets);
            }
        }
    }

    #[test]
    fn only_plus_and_minus_are_signs() {
        for byte in 0..=u8::MAX {
            let expected = [(b'+', On), (b'-', Off)].into_iter().find(|(sign, _)| *sign == byte);
            let found = Settings::from_sign(Sramecc, byte).map(|set| (byte, set.get(Sramecc)));
            assert_eq!(found, expected);
        }
    }
}
