//! A file of device code: mapped, not loaded, with one bundle at a time decompressed.

use std::path::Path;
use std::prelude::rust_2024::*;
use std::{fmt, fs, io};

use super::decompress;
use super::error::{ReadError, ReadErrorKind};
use super::filter::Filter;
use super::kpack::gather::{self, Archive, Gathered};
use super::kpack::search::{self, Disk};
use super::launch::{LARGEST_RECORD, Launch};
use super::map::Map;
use crate::object::{
    self, Bundle, CodeObject, CompressedBundle, Compression, Entry, Found, Kpack, KpackReference,
    Name, ObjectError, ObjectErrorKind, OffloadKind, Selection,
};
use crate::{Gpu, TargetId};

/// A code object or offload bundle, or an object, program or library that holds them.
pub struct Binary {
    name: String,
    bytes: Bytes,
    launch: Launch,
    launch_json: Option<Vec<u8>>,
    /// The archives that it refers to, each with the processor that its path names.
    archives: Vec<(Binary, Option<Gpu>)>,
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
    /// If `path` is not a regular file that can be read, or Triton's record beside it is damaged.
    /// Damage to its own contents shows later.
    pub fn open(path: impl AsRef<Path>) -> Result<Binary, ReadError> {
        let path = path.as_ref();
        let mut binary = Binary::map(path)?;
        if CodeObject::parse(binary.bytes()).is_ok() {
            let record = path.with_extension("json");
            let json = read_record(&record).map_err(|it| ReadError::io(record.display(), &it))?;
            if let Some(json) = json.filter(|_| record != path) {
                return binary.with_launch_json(record.display(), &json);
            }
        } else if let Some(reference) = binary.reference()? {
            // The runtime starts from where the library really lies, not from a link to it.
            let real =
                fs::canonicalize(path).map_err(|error| ReadError::io(&binary.name, &error))?;
            let stated = search::stated_paths(&reference, real.parent().unwrap_or(&real));
            let paths = search::with_environment(stated);
            let found = paths.iter().flat_map(|path| search::expand(path, &Disk));
            let archives =
                found.map(|(path, target)| Ok((Binary::map(&path)?, target.map(TargetId::gpu))));
            binary.archives = archives.collect::<Result<_, ReadError>>()?;
        }
        Ok(binary)
    }

    fn map(path: &Path) -> Result<Binary, ReadError> {
        let name = path.display().to_string();
        let map = Map::open(path).map_err(|error| ReadError::io(&name, &error))?;
        Ok(Binary::new(name, Bytes::Mapped(map)))
    }

    fn new(name: String, bytes: Bytes) -> Binary {
        Binary {
            name,
            bytes,
            launch: Launch::new(),
            launch_json: None,
            archives: Vec::new(),
            progress: None,
        }
    }

