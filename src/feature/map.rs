//! A map in which each feature is on, off or absent, and its text.

use core::fmt;
use core::str::FromStr;

use super::defaults::{FRONT_END, FRONT_END_SIZES};
use super::{Feature, FeatureError, FeatureSet, set};
use crate::by_name::serde_as_text;
use crate::table::{at, split_once};
use crate::{Gpu, WaveSize};

/// The features that a compiler's front end passes on: each is on, off or absent.
///
/// It has room for every feature, so it is never full. It prints, and parses, as `+a,-b`.
///
/// ```
/// use amdgpu_target::{Feature, FeatureError, FeatureMap, Gpu};
///
/// let map = FeatureMap::for_gpu_with(Gpu::GFX1100, &"+wavefrontsize64,-dpp".parse()?)?;
/// assert_eq!(map.get(Feature::DPP), Some(false));
/// assert_eq!(map.get(Feature::WAVEFRONTSIZE32), None);
///
/// let refused = FeatureMap::for_gpu_with(Gpu::GFX90A, &"+wavefrontsize32".parse()?);
/// assert_eq!(refused, Err(FeatureError::Unsupported(Feature::WAVEFRONTSIZE32)));
/// # Ok::<(), FeatureError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FeatureMap {
    pub(crate) on: FeatureSet,
    pub(crate) off: FeatureSet,
    len: u16,
}

impl FeatureMap {
    /// The map in which every feature is absent.
    #[inline]
    pub const fn new() -> FeatureMap {
        FeatureMap { on: FeatureSet::EMPTY, off: FeatureSet::EMPTY, len: 0 }
    }

    /// A feature that is in both sets is on.
    pub(crate) const fn from_sets(on: FeatureSet, off: FeatureSet) -> FeatureMap {
        FeatureMap { on, off: off.without(on), len: on.union(off).len() }
    }

    /// The processor's defaults, its default wave size among them. R600 has none.
    #[inline]
    pub const fn for_gpu(gpu: Gpu) -> FeatureMap {
        FeatureMap {
            on: at(&FRONT_END, gpu.index()).load(),
            off: FeatureSet::EMPTY.load(),
            len: *at(&FRONT_END_SIZES, gpu.index()),
        }
    }

    /// The processor's defaults with `overrides` in their place.
    ///
    /// # Errors
    ///
    /// As in LLVM 22, naming a wave size counts as choosing it, even with `-`: it is an error to
    /// name both, or one that the processor lacks.
    #[doc(alias = "fillAMDGPUFeatureMap")]
    pub const fn for_gpu_with(gpu: Gpu, overrides: &FeatureMap) -> Result<Self, FeatureError> {
        if gpu.isa_version().is_none() {
            return Ok(*overrides);
        }
        let mut defaults = FeatureMap::for_gpu(gpu).on;
        match overrides.named_wave_size() {
            Err(error) => return Err(error),
            Ok(None) => {}
            Ok(Some(size)) if !gpu.supports_wave_size(size) => {
                return Err(FeatureError::Unsupported(Feature::of_wave_size(size)));
            }
            Ok(Some(_)) => defaults = defaults.without(set![WAVEFRONTSIZE32 WAVEFRONTSIZE64]),
        }
        Ok(FeatureMap::from_sets(
            defaults.without(overrides.off).union(overrides.on),
            overrides.off,
        ))
    }

    pub(crate) const fn named_wave_size(&self) -> Result<Option<WaveSize>, FeatureError> {
        let (narrow, wide) = (Feature::WAVEFRONTSIZE32, Feature::WAVEFRONTSIZE64);
        match (self.get(narrow), self.get(wide)) {
            (Some(_), Some(_)) => Err(FeatureError::InvalidCombination(narrow, wide)),
            (Some(_), None) => Ok(Some(WaveSize::Wave32)),
            (None, Some(_)) => Ok(Some(WaveSize::Wave64)),
            (None, None) => Ok(None),
        }
    }

