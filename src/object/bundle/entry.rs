//! One entry of a bundle: what its ID says, and what it holds.

use core::fmt;

use crate::TargetId;
use crate::object::container::elf::Elf;
use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::flags::ElfFlags;
use crate::object::limits::MAX_ID_SIZE;
use crate::object::name::Name;
use crate::object::span::{Result, Span, split_once};

/// The ID, or the part of one, that `text` holds before a NUL.
pub(super) fn id_at(text: Span<'_>) -> Result<&[u8]> {
    let id = text.up_to(MAX_ID_SIZE + 1).until_nul();
    if id.len() as u64 > MAX_ID_SIZE { Err(id_too_long(text)) } else { Ok(id) }
}

pub(super) fn id_too_long(place: Span<'_>) -> ObjectError {
    place.named(Part::EntryId).error(ObjectErrorKind::TooLarge)
}

/// The runtime that an [`Entry`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum OffloadKind {
    /// `host`: a placeholder, usually empty.
    Host,
    /// `hip`, `hipv4` or `hcc`, which the HIP runtime treats alike.
    Hip,
    /// `openmp`.
    Openmp,
    /// Another runtime, such as CUDA or SYCL.
    Other,
}

impl OffloadKind {
    fn from_name(name: &[u8]) -> OffloadKind {
        match name {
            b"host" => OffloadKind::Host,
            b"hip" | b"hipv4" | b"hcc" => OffloadKind::Hip,
            b"openmp" => OffloadKind::Openmp,
            _ => OffloadKind::Other,
        }
    }
}

/// What an [`Entry`] holds, by its first bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Content {
    /// A linked code object, ready to load.
    CodeObject,
    /// A code object that has yet to be linked.
    Relocatable,
    /// LLVM bitcode, as `-fgpu-rdc` leaves it until the final link.
    Bitcode,
    /// SPIR-V, which the HIP runtime compiles when it loads the bundle.
    Spirv,
    /// Nothing.
    Empty,
    /// Anything else, such as code for another vendor's GPU.
    Other,
}

impl Content {
    pub(in crate::object) fn of(bytes: &[u8]) -> Content {
        match bytes {
            [] => Content::Empty,
            [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => Content::Bitcode,
            [0x03, 0x02, 0x23, 0x07, ..] | [0x07, 0x23, 0x02, 0x03, ..] => Content::Spirv,
            _ => match Elf::parse(Span::new(bytes)).ok().filter(Elf::is_for_amdgpu) {
                Some(elf) if elf.is_linked => Content::CodeObject,
                Some(_) => Content::Relocatable,
                None => Content::Other,
            },
        }
    }

    /// Its name in lower case, such as `code_object` or `bitcode`.
    pub const fn name(self) -> &'static str {
        match self {
            Content::CodeObject => "code_object",
            Content::Relocatable => "relocatable",
            Content::Bitcode => "bitcode",
            Content::Spirv => "spirv",
            Content::Empty => "empty",
            Content::Other => "other",
        }
    }
}

/// The target that an [`Entry`] is labelled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum EntryTarget<'a> {
    /// An AMD processor that this release knows.
    Id(TargetId),
    /// `amdgcnspirv`: any AMD GPU, through SPIR-V.
    Spirv,
    /// Any other name: a newer AMD processor, or another vendor's.
    Named(Name<'a>),
    /// A bare code object for a processor that this release does not know.
    Numbered(ElfFlags),
    /// No target is given, as for the host.
    Unstated,
}

