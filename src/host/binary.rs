//! A file of device code: mapped, not loaded, with what lies beside it.

use std::fmt;
use std::path::Path;
use std::prelude::rust_2024::*;
use std::sync::{Arc, OnceLock};

use super::error::{ReadError, ReadErrorKind};
use super::kpack::gather::{self, Gathered, Located};
use super::kpack::search::{Disk, Shelf, Surroundings};
use super::kpack::table::Table;
use super::map::Bytes;
use super::package::assembly::{AssemblyOptions, Reach};
use super::source_lines::SourceLines;
use super::triton::read_record;
use crate::object::{CodeObject, Kpack, KpackReference, ObjectErrorKind};
use crate::summary::Launch;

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

    /// Its bundles, if they are in archives.
    pub(super) fn gathered(&self) -> Result<Option<Vec<Gathered<'_>>>, ReadError> {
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

    /// A look at the headers has come to `offset`, which is no progress to report.
    pub(super) fn pass(&self, offset: usize) {
        self.bytes.reach(offset);
    }

    pub(super) fn reach(&self, offset: usize) {
        self.pass(offset);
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
