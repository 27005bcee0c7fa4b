//! An archive's table, read once for all the libraries that share it.

use std::collections::{BTreeMap, HashSet};
use std::format;
use std::ops::Range;
use std::prelude::rust_2024::*;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::TargetId;
use crate::host::error::{ReadError, ReadErrorKind};
use crate::host::map::Bytes;
use crate::object::{Compression, Kpack};

/// The entries of one library, by the number of their bundle.
pub(super) type Bundles = BTreeMap<Option<u64>, Vec<Row>>;

pub(in crate::host) struct Table {
    pub(super) name: String,
    pub(super) bytes: Bytes,
    pub(super) compression: Option<Compression>,
    /// The targets that it offers and that this crate knows.
    pub(super) offered: HashSet<TargetId>,
    pub(super) libraries: BTreeMap<Vec<u8>, Bundles>,
}

/// The code of one bundle for one target.
pub(super) struct Row {
    pub(super) target: Vec<u8>,
    /// Whether the runtime looks for that target here.
    pub(super) is_offered: bool,
    pub(super) stored: Range<usize>,
    pub(super) size: u64,
    /// Whether a library has it among its bundles.
    pub(super) is_taken: AtomicBool,
}

/// The library that an archive's key is for, and the bundle's number.
pub(in crate::host) fn split_key(key: &[u8]) -> (&[u8], Option<u64>) {
    let Some(at) = key.iter().rposition(|&byte| byte == b'#') else { return (key, None) };
    match str::from_utf8(&key[at + 1..]).ok().and_then(|digits| digits.parse().ok()) {
        Some(number) => (&key[..at], Some(number)),
        None => (key, None),
    }
}

pub(super) fn target_id(name: &[u8]) -> Option<TargetId> {
    TargetId::from_name(str::from_utf8(name).ok()?)
}

impl Table {
    pub(in crate::host) fn read(name: String, bytes: Bytes) -> Result<Arc<Table>, ReadError> {
        let (file, locate) = (bytes.as_ref(), |error| ReadError::object(&name, error));
        let archive = Kpack::parse(file).map_err(locate)?;
        let compression = archive.compression();
        let mut payloads = Vec::new();
        for payload in archive.payloads() {
            let payload = payload.map_err(locate)?;
            let start =
                if payload.is_empty() { 0 } else { payload.as_ptr().addr() - file.as_ptr().addr() };
            bytes.reach(start);
            payloads.push(start..start + payload.len());
        }
        let names = archive.targets().map(|target| target.map(|it| it.as_bytes()));
        let mut names: HashSet<_> = names.collect::<Result<_, _>>().map_err(locate)?;
        // The runtime compares text, so it finds no other spelling of a target.
        names.retain(|name| target_id(name).is_none_or(|id| id.to_string().as_bytes() == *name));

        let mut libraries = BTreeMap::<_, Bundles>::new();
        for entry in archive.entries() {
            let entry = entry.map_err(locate)?;
            let Some(stored) = payloads.get(entry.payload as usize).cloned() else {
                let (key, count) = (entry.bundle, payloads.len());
                let cause = format!("{key} names payload {}, and there are {count}", entry.payload);
                return Err(ReadError::new(ReadErrorKind::Compression, name, cause));
            };
            let (library, number) = split_key(entry.bundle.as_bytes());
            libraries.entry(library).or_default().entry(number).or_default().push(Row {
                target: entry.target.as_bytes().to_vec(),
                is_offered: names.contains(entry.target.as_bytes()),
                size: if compression.is_some() { entry.size } else { stored.len() as u64 },
                stored,
                is_taken: AtomicBool::new(false),
            });
        }
        let offered = names.into_iter().filter_map(target_id).collect();
        let libraries = libraries.into_iter().map(|(name, rows)| (name.to_vec(), rows)).collect();
        Ok(Arc::new(Table { name, bytes, compression, offered, libraries }))
    }
}
