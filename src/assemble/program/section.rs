//! The sections of a program.

use alloc::string::String;
use alloc::vec::Vec;

use super::item::Item;

/// A section of one [`Program`](super::Program).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SectionId(pub(super) u32);

impl SectionId {
    pub(in crate::assemble) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a section holds, and how it is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SectionKind {
    /// Its type.
    pub contents: Contents,
    /// What may be done with it.
    pub flags: SectionFlags,
    /// The size of each constant or character, if it has [`SectionFlags::MERGE`]. Otherwise 0.
    pub entry_size: u32,
}

impl SectionKind {
    /// As `.text`.
    pub const CODE: Self = Self::loaded(Contents::Bytes, SectionFlags::EXECUTE);
    /// As `.rodata`.
    pub const READ_ONLY: Self = Self::loaded(Contents::Bytes, SectionFlags::empty());
    /// As `.data`.
    pub const DATA: Self = Self::loaded(Contents::Bytes, SectionFlags::WRITE);
    /// As `.bss`.
    pub const ZEROED: Self = Self::loaded(Contents::Zeros, SectionFlags::WRITE);
    /// As `.note`.
    pub const NOTE: Self = Self::loaded(Contents::Notes, SectionFlags::empty());

    const fn loaded(contents: Contents, flags: SectionFlags) -> Self {
        SectionKind { contents, flags: flags.union(SectionFlags::ALLOC), entry_size: 0 }
    }

    pub(in crate::assemble) const fn is_code(self) -> bool {
        self.flags.contains(SectionFlags::EXECUTE) && !matches!(self.contents, Contents::Zeros)
    }
}

/// The type of a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contents {
    /// Code or data: `@progbits`.
    Bytes,
    /// Zeros that take no room in the file: `@nobits`.
    Zeros,
    /// Note records: `@note`.
    Notes,
    /// The addresses of constructors: `@init_array`.
    InitArray,
    /// The addresses of destructors: `@fini_array`.
    FiniArray,
}

bitflags::bitflags! {
    /// The flags of a section, with ELF's bits.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct SectionFlags: u32 {
        /// Code may write to it: `w`.
        const WRITE = 1;
        /// It is loaded: `a`.
        const ALLOC = 2;
        /// It is code: `x`.
        const EXECUTE = 4;
        /// A linker may keep just one of entries that are equal: `M`.
        const MERGE = 0x10;
        /// Those entries are strings that end in a zero: `S`.
        const STRINGS = 0x20;
        /// A linker keeps it even if nothing uses it: `R`.
        const RETAIN = 0x20_0000;
        /// A linker drops it: `e`.
        const EXCLUDE = 0x8000_0000;
    }
}

#[derive(Clone, Debug)]
pub(in crate::assemble) struct Section {
    pub(in crate::assemble) name: String,
    pub(in crate::assemble) kind: SectionKind,
    pub(in crate::assemble) items: Vec<Item>,
    /// One for each item.
    pub(in crate::assemble) origins: Vec<u32>,
}

impl Section {
    #[inline]
    pub(super) fn push(&mut self, item: Item, origin: u32) {
        self.items.push(item);
        self.origins.push(origin);
    }
}
