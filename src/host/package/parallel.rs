//! Reads a package's files on all cores.

use std::prelude::rust_2024::*;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::files::Package;
use super::source::{Opened, Source, Turn, in_turn};
use crate::host::binary::Binary;
use crate::host::error::ReadError;
use crate::host::kpack::search::Shelf;

/// Any number of threads may each hold a member below this size.
const SMALL: u64 = 32 << 20;

/// Whether `source` is unpacked only when no other such is, so that memory follows the largest. The
/// others are small, or fit in a thread's share of 256 MiB.
fn is_large(source: &Source) -> bool {
    let size = source.held_size();
    size >= SMALL && size >= (256 << 20) / rayon::current_num_threads() as u64
}

/// What a file that is opened ahead counts for at least. Assembly may give far more than its text.
const LEAST_AHEAD: u64 = 256 << 10;

struct Walk<'a, F> {
    package: &'a Package,
    read: F,
    done: AtomicU64,
    large: Mutex<()>,
    shelf: Shelf,
}

/// A file that a walk has come to.
pub(in crate::host) enum Met<'a> {
    Code(&'a Binary),
    /// One with no GPU code: its name, and its bytes if it had to be opened to tell.
    Other(&'a str, &'a [u8]),
    /// The name of a file, archive or folder, and why it cannot be read.
    Damaged(&'a str, ReadError),
}

impl Package {
    /// What `read` makes of each file, in the order of [`binaries`](Self::binaries).
    pub(in crate::host) fn map_files<T: Send>(
        &self,
        read: impl Fn(Met) -> Option<T> + Sync,
    ) -> Vec<T> {
        let (done, large, shelf) = Default::default();
        Walk { package: self, read, done, large, shelf }.all(self.start())
    }

    /// Opens the last of `pending`, if several are plain files that together fit in `room` bytes.
    pub(super) fn open_ahead(
        &self,
        pending: &mut [(Source, Option<Result<Opened, ReadError>>)],
        mut room: u64,
        shelf: &Shelf,
    ) {
        let fits = |(source, _): &&(Source, _)| {
            let size = source.held_size().max(source.stored_size()).max(LEAST_AHEAD);
            let left = room.checked_sub(size).filter(|_| source.is_plain());
            left.map(|left| room = left).is_some()
        };
        let count = pending.iter().rev().take_while(fits).count();
        if count > 1 {
            let first = pending.len() - count;
            pending[first..].par_iter_mut().with_max_len(1).for_each(|(source, opened)| {
                *opened =
                    (!self.is_cancelled()).then(|| source.open(shelf, &self.assembly, &|_| Ok(())));
            });
        }
    }
}

impl<T: Send, F: Fn(Met) -> Option<T> + Sync> Walk<'_, F> {
    fn all(&self, sources: Vec<Source>) -> Vec<T> {
        let mut results = Vec::new();
        for run in in_turn(sources).chunk_by(|a, b| a.turn() == b.turn()) {
            if run[0].turn() == Turn::InOrder {
                results.extend(run.iter().flat_map(|source| self.one(source)));
            } else {
                results.extend(self.together(run));
            }
        }
        results
    }

    /// One thread starts on the large ones at once, so that no other waits for its turn at one.
    fn together(&self, sources: &[Source]) -> impl Iterator<Item = T> {
        let (large, mut others): (Vec<_>, Vec<_>) =
            sources.iter().enumerate().partition(|(_, it)| is_large(it));
        // One that starts at once is freed before a larger one has been unpacked.
        others.sort_by_key(|(_, it)| it.held_size() < SMALL);
        let read = |(place, source)| (place, self.one(source));
        let (large, mut all): (Vec<_>, Vec<_>) = rayon::join(
            || large.into_iter().map(read).collect(),
            || others.into_par_iter().with_max_len(1).map(read).collect(),
        );
        all.extend(large);
        all.sort_by_key(|&(place, _)| place);
        all.into_iter().flat_map(|(_, results)| results)
    }

    fn one(&self, source: &Source) -> Vec<T> {
        if self.package.is_cancelled() {
            return Vec::new();
        }
        let turn =
            is_large(source).then(|| self.large.lock().unwrap_or_else(PoisonError::into_inner));
        let report = |part| self.package.reach(self.done.load(Ordering::Relaxed) + part);
        let result = match source.open(&self.shelf, &self.package.assembly, &report) {
            Ok(Opened::Members(members)) => {
                drop(turn);
                let inner = members.iter().map(Source::stored_size).sum();
                self.done.fetch_add(source.stored_size().saturating_sub(inner), Ordering::Relaxed);
                return self.all(members);
            }
            Ok(Opened::Counted) => None,
            Ok(Opened::Other(file)) => {
                (self.read)(Met::Other(&source.name(), file.as_ref().map_or(&[], Binary::bytes)))
            }
            Ok(Opened::Binary(binary)) => (self.read)(Met::Code(&binary)),
            Err(error) => (self.read)(Met::Damaged(&source.name(), error)),
        };
        let size = source.stored_size();
        _ = self.package.reach(self.done.fetch_add(size, Ordering::Relaxed) + size);
        Vec::from_iter(result)
    }
}
