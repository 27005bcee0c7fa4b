//! What can be wrong with a file, and where.

use core::fmt;

use super::limits::{MAX_DECOMPRESSED_SIZE, MAX_DEPTH, MAX_ID_SIZE, MAX_OVERLAP};

/// A file that is cut, corrupt, foreign or past a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ObjectError {
    kind: ObjectErrorKind,
    part: Part,
    offset: usize,
}

/// The cause of an [`ObjectError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ObjectErrorKind {
    /// The bytes are not in the format that was asked for.
    Foreign,
    /// Something runs past the end of what holds it.
    CutShort,
    /// Something breaks the rules of its format.
    Malformed,
    /// A format version or a compression method that this release does not know.
    Unsupported,
    /// A bundle claims more than 16 GiB once decompressed, an entry's ID is longer than
    /// 1,024 bytes, or functions overlap until they add up to over 32 times their code object.
    TooLarge,
    /// Metadata is nested deeper than 32 levels. Compilers write five.
    TooDeep,
    /// A kernel has no symbol for its descriptor or its code.
    MissingSymbol,
    /// The device code is in other files: this is a thin archive, a debug file, or a library whose
    /// code was moved to `.kpack` archives.
    CodeElsewhere,
}

/// The thing that was being read.
///
/// It fills a word so that a span has no padding, which a `Result` would copy byte by byte.
#[repr(usize)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Part {
    File,
    Archive,
    Member,
    CoffHeader,
    ElfHeader,
    SectionTable,
    SegmentTable,
    Section,
    Segment,
    Relocations,
    Padding,
    Bundle,
    Entry,
    EntryId,
    OffloadBinary,
    CompressedBundle,
    Compression,
    Stream,
    Kpack,
    KpackReference,
    CodeObject,
    Note,
    Metadata,
    Symbol,
    Descriptor,
    Code,
}

impl Part {
    const fn name(self) -> &'static str {
        match self {
            Part::File => "the file",
            Part::Archive => "the archive",
            Part::Member => "an archive member",
            Part::CoffHeader => "the PE or COFF header",
            Part::ElfHeader => "the ELF header",
            Part::SectionTable => "the section table",
            Part::SegmentTable => "the program header table",
            Part::Section => "a section",
            Part::Segment => "a segment",
            Part::Relocations => "a table of relocations",
            Part::Padding => "what follows a bundle",
            Part::Bundle => "an offload bundle",
            Part::Entry => "a bundle entry",
            Part::EntryId => "a bundle entry's ID",
            Part::OffloadBinary => "an offload binary",
            Part::CompressedBundle => "a compressed bundle",
            Part::Compression => "a bundle's compression",
            Part::Stream => "a compressed stream",
            Part::Kpack => "the .kpack archive",
            Part::KpackReference => "the reference to .kpack archives",
            Part::CodeObject => "the code object",
            Part::Note => "an ELF note",
            Part::Metadata => "the kernel metadata",
            Part::Symbol => "a symbol",
            Part::Descriptor => "a kernel's descriptor",
            Part::Code => "a kernel's code",
        }
    }
}

impl ObjectError {
    pub(super) const fn new(kind: ObjectErrorKind, part: Part, offset: usize) -> ObjectError {
        ObjectError { kind, part, offset }
    }

    /// A code object whose functions overlap past [`MAX_OVERLAP`].
    #[cfg(feature = "assemble")]
    pub(crate) const OVERLAP: ObjectError =
        ObjectError::new(ObjectErrorKind::TooLarge, Part::CodeObject, 0);

    /// What is wrong.
    pub const fn kind(&self) -> ObjectErrorKind {
        self.kind
    }

    /// Where, in bytes from the start of the slice that reading began with: the one given to
    /// [`bundles`](super::bundles), [`Bundle::parse`](super::Bundle::parse) or
    /// [`CodeObject::parse`](super::CodeObject::parse).
    pub const fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for ObjectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ObjectErrorKind as Kind;
        write!(f, "at offset {}: ", self.offset)?;
        let part = self.part.name();
        match (self.kind, self.part) {
            (Kind::Foreign, Part::File) => f.write_str(
                "unknown format; expected an AMD GPU code object, an offload bundle, \
                 or an ELF, PE, COFF or ar file that holds them",
            ),
            (Kind::Foreign, Part::CodeObject) => {
                f.write_str("not a code object, which is a little-endian ELF file for EM_AMDGPU")
            }
            (Kind::Foreign, _) => write!(f, "this is not {part}"),
            (Kind::CutShort, _) => {
                write!(
                    f,
                    "{part} runs past the end; the file is cut short or a size in it is wrong"
                )
            }
            (Kind::Malformed, Part::Padding) => {
                write!(f, "{part} is neither zeros nor another bundle")
            }
            (Kind::Malformed, _) => write!(f, "{part} is corrupt"),
            (Kind::Unsupported, Part::Compression) => write!(f, "{part} is neither zlib nor zstd"),
            (Kind::Unsupported, Part::Relocations) => {
                write!(f, "{part} is packed or has no addends, and a loader applies only SHT_RELA")
            }
            (Kind::Unsupported, Part::CodeObject) => f.write_str(
                "the kernels of code object version 2 are found by `CodeObject::kernel`",
            ),
            (Kind::Unsupported, _) => write!(f, "{part} has an unknown format version"),
            (Kind::TooLarge, Part::EntryId) => {
                write!(f, "{part} is longer than the limit of {} bytes", MAX_ID_SIZE as u32)
            }
            (Kind::TooLarge, Part::CodeObject) => write!(
                f,
                "the functions' symbols overlap, and add up past the limit of {MAX_OVERLAP} times \
                 the size of {part}; correct their .size"
            ),
            (Kind::TooLarge, _) => {
                let limit = (MAX_DECOMPRESSED_SIZE >> 30) as u32;
                write!(f, "{part} claims a decompressed size past the limit of {limit} GiB")
            }
            (Kind::TooDeep, _) => {
                write!(f, "{part} is nested deeper than the limit of {MAX_DEPTH} levels")
            }
            (Kind::MissingSymbol, _) => write!(f, "no symbol gives the place of {part}"),
            (Kind::CodeElsewhere, Part::Archive) => {
                f.write_str("a thin archive only names its members; read those files instead")
            }
            (Kind::CodeElsewhere, Part::CodeObject) => {
                f.write_str("the code object is a debug file, with symbols but no instructions")
            }
            (Kind::CodeElsewhere, _) => f.write_str(
                "the device code is not in this file; it is a debug file, \
                 or its code was moved to .kpack archives",
            ),
        }
    }
}

impl core::error::Error for ObjectError {}
