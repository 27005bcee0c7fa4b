//! A function's identity: its name and its prefix, without types.

use super::catalog::{Id, ROWS};
use super::declared::Domain;
use super::list::List;
use super::lookup::{Lookup, confirms};
use super::returns::Returns;
use super::shape::{Lead, Shape};
use crate::by_name::shown_by_name;
use crate::table::{at, column};

/// A built-in function, without prefix or types: `sin`, of which `native_sin(float4)` is one
/// [`Builtin`](super::Builtin).
///
/// Each has a constant named after it, such as [`Function::SIN`]. Clang compiles a pipe function to
/// a call with an unmangled name and two more arguments, the packet's size and alignment: those are
/// [`Function::READ_PIPE_2`] and its three kin, and the constants that start with `RAW_`.
///
/// ```
/// use amdgpu_target::opencl::Function;
///
/// assert_eq!(Function::from_name("lgamma_r"), Some(Function::LGAMMA_R));
/// assert_eq!(Function::from_name("native_sin"), None);
/// ```
#[doc(alias = "EFuncId")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function(pub(super) Id);

/// What the catalogue holds about a function.
pub(super) struct Row {
    name: &'static str,
    function: Function,
    pub(super) shape: Shape,
    pub(super) leads: [Option<Lead>; 2],
    /// Where the leads are in the parameters, or [`List::UNUSED`].
    pub(super) positions: [u8; 2],
    pub(super) returns: Returns,
    pub(super) domain: Domain,
    /// Whether every work-item of a group must reach the call together.
    pub(super) convergent: bool,
}

impl Row {
    pub(super) const fn new(
        function: Function,
        name: &'static str,
        shape: Shape,
        returns: Returns,
        domain: Domain,
    ) -> Row {
        let (mut rest, mut convergent) = (name.as_bytes(), false);
        while let [_, tail @ ..] = rest {
            convergent |= matches!(rest.first_chunk(), Some(b"_group_"));
            rest = tail;
        }
        const fn position(lead: Option<Lead>) -> u8 {
            match lead {
                Some(lead) => lead.index,
                None => List::UNUSED,
            }
        }
        let leads = shape.leads();
        let positions = [position(leads[0]), position(leads[1])];
        Row { name, function, shape, leads, positions, returns, domain, convergent }
    }
}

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
    const ENTRIES: &Lookup<Entry, 128, 256> = &Lookup::new(&column!(ROWS, |row| (
        row.name,
        Entry { function: row.function, shape: row.shape, repeats: row.shape.repeats() }
    )));
    match ENTRIES.candidate(name) {
        Some(entry) if confirms(name, entry.function.name()) => Some(entry),
        _ => None,
    }
}

impl Function {
    /// Every function.
    pub fn all() -> impl ExactSizeIterator<Item = Function> + Clone {
        ROWS.iter().map(|row| row.function)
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
