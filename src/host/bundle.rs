//! The bundles of a file, each decompressed when its turn comes.

use std::fmt;
use std::prelude::rust_2024::*;

use super::binary::Binary;
use super::decompress;
use super::error::{ReadError, ReadErrorKind};
use super::filter::Filter;
use super::kpack::gather::{Assembled, Gathered};
use crate::TargetId;
use crate::object::{
    self, Bundle, CodeObject, CompressedBundle, Compression, Entry, Found, Name, ObjectError,
    OffloadKind, Selection,
};
use crate::summary::{Coverage, Launch};

impl Binary {
    /// The bundles in order, as [`object::bundles`] finds them. A compressed one is decompressed
    /// when its turn comes, and holds that memory until it is dropped.
    ///
    /// A `.kpack` archive has the bundles of all its libraries. A library whose code was moved to
    /// archives has its own, from those that [`open`](Self::open) found as the runtime would.
    ///
    /// A corrupt stream is an error in its bundle's place. Any other damage ends the iteration with
    /// an error.
    pub fn bundles(&self) -> impl Iterator<Item = Result<OpenBundle<'_>, ReadError>> {
        self.closed_bundles().map(|bundle| bundle?.open())
    }

    /// The same, for the caller to open on any thread.
    pub(crate) fn closed_bundles(
        &self,
    ) -> impl Iterator<Item = Result<ClosedBundle<'_>, ReadError>> {
        let (gathered, damage, own) = match self.gathered() {
            Ok(None) => (Vec::new(), None, Some(object::bundles(self.bytes()))),
            Ok(Some(gathered)) => (gathered, None, None),
            Err(damage) => (Vec::new(), Some(Err(damage)), None),
        };
        let gathered = gathered.into_iter().map(|it| Ok(Stored::Gathered(it)));
        let own = own.into_iter().flatten().map(|found| {
            let found = found.map_err(|error| ReadError::object(self.name(), error))?;
            self.pass(offset_of(&found));
            Ok(Stored::Own(found))
        });
        let all = damage.into_iter().chain(gathered).chain(own).enumerate();
        all.map(|(index, stored)| Ok(ClosedBundle { binary: self, index, stored: stored? }))
    }

    /// Whether the file runs on `device`, and what to do if it does not.
    ///
    /// ```
    /// use amdgpu_target::host::{Binary, Verdict};
    ///
    /// let library = Binary::open("tests/object/files/library.so")?;
    /// assert_eq!(library.coverage("gfx90a:xnack-".parse()?)?.verdict(), Verdict::Yes);
    ///
    /// let coverage = library.coverage("gfx1101".parse()?)?;
    /// assert_eq!((coverage.verdict(), coverage.lacking()), (Verdict::Partly, vec![1]));
    /// println!("To fix: {}", coverage.advice()[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file is damaged or in no known format.
    pub fn coverage(&self, device: TargetId) -> Result<Coverage, ReadError> {
        let mut coverage = Coverage::default();
        for bundle in self.bundles() {
            coverage.add(&bundle?.select(device)?);
        }
        Ok(coverage)
    }
}

fn offset_of(found: &Found) -> usize {
    match found {
        Found::Bundle(bundle) => bundle.offset(),
        Found::Compressed(packed) => packed.offset(),
    }
}

/// One bundle of a [`Binary`], of which only the header has been read.
pub(crate) struct ClosedBundle<'a> {
    binary: &'a Binary,
    index: usize,
    stored: Stored<'a>,
}

enum Stored<'a> {
    Own(Found<'a>),
    Gathered(Gathered<'a>),
}

impl<'a> ClosedBundle<'a> {
    /// The most memory that it holds once it is open.
    #[cfg(feature = "cli")]
    pub(crate) fn held_size(&self) -> usize {
        let size = match &self.stored {
            Stored::Own(Found::Bundle(_)) => 0,
            Stored::Own(Found::Compressed(packed)) => packed.decompressed_size(),
            Stored::Gathered(it) => it.size(),
        };
        size.try_into().unwrap_or(usize::MAX)
    }

    pub(crate) fn open(self) -> Result<OpenBundle<'a>, ReadError> {
        let ClosedBundle { binary, index, stored } = self;
        if let Stored::Own(found) = &stored {
            binary.reach(offset_of(found));
        }
        let contents = match stored {
            Stored::Own(Found::Bundle(bundle)) => Contents::InPlace(bundle),
            Stored::Own(Found::Compressed(packed)) => {
                let (method, size) = (packed.compression(), packed.decompressed_size());
                let bytes =
                    decompress::contents(packed.payload(), method, size).map_err(|cause| {
                        let (name, offset) = (binary.name(), packed.offset());
                        let place = format_args!("{name}: bundle {index} at offset {offset}");
                        ReadError::new(ReadErrorKind::Compression, place, cause)
                    })?;
                Contents::Decompressed(packed, bytes)
            }
            Stored::Gathered(it) => Contents::Gathered(it.assemble()?),
        };
        Ok(OpenBundle { binary, index, contents })
    }
}

