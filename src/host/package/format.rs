//! What a file's first bytes say that it is.

use std::io::{self, BufRead, Read};
use std::prelude::rust_2024::*;

use crate::object::{DEB_MAGIC, Kpack};

/// How many of a file's first bytes tell its format. A tar has only its header's checksum.
pub(super) const START: u64 = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Empty,
    /// What Git LFS leaves in place of a file that it has not fetched.
    Pointer,
    /// GPU code, or a host file that may hold some.
    Binary,
    Zip,
    Deb,
    Tar,
    Compressed(Codec),
    /// An archive or compressed file of this kind, which is not read.
    Unread(&'static str),
    /// The attributes that macOS keeps for `NAME` in `._NAME`.
    Attributes,
    Text,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Codec {
    Gzip,
    Zstd,
    Xz,
    Bzip2,
}

/// The first that fits counts.
const MAGICS: [(&[u8], Format); 30] = [
    (b"\x7fELF", Format::Binary),
    (b"MZ", Format::Binary),
    (DEB_MAGIC, Format::Deb),
    (b"!<arch>\n", Format::Binary),
    (b"__CLANG_OFFLOAD_BUNDLE__", Format::Binary),
    (b"CCOB", Format::Binary),
    (b"\x10\xff\x10\xad", Format::Binary),
    (Kpack::MAGIC, Format::Binary),
    (b"version https://git-lfs.github.com/spec/", Format::Pointer),
    // A member's header, or the end record of a zip with no members.
    (b"PK\x03\x04", Format::Zip),
    (b"PK\x05\x06", Format::Zip),
    (b"\x1f\x8b", Format::Compressed(Codec::Gzip)),
    (b"\x28\xb5\x2f\xfd", Format::Compressed(Codec::Zstd)),
    // `pzstd` starts with a frame that is skipped.
    (b"\x50\x2a\x4d\x18", Format::Compressed(Codec::Zstd)),
    (b"\xfd7zXZ\0", Format::Compressed(Codec::Xz)),
    (b"BZh", Format::Compressed(Codec::Bzip2)),
    (b"\xed\xab\xee\xdb", Format::Unread("RPM")),
    (b"7z\xbc\xaf\x27\x1c", Format::Unread("7z")),
    (b"Rar!\x1a\x07", Format::Unread("RAR")),
    (b"MSCF", Format::Unread("Cabinet")),
    (b"\xd0\xcf\x11\xe0", Format::Unread("MSI")),
    (b"hsqs", Format::Unread("SquashFS")),
    (b"07070", Format::Unread("cpio")),
    (b"\xc7\x71", Format::Unread("cpio")),
    (b"\x04\x22\x4d\x18", Format::Unread("LZ4")),
    (b"LZIP", Format::Unread("lzip")),
    (b"\x89LZO", Format::Unread("lzop")),
    (b"\x5d\0\0", Format::Unread("LZMA")),
    (b"\x1f\x9d", Format::Unread("compress")),
    (b"\0\x05\x16\x07", Format::Attributes),
];

impl Format {
    pub(super) fn of(file: &[u8]) -> Format {
        let start = file.get(..START as usize).unwrap_or(file);
        match MAGICS.iter().find(|(magic, _)| start.starts_with(magic)) {
            // A tar starts with a name, which may look like any magic.
            _ if is_tar_header(start) => Format::Tar,
            Some(&(_, format)) => format,
            None if start.is_empty() => Format::Empty,
            None if start.iter().all(|it| *it >= b' ' || it.is_ascii_whitespace()) => Format::Text,
            None => Format::Other,
        }
    }

    pub(super) fn is_archive(self) -> bool {
        use Format::{Compressed, Deb, Tar, Unread, Zip};
        matches!(self, Zip | Deb | Tar | Compressed(_) | Unread(_))
    }
}

fn is_tar_header(start: &[u8]) -> bool {
    let header = (start.len() as u64 == START).then(|| tar::Header::from_byte_slice(start));
    header.and_then(|header| Some((header.cksum().ok()?, header))).is_some_and(
        |(stated, header)| {
            let mut summed = header.clone();
            summed.set_cksum();
            summed.cksum().is_ok_and(|sum| sum == stated)
        },
    )
}

impl Codec {
    pub(super) const fn name(self) -> &'static str {
        match self {
            Codec::Gzip => "gzip",
            Codec::Zstd => "zstd",
            Codec::Xz => "xz",
            Codec::Bzip2 => "bzip2",
        }
    }

    /// The contents of `input`, which may be several streams, as parallel compressors write.
    pub(super) fn decoder<'a>(
        self,
        input: impl BufRead + Send + 'a,
    ) -> io::Result<Box<dyn Read + Send + 'a>> {
        Ok(match self {
            Codec::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(input)),
            Codec::Zstd => Box::new(zstd::Decoder::with_buffer(input)?),
            Codec::Xz => Box::new(lzma_rust2::XzReader::new(input, true)),
            Codec::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(input)),
        })
    }
}