impl<'a> EntryTarget<'a> {
    fn parse(text: &'a [u8]) -> EntryTarget<'a> {
        match text {
            b"" => EntryTarget::Unstated,
            b"amdgcnspirv" => EntryTarget::Spirv,
            _ => TargetId::read_as_stated(text)
                .map_or(EntryTarget::Named(Name::new(text)), EntryTarget::Id),
        }
    }

    /// The target ID, if that is what this is.
    pub const fn target_id(self) -> Option<TargetId> {
        if let EntryTarget::Id(id) = self { Some(id) } else { None }
    }
}

/// The name as it would follow `--offload-arch=`; see [`ElfFlags`] for an unknown number.
impl fmt::Display for EntryTarget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EntryTarget::Id(id) => id.fmt(f),
            EntryTarget::Spirv => f.write_str("amdgcnspirv"),
            EntryTarget::Named(name) => name.fmt(f),
            EntryTarget::Numbered(flags) => flags.fmt(f),
            EntryTarget::Unstated => f.write_str("unstated"),
        }
    }
}

/// The code for one target in a [`Bundle`](crate::object::Bundle).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Entry<'a> {
    id: Option<Name<'a>>,
    kind: Option<OffloadKind>,
    triple: Option<Name<'a>>,
    target: EntryTarget<'a>,
    pub(in crate::object) contents: Span<'a>,
}

impl<'a> Entry<'a> {
    pub(super) fn new(
        kind: OffloadKind,
        triple: &'a [u8],
        target: &'a [u8],
        contents: Span<'a>,
    ) -> Entry<'a> {
        let (kind, triple) = (Some(kind), Some(Name::new(triple)));
        Entry { id: None, kind, triple, target: EntryTarget::parse(target), contents }
    }

    /// `id` is `kind-arch-vendor-os-environment-target`. Older compilers left out the environment.
    pub(super) fn with_id(id: &'a [u8], contents: Span<'a>) -> Entry<'a> {
        let id = Span::new(id).until_nul();
        let (kind, rest) = split_once(id, b'-');
        let after_os = rest.splitn(4, |&byte| byte == b'-').nth(3).unwrap_or_default();
        let lacks_environment = after_os.starts_with(b"gfx") || after_os.starts_with(b"sm_");
        let target = if lacks_environment { after_os } else { split_once(after_os, b'-').1 };
        let mut triple = rest.strip_suffix(target).unwrap_or(rest);
        while let [before @ .., b'-'] = triple {
            triple = before;
        }
        let entry = Entry::new(OffloadKind::from_name(kind), triple, target, contents);
        Entry { id: Some(Name::new(id)), ..entry }
    }

    /// A file that is not in a bundle, so only its contents can tell its `target`.
    pub(in crate::object) fn bare(target: EntryTarget<'a>, contents: Span<'a>) -> Entry<'a> {
        Entry { id: None, kind: None, triple: None, target, contents }
    }

    pub(super) fn has_known_kind(id: &[u8]) -> bool {
        OffloadKind::from_name(split_once(id, b'-').0) != OffloadKind::Other
    }

    /// How far after `bundle`'s start the contents end. An empty entry may claim any place.
    pub(super) fn end_from(&self, bundle: Span<'_>) -> u64 {
        match self.contents.len() {
            0 => 0,
            size => self.contents.distance_from(bundle).saturating_add(size),
        }
    }

    /// The whole ID, such as `hipv4-amdgcn-amd-amdhsa--gfx906:xnack-`. Offload binaries and bare
    /// files have none.
    pub const fn id(&self) -> Option<Name<'a>> {
        self.id
    }

    /// The runtime that the entry is for. A bare file does not say.
    pub const fn kind(&self) -> Option<OffloadKind> {
        self.kind
    }

    /// The triple, such as `amdgcn-amd-amdhsa`. A bare file does not say.
    pub const fn triple(&self) -> Option<Name<'a>> {
        self.triple
    }

    /// The target that the bundle lists the entry under. A bare code object gives its own.
    pub const fn target(&self) -> EntryTarget<'a> {
        self.target
    }

    /// The contents.
    pub const fn bytes(&self) -> &'a [u8] {
        self.contents.bytes
    }

    /// Where the contents start, counted as [`ObjectError::offset`] counts.
    pub const fn offset(&self) -> usize {
        self.contents.offset
    }

    /// What the contents are.
    pub fn content(&self) -> Content {
        Content::of(self.contents.bytes)
    }
}

crate::by_name::display_name!(Content);
