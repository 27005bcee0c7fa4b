//! Gathers the entries of archives into ordinary offload bundles, one at a time.

use std::collections::{BTreeMap, HashSet};
use std::format;
use std::prelude::rust_2024::*;

use crate::host::decompress;
use crate::host::error::{ReadError, ReadErrorKind};
use crate::object::limits::MAX_DECOMPRESSED_SIZE;
use crate::object::{Compression, Kpack, KpackEntry, Name};
use crate::{Gpu, TargetId};

/// An archive to read.
#[derive(Clone, Copy)]
pub(in crate::host) struct Archive<'a> {
    pub(in crate::host) name: &'a str,
    pub(in crate::host) bytes: &'a [u8],
    /// The processor in its path, if the runtime finds it only by that.
    pub(in crate::host) found_by: Option<Gpu>,
}

struct Piece<'a> {
    archive: &'a str,
    entry: KpackEntry<'a>,
    stored: &'a [u8],
    compression: Option<Compression>,
}

/// The code of one bundle, for each target that the archives have.
pub(in crate::host) struct Gathered<'a> {
    /// The library's name, `#`, and the bundle's number.
    pub(in crate::host) key: Name<'a>,
    pieces: Vec<Piece<'a>>,
}

/// The library that an archive's key is for, and the bundle's number.
pub(in crate::host) fn split_key(key: &[u8]) -> (&[u8], Option<u64>) {
    let Some(at) = key.iter().rposition(|&byte| byte == b'#') else { return (key, None) };
    match str::from_utf8(&key[at + 1..]).ok().and_then(|digits| digits.parse().ok()) {
        Some(number) => (&key[..at], Some(number)),
        None => (key, None),
    }
}

/// The bundles of `library`, or of all libraries, by name and number.
pub(in crate::host) fn bundles<'a>(
    archives: impl IntoIterator<Item = Archive<'a>>,
    library: Option<Name>,
) -> Result<Vec<Gathered<'a>>, ReadError> {
    let mut all = BTreeMap::new();
    for Archive { name, bytes, found_by } in archives {
        let locate = |error| ReadError::object(name, error);
        let archive = Kpack::parse(bytes).map_err(locate)?;
        let payloads: Vec<_> = archive.payloads().collect::<Result<_, _>>().map_err(locate)?;
        let offered = archive.targets().map(|target| target.map(|it| it.as_bytes()));
        let offered: HashSet<_> = offered.collect::<Result<_, _>>().map_err(locate)?;
        for entry in archive.entries() {
            let entry = entry.map_err(locate)?;
            let order = split_key(entry.bundle.as_bytes());
            if library.is_some_and(|library| library.as_bytes() != order.0) {
                continue;
            }
            let Some(stored) = payloads.get(entry.payload as usize) else {
                let cause = format!(
                    "{} names payload {}, and there are {}",
                    entry.bundle,
                    entry.payload,
                    payloads.len()
                );
                return Err(ReadError::new(ReadErrorKind::Compression, name, cause));
            };
            let gathered =
                all.entry(order).or_insert(Gathered { key: entry.bundle, pieces: Vec::new() });
            let gpu = entry.target.to_str().and_then(TargetId::from_name).map(TargetId::gpu);
            let is_found = found_by.is_none_or(|own| gpu == Some(own) || gpu == own.generic());
            if library.is_none() || is_found && offered.contains(entry.target.as_bytes()) {
                gathered.pieces.push(Piece {
                    archive: name,
                    entry,
                    stored,
                    compression: archive.compression(),
                });
            }
        }
    }
    Ok(all.into_values().collect())
}

impl Gathered<'_> {
    pub(in crate::host) fn compression(&self) -> Option<Compression> {
        self.pieces.first().and_then(|piece| piece.compression)
    }

    /// The bundle, laid out as clang's `ClangOffloadBundler` describes.
    pub(in crate::host) fn assemble(&self) -> Result<Vec<u8>, ReadError> {
        const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
        let id =
            |piece: &Piece| [b"hipv4-amdgcn-amd-amdhsa--", piece.entry.target.as_bytes()].concat();
        let size = |piece: &Piece| {
            if piece.compression.is_some() { piece.entry.size } else { piece.stored.len() as u64 }
        };
        let rows: usize = self.pieces.iter().map(|piece| 24 + id(piece).len()).sum();
        let mut bundle = [MAGIC, &(self.pieces.len() as u64).to_le_bytes()].concat();
        let mut offset = (bundle.len() + rows) as u64;
        for piece in &self.pieces {
            bundle.extend(
                [offset, size(piece), id(piece).len() as u64].map(u64::to_le_bytes).as_flattened(),
            );
            bundle.extend(id(piece));
            offset += size(piece);
            if offset > MAX_DECOMPRESSED_SIZE {
                let cause = format!(
                    "{} is past the limit of {} GiB",
                    self.key,
                    MAX_DECOMPRESSED_SIZE >> 30
                );
                return Err(ReadError::new(ReadErrorKind::Limit, piece.archive, cause));
            }
        }
        for Piece { archive, entry, stored, compression } in &self.pieces {
            let place = format_args!("{archive}: {} for {}", entry.bundle, entry.target);
            let corrupt = |cause| ReadError::new(ReadErrorKind::Compression, place, cause);
            match compression {
                Some(method) => bundle
                    .extend(decompress::contents(stored, *method, entry.size).map_err(corrupt)?),
                None => bundle.extend(*stored),
            }
        }
        Ok(bundle)
    }
}
