//! Feature names, what they imply, and maps of them.

mod defaults;
mod error;
mod implied;
mod map;
mod set;
mod tables;

pub(crate) use defaults::{BACK_END, SPIRV};
pub use error::FeatureError;
pub use map::FeatureMap;
pub(crate) use map::Flags;
pub(crate) use set::{FeatureSet, set};
pub use tables::{DefaultFeatures, FeatureRow, FeatureTableError, ProcessorRow};

use crate::by_name::shown_by_name;
use crate::table::{NameIndex, at};

/// Something that a processor may have or a compiler may turn on, such as `dot1-insts`.
///
/// A constant is LLVM's name in upper case, with a leading number moved to the end:
/// `16-bit-insts` is [`Feature::INSTS_16_BIT`]. A feature that LLVM retires keeps its constant.
/// Features are ordered by name.
///
/// ```
/// use amdgpu_target::Feature;
///
/// assert_eq!(Feature::from_name("mai-insts"), Some(Feature::MAI_INSTS));
/// assert_eq!(Feature::from_name("mai"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feature(u16);

shown_by_name!(Feature, "an AMD GPU feature");

macro_rules! features {
    ($($constant:ident $name:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index {
            $($constant,)*
        }

        impl Feature {
            $(
                #[doc = concat!("`", $name, "`.")]
                pub const $constant: Feature = Feature(Index::$constant as u16);
            )*

            const COUNT: usize = [$($name),*].len();
        }

        static NAMES: [&str; Feature::COUNT] = [$($name),*];
    };
}

include!("generated/names.rs");

impl Feature {
    #[inline(always)]
    const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every feature.
    pub fn all() -> impl ExactSizeIterator<Item = Feature> + DoubleEndedIterator + Clone {
        (0..Feature::COUNT as u16).map(Feature)
    }

    /// The feature with exactly this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Feature> {
        Feature::find(name.as_bytes())
    }

    const fn find(name: &[u8]) -> Option<Feature> {
        static INDEX: NameIndex<128, 512> = NameIndex::new(&NAMES);
        match INDEX.find(&NAMES, name) {
            Some(index) => Some(Feature(index as u16)),
            None => None,
        }
    }

    /// LLVM's spelling.
    #[inline]
    pub const fn name(self) -> &'static str {
        at::<&str, { Feature::COUNT }>(&NAMES, self.index())
    }
}
