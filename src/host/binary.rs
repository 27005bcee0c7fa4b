//! A file of device code: mapped, not loaded, with one bundle at a time decompressed.

use std::fmt;
use std::path::Path;
use std::prelude::rust_2024::*;

use super::decompress;
use super::error::{ReadError, ReadErrorKind};
use super::filter::Filter;
use super::launch::Launch;
use super::map::Map;
use crate::TargetId;
use crate::object::{
    self, Bundle, CodeObject, CompressedBundle, Compression, Entry, Found, ObjectError,
    OffloadKind, Selection,
};

/// A code object or offload bundle, or an object, program or library that holds them.
pub struct Binary {
    name: String,
    bytes: Bytes,
    launch: Launch,
    progress: Option<Box<dyn Fn(usize) + Send + Sync>>,
}

enum Bytes {
    Mapped(Map),
    Held(Box<dyn AsRef<[u8]> + Send + Sync>),
}

impl Binary {
    /// Maps the file at `path`. Only the parts that are asked for are read, and little of it stays
    /// in memory.
    ///
    /// As with a linker, nothing may change the file while it is open: if it shrinks, the system
    /// ends the process. Give a file that may change to [`from_bytes`](Self::from_bytes) instead.
    ///
    /// # Errors
    ///
    /// If `path` is not a regular file that can be read. Damage to its contents shows later.
    pub fn open(path: impl AsRef<Path>) -> Result<Binary, ReadError> {
        let name = path.as_ref().display().to_string();
        let map = Map::open(path.as_ref()).map_err(|error| ReadError::io(&name, &error))?;
        let is_bare = CodeObject::parse(map.bytes()).is_ok();
        let launch = if is_bare { Launch::beside(path.as_ref()) } else { Launch::new() };
        Ok(Binary { name, bytes: Bytes::Mapped(map), launch, progress: None })
    }

    /// A file that is in memory already. Errors call it `name`.
    pub fn from_bytes(
        name: impl Into<String>,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Binary {
        Binary {
            name: name.into(),
            bytes: Bytes::Held(Box::new(bytes)),
            launch: Launch::new(),
            progress: None,
        }
    }

    /// Has `report` called with each offset in the file that reading comes to.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(usize) + Send + Sync + 'static) -> Binary {
        Binary { progress: Some(Box::new(report)), ..self }
    }

    /// Replaces what is known of how its kernels are launched.
    #[must_use]
    pub fn with_launch(self, launch: Launch) -> Binary {
        Binary { launch, ..self }
    }

    /// What is known of how its kernels are launched. For a bare code object, [`open`](Self::open)
    /// reads [Triton's record](Launch::from_triton_json): the file beside it that ends in `.json`.
    pub const fn launch(&self) -> &Launch {
        &self.launch
    }

    /// The path or name that it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Mapped(map) => map.bytes(),
            Bytes::Held(bytes) => (**bytes).as_ref(),
        }
    }

    /// The bundles in order, as [`object::bundles`] finds them. A compressed one is decompressed
    /// when its turn comes, and holds that memory until it is dropped.
    ///
    /// A corrupt stream is an error in its bundle's place. Any other damage ends the iteration with
    /// an error.
    pub fn bundles(&self) -> impl Iterator<Item = Result<OpenBundle<'_>, ReadError>> {
        object::bundles(self.bytes()).enumerate().map(|(index, found)| {
            let contents = match found.map_err(|error| ReadError::object(&self.name, error))? {
                Found::Bundle(bundle) => {
                    self.reach(bundle.offset());
                    Contents::InPlace(bundle)
                }
                Found::Compressed(packed) => {
                    let bytes = decompress::contents(&packed, |offset| self.reach(offset));
                    let bytes = bytes.map_err(|cause| {
                        let (name, offset) = (&self.name, packed.offset());
                        let place = std::format!("{name}: bundle {index} at offset {offset}");
                        ReadError::new(ReadErrorKind::Compression, place, cause)
                    })?;
                    Contents::Decompressed(packed, bytes)
                }
            };
            Ok(OpenBundle { binary: self, index, contents })
        })
    }

    pub(super) fn reach(&self, offset: usize) {
        if let Bytes::Mapped(map) = &self.bytes {
            map.reach(offset);
        }
        if let Some(report) = &self.progress {
            report(offset);
        }
    }
}

impl fmt::Debug for Binary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Binary").field("name", &self.name).finish_non_exhaustive()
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
        }
    }

    /// The file that it is in.
    pub const fn binary(&self) -> &Binary {
        self.binary
    }

    fn bundle(&self) -> Result<Bundle<'_>, ObjectError> {
        match &self.contents {
            Contents::InPlace(bundle) => Ok(*bundle),
            Contents::Decompressed(_, bytes) => Bundle::parse(bytes),
        }
    }

    /// Each entry but the host's placeholder. Damage ends the iteration with an error.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry<'_>, ReadError>> {
        let bundle = self.bundle();
        let entries = bundle.into_iter().flat_map(|bundle| bundle.entries());
        entries.chain(bundle.err().map(Err)).filter_map(|entry| match entry {
            Ok(entry) => {
                if self.compression().is_none() {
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

    /// What a runtime would load on `device`.
    ///
    /// # Errors
    ///
    /// As for [`Bundle::select`].
    pub fn select(&self, device: TargetId) -> Result<Selection<'_>, ReadError> {
        self.bundle().and_then(|bundle| bundle.select(device)).map_err(|error| self.locate(error))
    }

    /// Adds the file and the bundle to an error from one of its entries or kernels.
    pub fn locate(&self, error: ObjectError) -> ReadError {
        let (name, index) = (&self.binary.name, self.index);
        match &self.contents {
            Contents::InPlace(_) => {
                ReadError::object(format_args!("{name}: bundle {index}"), error)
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