    /// Reads `+a,-b`. Where a feature is named twice, the last one counts.
    ///
    /// # Errors
    ///
    /// An unknown name, or one without its sign.
    pub const fn parse(text: &str) -> Result<FeatureMap, FeatureError> {
        let mut map = FeatureMap::new();
        let mut flags = Flags::new(text);
        while let Some(flag) = flags.next() {
            match flag {
                Ok((feature, on)) => map.set(feature, Some(on)),
                Err(error) => return Err(error),
            }
        }
        Ok(map)
    }

    /// Whether the feature is on, or `None` if it is absent.
    #[inline]
    pub const fn get(&self, feature: Feature) -> Option<bool> {
        let on = self.on.contains(feature);
        if on || self.off.contains(feature) { Some(on) } else { None }
    }

    /// Makes the feature on, off or absent: what [`get`](Self::get) then returns.
    #[inline]
    pub const fn set(&mut self, feature: Feature, state: Option<bool>) {
        let others = self.len.wrapping_sub(self.get(feature).is_some() as u16);
        self.len = others.wrapping_add(state.is_some() as u16);
        self.on.put(feature, matches!(state, Some(true)));
        self.off.put(feature, matches!(state, Some(false)));
    }

    /// The map with all that its features imply turned on too, even if it was off.
    #[must_use]
    pub const fn with_implied(&self) -> FeatureMap {
        FeatureMap::from_sets(self.on.with_implied(), self.off)
    }

    /// How many features are on or off.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether every feature is absent.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Each feature that is on (`true`) or off, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (Feature, bool)> + Clone + use<> {
        let on = self.on;
        on.union(self.off).iter().map(move |feature| (feature, on.contains(feature)))
    }
}

impl Feature {
    const fn of_wave_size(size: WaveSize) -> Feature {
        match size {
            WaveSize::Wave32 => Feature::WAVEFRONTSIZE32,
            WaveSize::Wave64 => Feature::WAVEFRONTSIZE64,
        }
    }
}

/// The items of `+a,-b`, in order. Empty items are passed over, as LLVM does.
pub(crate) struct Flags<'a> {
    rest: Option<&'a [u8]>,
    length: usize,
}

impl<'a> Flags<'a> {
    pub(crate) const fn new(text: &'a str) -> Flags<'a> {
        Flags { rest: Some(text.as_bytes()), length: text.len() }
    }

    pub(crate) const fn next(&mut self) -> Option<Result<(Feature, bool), FeatureError>> {
        while let Some(text) = self.rest {
            let offset = self.length.wrapping_sub(text.len());
            let (item, rest) = split_once(text, b',');
            self.rest = rest;
            return Some(match item {
                [] => continue,
                [sign @ (b'+' | b'-'), name @ ..] => match Feature::find(name) {
                    Some(feature) => Ok((feature, *sign == b'+')),
                    None => Err(FeatureError::UnknownName { offset: offset.wrapping_add(1) }),
                },
                _ => Err(FeatureError::MissingSign { offset }),
            });
        }
        None
    }
}

impl Default for FeatureMap {
    fn default() -> FeatureMap {
        FeatureMap::new()
    }
}

impl Extend<(Feature, bool)> for FeatureMap {
    fn extend<I: IntoIterator<Item = (Feature, bool)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(feature, on)| self.set(feature, Some(on)));
    }
}

impl FromIterator<(Feature, bool)> for FeatureMap {
    fn from_iter<I: IntoIterator<Item = (Feature, bool)>>(entries: I) -> FeatureMap {
        let mut map = FeatureMap::new();
        map.extend(entries);
        map
    }
}

impl FromStr for FeatureMap {
    type Err = FeatureError;

    fn from_str(text: &str) -> Result<FeatureMap, FeatureError> {
        FeatureMap::parse(text)
    }
}

impl fmt::Display for FeatureMap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (feature, on) in self.iter() {
            write!(formatter, "{separator}{}{feature}", if on { "+" } else { "-" })?;
            separator = ",";
        }
        Ok(())
    }
}

impl fmt::Debug for FeatureMap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for FeatureMap {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        defmt::Display2Format(self).format(formatter)
    }
}

serde_as_text!(FeatureMap, "a list of AMD GPU features", |text| FeatureMap::parse(text).ok());
