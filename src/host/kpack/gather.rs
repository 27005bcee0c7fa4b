//! Gathers the entries of archives into ordinary offload bundles, one at a time.
//!
//! The runtime (`loader.cpp` in ROCm/rocm-kpack) tries the device's target IDs from the most specific
//! to its generic processor. The first archive that offers one decides: if that lacks the bundle,
//! loading fails.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::format;
use std::prelude::rust_2024::*;
use std::sync::Arc;
use std::sync::atomic::Ordering;

pub(in crate::host) use super::table::split_key;
use super::table::{Row, Table, target_id};
use crate::TargetId;
use crate::host::decompress;
use crate::host::error::{ReadError, ReadErrorKind};
use crate::object::limits::MAX_DECOMPRESSED_SIZE;
use crate::object::{Compression, Name};

/// An archive that a library's paths lead to, with the target in its path if there is one.
pub(in crate::host) type Located = (Arc<Table>, Option<TargetId>);

struct Piece<'a> {
    label: Vec<u8>,
    table: &'a Table,
    row: &'a Row,
}

/// The code of one bundle, for each target that the archives have.
pub(in crate::host) struct Gathered<'a> {
    /// The library's name, `#`, and the bundle's number.
    key: Vec<u8>,
    pieces: Vec<Piece<'a>>,
    /// The targets that the runtime tries, in order, and whether each has the bundle.
    tried: Vec<(TargetId, bool)>,
}

/// A [`Gathered`] bundle, decompressed.
pub(in crate::host) struct Assembled {
    pub(in crate::host) key: Vec<u8>,
    pub(in crate::host) compression: Option<Compression>,
    pub(in crate::host) bundle: Vec<u8>,
    tried: Vec<(TargetId, bool)>,
    /// A bundle with an empty entry for each target whose archive lacks the code.
    gaps: Vec<u8>,
}

impl Assembled {
    /// The bundle to choose from for `device`.
    pub(in crate::host) fn seen_by(&self, device: TargetId) -> &[u8] {
        match self.tried.iter().find(|(target, _)| target.runs_on(device).is_ok()) {
            Some((_, false)) => &self.gaps,
            _ => &self.bundle,
        }
    }
}

fn key(library: &[u8], number: Option<u64>) -> Vec<u8> {
    [library, number.map(|it| format!("#{it}")).unwrap_or_default().as_bytes()].concat()
}

/// The bundles of an archive, by library and number, without what a library has [taken](take).
pub(in crate::host) fn of_archive(table: &Table) -> Vec<Gathered<'_>> {
    let bundles = table.libraries.iter().flat_map(|(library, bundles)| {
        bundles.iter().map(move |(number, rows)| {
            let left = rows.iter().filter(|row| !row.is_taken.load(Ordering::Relaxed));
            let pieces = left.map(|row| Piece { label: row.target.clone(), table, row });
            Gathered { key: key(library, *number), pieces: pieces.collect(), tried: Vec::new() }
        })
    });
    bundles.filter(|bundle| !bundle.pieces.is_empty()).collect()
}

/// Notes that a library has these bundles, so that their archives do not give them again.
pub(in crate::host) fn take(bundles: &[Gathered]) {
    let rows = bundles.iter().flat_map(|bundle| &bundle.pieces).map(|piece| piece.row);
    rows.for_each(|row| row.is_taken.store(true, Ordering::Relaxed));
}

/// A target that an archive answers for.
struct Offer<'a> {
    table: &'a Table,
    target: TargetId,
    /// The devices that get it: those that both the target and the archive's path suit.
    label: TargetId,
}

/// The target for the devices that both `a` and `b` suit, if there are any.
fn common(a: TargetId, b: TargetId) -> Option<TargetId> {
    let covers = |wide: TargetId, it: TargetId| {
        [Some(it.gpu()), it.gpu().generic()].contains(&Some(wide.gpu()))
    };
    let gpu = if covers(a, b) { b.gpu() } else { covers(b, a).then_some(a.gpu())? };
    let names = [a, b].map(|id| id.to_string());
    let settings = BTreeSet::from_iter(names.iter().flat_map(|name| name.split(':').skip(1)));
    // A setting that is both on and off is refused.
    TargetId::from_name(&settings.into_iter().fold(gpu.to_string(), |id, it| id + ":" + it))
}