    /// Where its code went, if that was moved to `.kpack` archives.
    pub(super) fn reference(&self) -> Result<Option<KpackReference<'_>>, ReadError> {
        KpackReference::find(self.bytes()).map_err(|error| ReadError::object(&self.name, error))
    }

    pub(super) fn with_archives(self, archives: Vec<(Binary, Option<Gpu>)>) -> Binary {
        Binary { archives, ..self }
    }

    /// A file that is in memory already. Errors call it `name`.
    pub fn from_bytes(
        name: impl Into<String>,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Binary {
        Binary::new(name.into(), Bytes::Held(Box::new(bytes)))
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

    /// Takes the `.json` beside a code object, which is called `name`.
    pub(super) fn with_launch_json(
        self,
        name: impl fmt::Display,
        json: &[u8],
    ) -> Result<Binary, ReadError> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        serde_json::from_slice::<serde_json::Value>(json).map_err(|error| {
            let cause = format_args!("the record of a kernel's launch is cut or corrupt: {error}");
            ReadError::new(ReadErrorKind::Launch, name, cause)
        })?;
        let launch = Launch::from_triton_json(json);
        Ok(Binary { launch, launch_json: Some(json.to_vec()), ..self })
    }

    /// The `.json` beside a bare code object. It is well formed, but need not be Triton's.
    pub(crate) fn launch_json(&self) -> Option<&[u8]> {
        self.launch_json.as_deref()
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
    /// A `.kpack` archive has the bundles of all its libraries. A library whose code was moved to
    /// archives has its own, from those that [`open`](Self::open) found as the runtime would.
    ///
    /// A corrupt stream is an error in its bundle's place. Any other damage ends the iteration with
    /// an error.
    pub fn bundles(&self) -> impl Iterator<Item = Result<OpenBundle<'_>, ReadError>> {
        let (gathered, damage, own) = match self.gathered() {
            Ok(None) => (Vec::new(), None, Some(object::bundles(self.bytes()))),
            Ok(Some(gathered)) => (gathered, None, None),
            Err(damage) => (Vec::new(), Some(Err(damage)), None),
        };
        let gathered = gathered
            .into_iter()
            .map(|it| Ok(Contents::Gathered(it.key, it.compression(), it.assemble()?)));
        let own =
            own.into_iter().flatten().enumerate().map(|(index, found)| self.contents(index, found));
        let all = damage.into_iter().chain(gathered).chain(own).enumerate();
        all.map(|(index, contents)| Ok(OpenBundle { binary: self, index, contents: contents? }))
    }

    /// Its bundles, if they are in archives.
    fn gathered(&self) -> Result<Option<Vec<Gathered<'_>>>, ReadError> {
        if self.bytes().starts_with(Kpack::MAGIC) {
            return gather::bundles([self.as_archive(None)], None).map(Some);
        }
        let Some(reference) = self.reference()? else { return Ok(None) };
        let archives = self.archives.iter().map(|(archive, gpu)| archive.as_archive(*gpu));
        let gathered = gather::bundles(archives, Some(reference.name()))?;
        if gathered.is_empty() {
            let paths =
                Vec::from_iter(reference.search_paths().map(|path| path.to_string())).join(" or ");
            let cause = std::format!(
                "its device code was moved to .kpack archives, and none at {paths} has it"
            );
            return Err(ReadError::new(
                ReadErrorKind::Object(ObjectErrorKind::CodeElsewhere),
                &self.name,
                cause,
            ));
        }
        Ok(Some(gathered))
    }

    fn as_archive(&self, found_by: Option<Gpu>) -> Archive<'_> {
        Archive { name: &self.name, bytes: self.bytes(), found_by }
    }

    fn contents<'a>(
        &self,
        index: usize,
        found: Result<Found<'a>, ObjectError>,
    ) -> Result<Contents<'a>, ReadError> {
        match found.map_err(|error| ReadError::object(&self.name, error))? {
            Found::Bundle(bundle) => {
                self.reach(bundle.offset());
                Ok(Contents::InPlace(bundle))
            }
            Found::Compressed(packed) => {
                self.reach(packed.payload_offset());
                let bytes = decompress::contents(
                    packed.payload(),
                    packed.compression(),
                    packed.decompressed_size(),
                );
                let bytes = bytes.map_err(|cause| {
                    let place =
                        std::format!("{}: bundle {index} at offset {}", self.name, packed.offset());
                    ReadError::new(ReadErrorKind::Compression, place, cause)
                })?;
                Ok(Contents::Decompressed(packed, bytes))
            }
        }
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

/// The file at `path`, if there is one that could be Triton's record. A link to nothing is an error.
fn read_record(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Ok(it) if it.is_file() && it.len() <= LARGEST_RECORD => fs::read(path).map(Some),
        Err(error) if path.is_symlink() => Err(error),
        _ => Ok(None),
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
    /// From `.kpack` archives, which have it under this key.
    Gathered(Name<'a>, Option<Compression>, Vec<u8>),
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
            Contents::Gathered(_, compression, _) => *compression,
        }
    }

    /// What `.kpack` archives call it, if it comes from such.
    pub(super) const fn archive_key(&self) -> Option<Name<'_>> {
        if let Contents::Gathered(key, ..) = self.contents { Some(key) } else { None }
    }

    /// The file that it is in.
    pub const fn binary(&self) -> &Binary {
        self.binary
    }

    fn bundle(&self) -> Result<Bundle<'_>, ObjectError> {
        match &self.contents {
            Contents::InPlace(bundle) => Ok(*bundle),
            Contents::Decompressed(_, bytes) | Contents::Gathered(.., bytes) => {
                Bundle::parse(bytes)
            }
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
            Contents::Gathered(key, ..) => ReadError::object(format_args!("{name}: {key}"), error),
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
