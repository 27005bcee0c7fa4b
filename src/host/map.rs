//! A file's bytes: mapped into memory, with little of them resident at a time, or held there.

#![allow(unsafe_code)]

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::prelude::rust_2024::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use memmap2::Mmap;

/// How far reading moves on before the pages behind it are given back.
const STRIDE: usize = 4 << 20;
/// How far a thread may lag behind another. Any further back, reading has started again.
const LAG: usize = 32 << 20;

#[derive(Clone)]
pub(super) enum Bytes {
    Mapped(Arc<Map>),
    Held(Arc<dyn AsRef<[u8]> + Send + Sync>),
}

impl Bytes {
    pub(super) fn map(path: &Path) -> io::Result<Bytes> {
        Ok(Bytes::Mapped(Arc::new(Map::open(path)?)))
    }

    pub(super) fn hold(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Bytes {
        Bytes::Held(Arc::new(bytes))
    }

    /// Reading has come to `offset`.
    pub(super) fn reach(&self, offset: usize) {
        if let Bytes::Mapped(map) = self {
            map.reach(offset);
        }
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        match self {
            Bytes::Mapped(map) => &map.map,
            Bytes::Held(bytes) => (**bytes).as_ref(),
        }
    }
}

pub(super) struct Map {
    map: Mmap,
    released_at: AtomicUsize,
}

impl Map {
    fn open(path: &Path) -> io::Result<Map> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
        }
        let file = File::open(path)?;
        // SAFETY: the map is read-only, and is sound while no other process changes the file. As
        // with a linker, that is the user's to see to; a copy would cost a gigabyte for a few headers.
        let map = unsafe { Mmap::map(&file) }?;
        Ok(Map { map, released_at: AtomicUsize::new(0) })
    }

    /// Linux may map megabytes around each header that is touched, and would keep them all resident.
    fn reach(&self, offset: usize) {
        let last = self.released_at.load(Ordering::Relaxed);
        if offset.abs_diff(last) >= if offset > last { STRIDE } else { LAG } {
            self.released_at.store(offset, Ordering::Relaxed);
            // SAFETY: the map is shared and read-only, so a page that is touched again comes back
            // from the file with the same bytes. If the advice is refused, it only costs memory.
            #[cfg(unix)]
            let _ = unsafe { self.map.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
        }
    }
}
