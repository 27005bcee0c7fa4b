//! Any mix of files, folders and wheels, as the files of GPU code in them.

use std::io::{self, Read};
use std::path::Path;
use std::prelude::rust_2024::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, fs, iter};

use super::assembly::AssemblyOptions;
use super::folder::Reached;
use super::limits::{MAX_HELD_GIB, exceeded};
use super::parts::without_parts;
use super::progress::Progress;
use super::source::{Opened, Source, in_turn};
use crate::host::binary::Binary;
use crate::host::error::ReadError;
use crate::host::kpack::search::Shelf;
use crate::host::map::Bytes;

/// Any mix of files, folders and archives: wheels, zips, tars, and `.deb` and `.conda` packages.
///
/// An archive is read in memory, never unpacked to disk. Links are followed, but not in circles,
/// and a file that is reached twice counts once. What cannot be read is an error in its place
/// among the [`binaries`](Self::binaries), so one damaged file hides no other. So is a file whose
/// name says that it is GPU code, and that is not.
///
/// ```
/// use amdgpu_target::host::Package;
///
/// let package = Package::new().with_path("tests/object/files").with_path("missing.whl");
/// let (found, failed): (Vec<_>, Vec<_>) = package.binaries().partition(Result::is_ok);
/// assert!(found.iter().flatten().any(|binary| binary.name().ends_with("library.so")));
/// assert_eq!(failed.len(), 1);
/// ```
#[derive(Default)]
pub struct Package {
    sources: Vec<Source>,
    reached: Reached,
    pub(super) assembly: AssemblyOptions,
    /// The paths and names that were added.
    roots: Vec<String>,
    progress: Option<Arc<Progress>>,
    cancel: Option<Arc<AtomicBool>>,
}

impl Package {
    /// A package with nothing in it.
    pub fn new() -> Package {
        Package::default()
    }

