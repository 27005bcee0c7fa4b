//! The `CCOB` header around a compressed bundle.

use super::{deflate, zstd};
use crate::object::error::{ObjectErrorKind, Part};
use crate::object::limits::MAX_DECOMPRESSED_SIZE;
use crate::object::span::{Result, Span};

pub(in crate::object) const MAGIC: &[u8] = b"CCOB";

/// How a [`CompressedBundle`] is compressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Compression {
    /// A zlib stream (RFC 1950).
    Zlib,
    /// One or more Zstandard frames (RFC 8878).
    Zstd,
}

impl Compression {
    /// `"zlib"` or `"zstd"`.
    pub const fn name(self) -> &'static str {
        match self {
            Compression::Zlib => "zlib",
            Compression::Zstd => "zstd",
        }
    }
}

/// A bundle that `--offload-compress` wrote, in format version 1, 2 or 3.
///
/// Decompress [`payload`](Self::payload) with the library of your choice, and give the result to
/// [`Bundle::parse`](crate::object::Bundle::parse).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CompressedBundle<'a> {
    offset: usize,
    version: u16,
    compression: Compression,
    decompressed_size: u64,
    hash: u64,
    payload: Span<'a>,
}

/// Whether `span` starts with a whole header, followed by what starts a stream of its kind.
pub(super) fn is_plausible(span: Span<'_>) -> bool {
    span.starts_with(MAGIC)
        && CompressedBundle::header(span).is_ok_and(|(bundle, _)| match bundle.compression {
            Compression::Zlib => deflate::starts_here(bundle.payload),
            Compression::Zstd => zstd::starts_here(bundle.payload),
        })
}

impl<'a> CompressedBundle<'a> {
    /// The bundle with all the rest of `span` as its payload, and the total size that it states.
    fn header(span: Span<'a>) -> Result<(CompressedBundle<'a>, Option<u64>)> {
        let start = span.named(Part::CompressedBundle);
        let mut rest = start.after(MAGIC.len() as u64);
        let version = rest.u16()?;
        let method = rest.named(Part::Compression);
        let compression = rest.u16()?;
        let (total_size, decompressed_size) = match version {
            1 => (None, rest.u32()?.into()),
            2 => (Some(rest.u32()?.into()), rest.u32()?.into()),
            3 => (Some(rest.u64()?), rest.u64()?),
            _ => return Err(start.error(ObjectErrorKind::Unsupported)),
        };
        let compression = match compression {
            0 => Compression::Zlib,
            1 => Compression::Zstd,
            _ => return Err(method.error(ObjectErrorKind::Unsupported)),
        };
        let (offset, hash) = (start.offset, rest.u64()?);
        let payload = rest.named(Part::Stream);
        let bundle =
            CompressedBundle { offset, version, compression, decompressed_size, hash, payload };
        Ok((bundle, total_size))
    }

    /// The bundle at the front of `span`, and what follows it.
    pub(in crate::object) fn split(span: Span<'a>) -> Result<(CompressedBundle<'a>, Span<'a>)> {
        let start = span.named(Part::CompressedBundle);
        let (bundle, total_size) = CompressedBundle::header(start)?;
        if bundle.decompressed_size > MAX_DECOMPRESSED_SIZE {
            return Err(start.error(ObjectErrorKind::TooLarge));
        }
        let mut rest = bundle.payload;
        let size = match (total_size, bundle.compression) {
            (Some(total), _) => {
                total.checked_sub(rest.distance_from(start)).ok_or(start.malformed())?
            }
            // Version 1 states no size, and a payload may hold "CCOB": only the stream knows.
            (None, Compression::Zlib) => deflate::skip(rest)?.distance_from(rest),
            (None, Compression::Zstd) => zstd::skip(rest)?.distance_from(rest),
        };
        let payload = rest.take(size).or(Err(start.cut_short()))?;
        Ok((CompressedBundle { payload, ..bundle }, rest))
    }

    /// Where the header starts in its file.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The format version: 1, 2 or 3.
    pub const fn version(&self) -> u16 {
        self.version
    }

    /// How the payload is compressed.
    pub const fn compression(&self) -> Compression {
        self.compression
    }

    /// The size that the header claims for the decompressed bundle. Stop decompressing there, and
    /// do not reserve that much for a file that you do not trust.
    pub const fn decompressed_size(&self) -> u64 {
        self.decompressed_size
    }

    /// The first eight bytes of the decompressed bundle's MD5 sum, as a little-endian number.
    pub const fn hash(&self) -> u64 {
        self.hash
    }

    /// The compressed stream, and nothing after it.
    pub const fn payload(&self) -> &'a [u8] {
        self.payload.bytes
    }

    /// Where the payload starts in its file.
    pub const fn payload_offset(&self) -> usize {
        self.payload.offset
    }
}

crate::by_name::display_name!(Compression);