/// One bundle of a [`Binary`], ready to read. Its errors say which file and bundle they are in.
pub struct OpenBundle<'a> {
    binary: &'a Binary,
    index: usize,
    contents: Contents<'a>,
}

enum Contents<'a> {
    InPlace(Bundle<'a>),
    Decompressed(CompressedBundle<'a>, Vec<u8>),
    /// From `.kpack` archives.
    Gathered(Assembled),
}

impl OpenBundle<'_> {
    /// The [name](Binary::name) of its file.
    pub fn file(&self) -> &str {
        self.binary.name()
    }

    /// Its number in the file, from 0.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// How the file has it compressed, if it does.
    pub const fn compression(&self) -> Option<Compression> {
        match &self.contents {
            Contents::InPlace(_) => None,
            Contents::Decompressed(packed, _) => Some(packed.compression()),
            Contents::Gathered(it) => it.compression,
        }
    }

    /// What `.kpack` archives call it, if it comes from such.
    pub(super) const fn archive_key(&self) -> Option<Name<'_>> {
        if let Contents::Gathered(Assembled { key, .. }) = &self.contents {
            Some(Name::new(key.as_slice()))
        } else {
            None
        }
    }

    /// The file that it is in.
    pub const fn binary(&self) -> &Binary {
        self.binary
    }

    fn bundle(&self) -> Result<Bundle<'_>, ObjectError> {
        match &self.contents {
            Contents::InPlace(bundle) => Ok(*bundle),
            Contents::Decompressed(_, bytes)
            | Contents::Gathered(Assembled { bundle: bytes, .. }) => Bundle::parse(bytes),
        }
    }

    /// Each entry but the host's placeholder. Damage ends the iteration with an error.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry<'_>, ReadError>> {
        let bundle = self.bundle();
        let entries = bundle.into_iter().flat_map(|bundle| bundle.entries());
        entries.chain(bundle.err().map(Err)).filter_map(|entry| match entry {
            Ok(entry) => {
                if matches!(self.contents, Contents::InPlace(_)) {
                    self.binary.reach(entry.offset());
                }
                (entry.kind() != Some(OffloadKind::Host)).then_some(Ok(entry))
            }
            Err(error) => Some(Err(self.locate(error))),
        })
    }

    /// Each code object, linked or not, whose target `filter` admits.
    pub fn code_objects(
        &self,
        filter: &Filter,
    ) -> impl Iterator<Item = Result<(Entry<'_>, CodeObject<'_>), ReadError>> {
        self.entries().filter_map(|entry| match entry {
            Ok(entry) if filter.admits_target(entry.target()) => {
                let object = entry.code_object().map_err(|error| self.locate(error)).transpose()?;
                Some(object.map(|object| (entry, object)))
            }
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        })
    }

    /// What a runtime would load on `device`, if its kernels start with the file's [launch](Binary::launch).
    ///
    /// # Errors
    ///
    /// As for [`Bundle::select`].
    pub fn select(&self, device: TargetId) -> Result<Selection<'_>, ReadError> {
        let bundle = match &self.contents {
            Contents::Gathered(it) => Bundle::parse(it.seen_by(device)),
            _ => self.bundle(),
        };
        let selection = bundle.and_then(|bundle| bundle.select(device));
        selection.and_then(|it| it.at_launch(self.binary.launch())).map_err(|it| self.locate(it))
    }

    /// Adds the file and the bundle to an error from one of its entries or kernels.
    pub fn locate(&self, error: ObjectError) -> ReadError {
        let (name, index) = (self.binary.name(), self.index);
        match &self.contents {
            Contents::InPlace(_) => {
                ReadError::object(format_args!("{name}: bundle {index}"), error)
            }
            Contents::Gathered(Assembled { key, .. }) => {
                ReadError::object(format_args!("{name}: {}", Name::new(key)), error)
            }
            Contents::Decompressed(packed, _) => {
                let offset = packed.offset();
                let place =
                    std::format!("{name}: bundle {index} at offset {offset}, once decompressed");
                ReadError::object(place, error)
            }
        }
    }
}

impl fmt::Debug for OpenBundle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("OpenBundle");
        fields.field("binary", self.binary).field("index", &self.index).finish_non_exhaustive()
    }
}

impl<'a> Selection<'a> {
    /// Each kernel must also start with the LDS and the workgroup size of `launch`.
    fn at_launch(self, launch: &Launch) -> Result<Selection<'a>, ObjectError> {
        if *launch == Launch::new() {
            return Ok(self);
        }
        self.launched(|kernel| {
            (launch.workgroup_size(kernel), launch.dynamic_lds(kernel.name()).unwrap_or(0))
        })
    }
}