    /// Adds a file, an archive, or all that is below a folder. Nothing is opened yet, and as
    /// for [`Binary::open`], nothing may change a file while it is read.
    #[must_use]
    pub fn with_path(mut self, path: impl AsRef<Path>) -> Package {
        let path = path.as_ref();
        self.roots.push(path.display().to_string());
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => {
                let found = self.reached.walk(path).into_iter();
                self.sources.extend(found.map(|found| match found {
                    Ok((path, size)) => Source::Found(path, size),
                    Err(error) => Source::Unreadable(error),
                }));
            }
            Ok(metadata) if self.reached.insert(path, &metadata) => {
                self.sources.push(Source::Named(path.to_owned(), metadata.len()));
            }
            Ok(_) => {}
            Err(cause) => {
                self.sources.push(Source::Unreadable(ReadError::io(path.display(), &cause)))
            }
        }
        self
    }

    /// Adds a file or archive that is in memory already, and calls it `name`.
    #[must_use]
    pub fn with_bytes(
        mut self,
        name: impl Into<String>,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Package {
        let name = name.into();
        self.roots.push(name.clone());
        self.sources.push(Source::Given(name, Bytes::hold(bytes)));
        self
    }

    /// Reads a stream to its end, and adds it as [`with_bytes`](Self::with_bytes) does.
    #[must_use]
    pub fn with_stream(mut self, name: impl Into<String>, stream: impl Read) -> Package {
        let (name, mut bytes, limit) = (name.into(), Vec::new(), MAX_HELD_GIB << 30);
        let error = match stream.take(limit + 1).read_to_end(&mut bytes) {
            Ok(size) if size as u64 <= limit => return self.with_bytes(name, bytes),
            Ok(_) => exceeded(name, MAX_HELD_GIB, "GiB for a stream"),
            Err(cause) => ReadError::io(name, &cause),
        };
        self.sources.push(Source::Unreadable(error));
        self
    }

    /// Replaces how it reads assembly.
    #[must_use]
    pub fn with_assembly(self, assembly: AssemblyOptions) -> Package {
        Package { assembly, ..self }
    }

    /// Has `report` called with how much of [`size`](Self::size) has been read. Within one walk over
    /// the files that never falls.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(u64) + Send + Sync + 'static) -> Package {
        Package { progress: Some(Arc::new(Progress::new(report))), ..self }
    }

    /// Once `cancel` is set, it leaves out the rest of its files. The caller must then trust no answer.
    #[cfg(feature = "cli")]
    pub(crate) fn with_cancel(self, cancel: &Arc<AtomicBool>) -> Package {
        Package { cancel: Some(Arc::clone(cancel)), ..self }
    }

    pub(in crate::host) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|it| it.load(Ordering::Relaxed))
    }

    /// The sources for a new walk over its files.
    pub(super) fn start(&self) -> Vec<Source> {
        self.progress.iter().for_each(|it| it.restart());
        without_parts(&self.sources, &self.assembly)
    }

    /// Reports that reading has come to `done`. It is an error if that is to end.
    pub(super) fn reach(&self, done: u64) -> io::Result<()> {
        self.progress.iter().for_each(|it| it.reach(done));
        if self.is_cancelled() { Err(io::Error::other("it was cancelled")) } else { Ok(()) }
    }

    /// The bytes of all its files, as they are stored.
    pub fn size(&self) -> u64 {
        self.sources.iter().map(Source::stored_size).sum()
    }

    /// The path of one of its files within the folder or archive that was added.
    pub(in crate::host) fn inner_path<'a>(&self, file: &'a str) -> &'a str {
        let inner = self.roots.iter().find_map(|root| file.strip_prefix(root));
        inner.unwrap_or(file).trim_start_matches(['/', '\\', '!'])
    }

    /// Each file that was named, and each in a folder or archive that has GPU code. A member of an
    /// archive is called `ARCHIVE!MEMBER`, and holds its memory until it is dropped.
    ///
    /// They come in the order that they were added, and by name within a folder or archive, but a
    /// large tar ends in its own order. `.kpack` archives come last, with only the code that is no
    /// library's among these files.
    pub fn binaries(&self) -> impl Iterator<Item = Result<Binary, ReadError>> {
        self.binaries_opened_ahead(0)
    }

    /// The same, but small files that add up to at most `room` bytes are opened together, on all cores.
    pub(crate) fn binaries_opened_ahead(
        &self,
        room: u64,
    ) -> impl Iterator<Item = Result<Binary, ReadError>> {
        let closed = |sources| in_turn(sources).into_iter().rev().map(|it| (it, None));
        // The next source is the last.
        let mut pending = Vec::from_iter(closed(self.start()));
        let mut done = 0;
        let shelf = Shelf::default();
        iter::from_fn(move || {
            loop {
                let before = done;
                let report = |part| self.reach(before + part);
                if pending.last()?.1.is_none() {
                    self.open_ahead(&mut pending, room, &shelf);
                }
                report(0).ok()?;
                let (source, opened) = pending.pop()?;
                let opened = opened.unwrap_or_else(|| source.open(&shelf, &self.assembly, &report));
                let size = source.stored_size();
                let inner =
                    if let Ok(Opened::Members(members)) = &opened { &members[..] } else { &[] };
                done += size.saturating_sub(inner.iter().map(Source::stored_size).sum());
                match (opened, self.progress.clone()) {
                    (Ok(Opened::Counted | Opened::Other(_)), _) => {}
                    (Ok(Opened::Members(members)), _) => pending.extend(closed(members)),
                    (Ok(Opened::Binary(binary)), None) => return Some(Ok(binary)),
                    (Ok(Opened::Binary(binary)), Some(progress)) => {
                        let reach = move |offset| progress.reach(before + size.min(offset as u64));
                        return Some(Ok(binary.with_progress(reach)));
                    }
                    (Err(error), _) => return Some(Err(error)),
                }
            }
        })
    }
}

impl fmt::Debug for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Package").field("files", &self.sources.len()).finish_non_exhaustive()
    }
}
