//! A function's identity: its name and its prefix, without types.

use super::catalog::{FUNCTIONS, Function, ROWS};
use super::lookup::{Lookup, confirms};
use super::row::Row;
use super::shape::Shape;
use crate::by_name::shown_by_name;
use crate::table::{at, column};

/// All that parsing needs of a function.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) function: Function,
    pub(super) shape: Shape,
    /// [`Shape::repeats`].
    pub(super) repeats: u8,
}

/// The entry of the function with exactly this name.
#[inline(always)]
pub(super) const fn find(name: &[u8]) -> Option<&'static Entry> {
    const ENTRIES: &Lookup<Entry, 128, 256> = &Lookup::new(&column!(FUNCTIONS, |function| {
        let Row { name, shape, .. } = *function.row();
        (name, Entry { function: *function, shape, repeats: shape.repeats() })
    }));
    match ENTRIES.candidate(name) {
        Some(entry) if confirms(name, entry.function.name()) => Some(entry),
        _ => None,
    }
}

impl Function {
    /// Every function.
    pub fn all() -> impl ExactSizeIterator<Item = Function> + Clone {
        FUNCTIONS.iter().copied()
    }

    /// The function with exactly this [`name`](Function::name).
    pub const fn from_name(name: &str) -> Option<Function> {
        match find(name.as_bytes()) {
            Some(entry) => Some(entry.function),
            None => None,
        }
    }

    /// The name in OpenCL C, or the symbol of an unmangled function.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Whether the function is overloaded, so that its symbol spells its parameters. The others,
    /// such as `__read_pipe_2`, have one signature and no leads.
    #[doc(alias = "isMangled", alias = "AMDGPUUnmangledLibFunc")]
    #[inline]
    pub const fn is_mangled(self) -> bool {
        self.row().shape.is_mangled()
    }

    /// `==` for `const` code.
    #[inline]
    pub const fn is(self, other: Function) -> bool {
        self.0 as u8 == other.0 as u8
    }

    #[inline]
    pub(super) const fn row(self) -> &'static Row {
        at(&ROWS, self.0 as usize)
    }
}

shown_by_name!(Function, "the name of an OpenCL built-in");

/// A prefix that trades a function's accuracy for speed.
#[doc(alias = "ENamePrefix")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Prefix {
    /// No prefix: the accuracy that the OpenCL specification gives the function.
    #[default]
    None,
    /// `native_`: whatever accuracy the hardware has.
    Native,
    /// `half_`: at least 10 bits of accuracy.
    Half,
}

impl Prefix {
    /// The text before the function's name: `native_`, `half_` or nothing.
    #[inline]
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Native => "native_",
            Self::Half => "half_",
        }
    }
}
