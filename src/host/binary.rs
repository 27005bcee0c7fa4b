//! A file of device code: mapped, not loaded, with one bundle at a time decompressed.

use std::path::Path;
use std::prelude::rust_2024::*;
use std::sync::{Arc, OnceLock};
use std::{fmt, fs, io};

use super::decompress;
use super::error::{ReadError, ReadErrorKind};
use super::filter::Filter;
use super::kpack::gather::{self, Assembled, Gathered, Located};
use super::kpack::search::{Disk, Shelf, Surroundings};
use super::kpack::table::Table;
use super::launch::{LARGEST_RECORD, Launch};
use super::map::Bytes;
use super::package::assembly::{AssemblyOptions, Reach};
use super::source_lines::SourceLines;
use crate::TargetId;
use crate::object::{
    self, Bundle, CodeObject, CompressedBundle, Compression, Entry, Found, Kpack, KpackReference,
    Name, ObjectError, ObjectErrorKind, OffloadKind, Selection,
};

/// A code object or offload bundle, or an object, program or library that holds them.
pub struct Binary {
    name: String,
    bytes: Bytes,
    launch: Launch,
    launch_json: Option<Vec<u8>>,
    /// The lines of the assembly that it was made from.
    lines: Option<SourceLines>,
    /// The archives that it refers to.
    archives: Vec<Located>,
    /// Its own table, if it is an archive.
    table: OnceLock<Result<Arc<Table>, ReadError>>,
    progress: Option<Box<dyn Fn(usize) + Send + Sync>>,
}

impl Binary {
    /// Maps the file at `path`. Only the parts that are asked for are read, and little of it stays
    /// in memory. [Assembly](super::AssemblyOptions) gives the code object that it assembles to.
    ///
    /// As with a linker, nothing may change the file while it is open: if it shrinks, the system
    /// ends the process. Give a file that may change to [`from_bytes`](Self::from_bytes) instead.
    ///
    /// # Errors
    ///
    /// If `path` is not a regular file that can be read, it does not assemble, or Triton's record
    /// beside it is damaged. Damage to its own contents shows later.
    pub fn open(path: impl AsRef<Path>) -> Result<Binary, ReadError> {
        Binary::open_among(path.as_ref(), &Shelf::default(), &Default::default(), Reach::Named)
    }

    /// The same for one of many files, which may share the archives on `shelf`.
    pub(super) fn open_among(
        path: &Path,
        shelf: &Shelf,
        assembly: &AssemblyOptions,
        reach: Reach,
    ) -> Result<Binary, ReadError> {
        let (name, bytes) = Disk.load(path)?;
        let binary = Binary::new(name, bytes).assembled(assembly, Some(path), reach)?;
        if CodeObject::parse(binary.bytes()).is_err() {
            return binary.with_archives(path, shelf, &Disk);
        }
        let record = path.with_extension("json");
        let json = read_record(&record).map_err(|it| ReadError::io(record.display(), &it))?;
        match json.filter(|_| record != path) {
            Some(json) => binary.with_launch_json(record.display(), &json),
            None => Ok(binary),
        }
    }

    pub(super) fn new(name: String, bytes: Bytes) -> Binary {
        let (launch, archives, table) = (Launch::new(), Vec::new(), OnceLock::new());
        Binary {
            name,
            bytes,
            launch,
            launch_json: None,
            lines: None,
            archives,
            table,
            progress: None,
        }
    }

    pub(super) fn into_parts(self) -> (String, Bytes) {
        (self.name, self.bytes)
    }

    /// Where its code went, if that was moved to `.kpack` archives.
    pub(super) fn reference(&self) -> Result<Option<KpackReference<'_>>, ReadError> {
        KpackReference::find(self.bytes()).map_err(|error| ReadError::object(&self.name, error))
    }

    /// Ties the file at `path` to the `.kpack` archives around it. A library takes its code from
    /// them, and an archive keeps what no library has taken.
    pub(super) fn with_archives(
        mut self,
        path: &Path,
        shelf: &Shelf,
        around: &impl Surroundings,
    ) -> Result<Binary, ReadError> {
        if self.bytes().starts_with(Kpack::MAGIC) {
            self.table = shelf.get(path, around).map_or_else(OnceLock::new, |it| Ok(it).into());
        } else if let Some(reference) = self.reference()? {
            // The runtime starts from where the library really lies, not from a link to it.
            let real = around.real_path(path).unwrap_or_else(|| path.to_owned());
            self.archives = shelf.find(&reference, real.parent().unwrap_or(&real), around)?;
            self.gathered().iter().flatten().for_each(|bundles| gather::take(bundles));
        }
        Ok(self)
    }

    /// Whether it is an archive, all of whose code libraries have taken.
    pub(super) fn is_spoken_for(&self) -> bool {
        matches!(self.table.get(), Some(Ok(table)) if gather::of_archive(table).is_empty())
    }

    /// A file that is in memory already. Errors call it `name`.
    pub fn from_bytes(
        name: impl Into<String>,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Binary {
        Binary::new(name.into(), Bytes::hold(bytes))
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

    /// Itself, or the code object that it gives if it is assembly that is read.
    pub(super) fn assembled(
        self,
        options: &AssemblyOptions,
        path: Option<&Path>,
        reach: Reach,
    ) -> Result<Binary, ReadError> {
        Ok(match options.assemble(&self.name, self.bytes(), path, reach)? {
            Some((code, lines)) => Binary { bytes: Bytes::hold(code), lines: Some(lines), ..self },
            None => self,
        })
    }

    /// The source lines of one of its code objects: those of the assembly that it was made from, or
    /// else those of the debug information.
    pub fn source_lines(&self, object: &CodeObject) -> SourceLines {
        self.lines.clone().unwrap_or_else(|| SourceLines::new(object))
    }

    /// The path or name that it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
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
        let gathered = gathered.into_iter().map(|it| it.assemble().map(Contents::Gathered));
        let own =
            own.into_iter().flatten().enumerate().map(|(index, found)| self.contents(index, found));
        let all = damage.into_iter().chain(gathered).chain(own).enumerate();
        all.map(|(index, contents)| Ok(OpenBundle { binary: self, index, contents: contents? }))
    }

    /// Its bundles, if they are in archives.
    fn gathered(&self) -> Result<Option<Vec<Gathered<'_>>>, ReadError> {
        if self.bytes().starts_with(Kpack::MAGIC) {
            let table =
                self.table.get_or_init(|| Table::read(self.name.clone(), self.bytes.clone()));
            return Ok(Some(gather::of_archive(table.as_ref().map_err(Clone::clone)?)));
        }
        let Some(reference) = self.reference()? else { return Ok(None) };
        let numbers = KpackReference::bundle_numbers(self.bytes());
        let gathered = gather::of_library(&self.archives, reference.name().as_bytes(), numbers);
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

    fn reach(&self, offset: usize) {
        self.bytes.reach(offset);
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
        let (name, index) = (&self.binary.name, self.index);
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
