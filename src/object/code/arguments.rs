//! A kernel's arguments, read from its metadata when they are asked for.

use crate::abi::ArgumentKind;
use crate::object::error::ObjectError;
use crate::object::name::Name;
use crate::object::span::{Result, Span};

/// One of a [`Kernel`](crate::object::Kernel)'s arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Argument<'a> {
    /// Its name in the source. Compilers often leave that out.
    pub name: Option<Name<'a>>,
    /// Bytes from the start of the argument block.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
    /// What it is. `None` if this release does not know [`kind_name`](Self::kind_name).
    pub kind: Option<ArgumentKind>,
    /// Its `.value_kind`. A kind that is known is spelled as it is from code object version 3.
    pub kind_name: Name<'a>,
}

impl<'a> Argument<'a> {
    /// Whether the runtime gives it, and not the kernel's caller.
    pub fn is_hidden(&self) -> bool {
        self.kind_name.as_bytes().get(..6).is_some_and(|it| it.eq_ignore_ascii_case(b"hidden"))
    }

    /// `is_named` says whether a kind's name is how `stated` is spelled from version 3.
    pub(super) fn new(
        name: Option<&'a [u8]>,
        (offset, size): (u32, u32),
        stated: &'a [u8],
        is_named: fn(&[u8], &[u8]) -> bool,
    ) -> Argument<'a> {
        let kind = ArgumentKind::all().find(|kind| is_named(kind.name().as_bytes(), stated));
        let kind_name = Name::new(kind.map_or(stated, |kind| kind.name().as_bytes()));
        Argument { name: name.map(Name::new), offset, size, kind, kind_name }
    }
}

/// Takes the next argument off a list in one format.
type Read = for<'a> fn(&mut List<'a>) -> Result<Option<Argument<'a>>>;

/// The unread part of a kernel's arguments. It brings its format's reader, so that firmware links only
/// those of the formats that it takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct List<'a> {
    pub(super) rest: Span<'a>,
    pub(super) read: Read,
    /// In MessagePack, how many are left. In YAML, the column of the keys.
    pub(super) count: usize,
    /// Where the last argument ends.
    pub(super) end: u32,
}

impl<'a> List<'a> {
    pub(super) const EMPTY: List<'a> = List::new(Span::new(&[]), |_| Ok(None));

    pub(super) const fn new(rest: Span<'a>, read: Read) -> List<'a> {
        List { rest, read, count: 0, end: 0 }
    }
}

/// The iterator of [`Kernel::arguments`](crate::object::Kernel::arguments).
#[derive(Clone, Debug)]
pub struct Arguments<'a>(pub(super) List<'a>);

impl<'a> Iterator for Arguments<'a> {
    type Item = core::result::Result<Argument<'a>, ObjectError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.0.read)(&mut self.0).inspect_err(|_| self.0.read = List::EMPTY.read).transpose()
    }
}

impl core::iter::FusedIterator for Arguments<'_> {}