/// In the order that the runtime tries them.
fn offers(archives: &[Located]) -> Vec<Offer<'_>> {
    let mut offers = Vec::new();
    for (table, path) in archives {
        offers.extend(table.offered.iter().filter_map(|&target| {
            let label = path.map_or(Some(target), |path| common(path, target))?;
            Some(Offer { table, target, label })
        }));
    }
    offers.sort_by_cached_key(|offer| {
        // Of two with one setting each, `sramecc` comes before `xnack`.
        let name = offer.target.to_string();
        (offer.target.gpu().is_generic(), Reverse(name.matches(':').count()), name)
    });
    let mut seen = HashSet::new();
    offers.retain(|offer| seen.insert(offer.label));
    offers
}

/// The bundles of `library`, by number: those that it asks for, and those that `archives` have.
/// There are none if no archive knows the library.
pub(in crate::host) fn of_library<'a>(
    archives: &'a [Located],
    library: &[u8],
    asked_for: impl Iterator<Item = u64>,
) -> Vec<Gathered<'a>> {
    let known = archives.iter().filter_map(|(table, _)| table.libraries.get(library));
    let mut numbers = BTreeSet::from_iter(known.flat_map(|it| it.keys().flatten().copied()));
    if numbers.is_empty() {
        return Vec::new();
    }
    numbers.extend(asked_for);
    let offers = offers(archives);
    let gather = |number| {
        let rows = |table: &'a Table| {
            table.libraries.get(library).and_then(|it| it.get(&number)).into_iter().flatten()
        };
        let (mut pieces, mut tried) = (Vec::new(), Vec::new());
        for &Offer { table, target, label } in &offers {
            let name = target.to_string();
            let row = rows(table).find(|row| row.target == name.as_bytes());
            pieces.extend(row.map(|row| Piece { label: label.to_string().into(), table, row }));
            tried.push((label, row.is_some()));
        }
        for (table, _) in archives.iter().filter(|(_, path)| path.is_none()) {
            let unknown = rows(table).filter(|it| it.is_offered && target_id(&it.target).is_none());
            pieces.extend(unknown.map(|it| Piece { label: it.target.clone(), table, row: it }));
        }
        Gathered { key: key(library, number), pieces, tried }
    };
    numbers.into_iter().map(Some).map(gather).collect()
}

/// The start of a bundle whose entries have these targets and sizes, as clang's
/// `ClangOffloadBundler` describes it.
fn header(entries: &[(&[u8], u64)]) -> Vec<u8> {
    const KIND: &[u8] = b"hipv4-amdgcn-amd-amdhsa--";
    let mut header =
        [&b"__CLANG_OFFLOAD_BUNDLE__"[..], &(entries.len() as u64).to_le_bytes()].concat();
    let rows: usize = entries.iter().map(|(target, _)| 24 + KIND.len() + target.len()).sum();
    let mut offset = (header.len() + rows) as u64;
    for &(target, size) in entries {
        let id = [KIND, target].concat();
        header.extend([offset, size, id.len() as u64].map(u64::to_le_bytes).as_flattened());
        header.extend(id);
        offset += size;
    }
    header
}

impl Gathered<'_> {
    /// The bytes of its code, once they are decompressed.
    #[cfg(feature = "cli")]
    pub(in crate::host) fn size(&self) -> u64 {
        self.pieces.iter().fold(0, |total, it| total.saturating_add(it.row.size))
    }

    pub(in crate::host) fn assemble(self) -> Result<Assembled, ReadError> {
        let Gathered { key, pieces, tried } = self;
        let (name, mut total) = (Name::new(&key), 0);
        for piece in &pieces {
            total += piece.row.size;
            if total > MAX_DECOMPRESSED_SIZE {
                let cause =
                    format!("{name} is past the limit of {} GiB", MAX_DECOMPRESSED_SIZE >> 30);
                return Err(ReadError::new(ReadErrorKind::Limit, &piece.table.name, cause));
            }
        }
        let mut bundle = header(&Vec::from_iter(pieces.iter().map(|it| (&*it.label, it.row.size))));
        for Piece { table, row, .. } in &pieces {
            table.bytes.reach(row.stored.start);
            let stored = &table.bytes.as_ref()[row.stored.clone()];
            let place = format_args!("{}: {name} for {}", table.name, Name::new(&row.target));
            let corrupt = |cause| ReadError::new(ReadErrorKind::Compression, place, cause);
            match table.compression {
                Some(method) => {
                    bundle.extend(decompress::contents(stored, method, row.size).map_err(corrupt)?)
                }
                None => bundle.extend(stored),
            }
        }
        let lacking = Vec::from_iter(tried.iter().filter(|it| !it.1).map(|it| it.0.to_string()));
        let gaps = header(&Vec::from_iter(lacking.iter().map(|it| (it.as_bytes(), 0))));
        let compression = pieces.first().and_then(|piece| piece.table.compression);
        Ok(Assembled { key, compression, bundle, tried, gaps })
    }
}
