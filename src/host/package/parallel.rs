//! Reads a package's files on all cores.

use std::prelude::rust_2024::*;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::files::Package;
use super::source::{Opened, Source};
use crate::host::binary::Binary;
use crate::host::error::ReadError;

/// Members of a zip from this size are inflated one at a time, so that memory follows the largest.
const LARGE: u64 = 32 << 20;

struct Walk<'a, F> {
    package: &'a Package,
    read: F,
    done: AtomicU64,
    large: Mutex<()>,
}

impl Package {
    /// What `read` makes of each of the [`binaries`](Self::binaries), in their order.
    pub(in crate::host) fn map_binaries<T: Send>(
        &self,
        read: impl Fn(&Binary) -> Result<T, ReadError> + Sync,
    ) -> Vec<Result<T, ReadError>> {
        Walk { package: self, read, done: AtomicU64::new(0), large: Mutex::new(()) }
            .all(&self.sources)
    }
}

impl<T: Send, F: Fn(&Binary) -> Result<T, ReadError> + Sync> Walk<'_, F> {
    fn all(&self, sources: &[Source]) -> Vec<Result<T, ReadError>> {
        sources.par_iter().with_max_len(1).flat_map_iter(|source| self.one(source)).collect()
    }

    fn one(&self, source: &Source) -> Vec<Result<T, ReadError>> {
        let turn = (source.held_size() >= LARGE)
            .then(|| self.large.lock().unwrap_or_else(PoisonError::into_inner));
        let result = match source.open() {
            Ok(Opened::Members(members)) => {
                drop(turn);
                return self.all(&members);
            }
            Ok(Opened::Nothing) => None,
            Ok(Opened::Binary(binary)) => Some((self.read)(&binary)),
            Err(error) => Some(Err(error)),
        };
        let size = source.stored_size();
        let done = self.done.fetch_add(size, Ordering::Relaxed) + size;
        self.package.progress.iter().for_each(|report| report(done));
        Vec::from_iter(result)
    }
}
