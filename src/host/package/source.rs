//! One file of a package before it is opened, and what it turns out to be.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;
use std::sync::Arc;

use super::archive::Archive;
use super::assembly::{AssemblyOptions, Reach};
use super::format::{Format, START};
use super::promise::Promise;
use super::tar::Report;
use crate::host::binary::Binary;
use crate::host::error::ReadError;
use crate::host::kpack::search::Shelf;
use crate::host::map::Bytes;
use crate::object::{self, Kpack, ObjectErrorKind};

/// A file that the caller named is read whatever it is, so that a mistake gets an error. One that
/// a walk found is passed over unless it has GPU code, or its name says that it should.
#[derive(Clone)]
pub(super) enum Source {
    Named(PathBuf, u64),
    Given(String, Bytes),
    Found(PathBuf, u64),
    Member(Arc<Archive>, usize),
    Unreadable(ReadError),
}

pub(super) enum Opened {
    /// A link, or a `.kpack` archive whose code the libraries have given.
    Counted,
    /// A file with no GPU code, if it had to be opened to tell.
    Other(Option<Binary>),
    Binary(Binary),
    Members(Vec<Source>),
}

impl Source {
    /// Its share of the bytes that the package takes as it is stored.
    pub(super) fn stored_size(&self) -> u64 {
        match self {
            Source::Named(_, size) | Source::Found(_, size) => *size,
            Source::Given(_, bytes) => bytes.as_ref().len() as u64,
            Source::Member(archive, index) => archive.stored_size(*index),
            Source::Unreadable(_) => 0,
        }
    }

    /// How much memory it takes once it is opened, if that cannot be a map.
    pub(super) fn held_size(&self) -> u64 {
        if let Source::Member(archive, index) = self { archive.size(*index) } else { 0 }
    }

    /// What its [`Binary`] is called.
    pub(super) fn name(&self) -> String {
        match self {
            Source::Member(archive, index) => archive.name_of(*index),
            Source::Unreadable(error) => error.place().to_owned(),
            _ => self.path().display().to_string(),
        }
    }

    fn path(&self) -> &Path {
        match self {
            Source::Named(path, _) | Source::Found(path, _) => path,
            Source::Given(name, _) => Path::new(name),
            Source::Member(archive, index) => archive.path(*index),
            Source::Unreadable(_) => Path::new(""),
        }
    }

    /// When it is opened, among the sources beside it.
    pub(super) fn turn(&self) -> Turn {
        match self {
            _ if self.path().extension().is_some_and(|end| end == "kpack") => Turn::Last,
            Source::Member(archive, index) if archive.offset_in_stream(*index).is_some() => {
                Turn::InOrder
            }
            _ => Turn::Any,
        }
    }

    /// Whether it may be opened at any time, and is no archive.
    pub(super) fn is_plain(&self) -> bool {
        self.turn() == Turn::Any
            && match Promise::of(self.path()) {
                Promise::Archive | Promise::Package => false,
                Promise::Nothing => !matches!(self, Source::Named(..) | Source::Given(..)),
                _ => true,
            }
    }

    /// `shelf` has the `.kpack` archives on the disk. `report` is told how much of the
    /// [stored size](Self::stored_size) has been read, where opening takes long.
    pub(super) fn open(
        &self,
        shelf: &Shelf,
        assembly: &AssemblyOptions,
        report: Report,
    ) -> Result<Opened, ReadError> {
        let promise = Promise::of(self.path());
        let is_named = matches!(self, Source::Named(..) | Source::Given(..));
        let reach = if is_named { Reach::Named } else { Reach::Found };
        let (file, outer) = match self {
            Source::Unreadable(error) => return Err(error.clone()),
            Source::Given(name, bytes) => {
                (Binary::new(name.clone(), bytes.clone()).assembled(assembly, None, reach)?, None)
            }
            _ if promise == Promise::Assembly && !is_named && !assembly.reads_found => {
                return Ok(Opened::Other(None));
            }
            Source::Found(path, _)
                if !start_of(path)
                    .map(|it| promise.wants(&it) || assembly.may_find(path, &it))? =>
            {
                return Ok(Opened::Other(None));
            }
            Source::Named(path, _) | Source::Found(path, _) => {
                (Binary::open_among(path, shelf, assembly, reach)?, None)
            }
            Source::Member(archive, index) => match archive.member(*index)? {
                Some(file) => (file.assembled(assembly, None, reach)?, Some(&**archive)),
                None if archive.is_link(*index) => return Ok(Opened::Counted),
                None => return Ok(Opened::Other(None)),
            },
        };
        let may_be_archive = matches!(promise, Promise::Archive | Promise::Package) || is_named;
        match Format::of(file.bytes()) {
            format if format.is_archive() && may_be_archive => {
                let size = self.stored_size();
                let archive = Arc::new(Archive::open(file, outer, &|done| report(size.min(done)))?);
                let files =
                    archive.members().into_iter().map(|it| Source::Member(archive.clone(), it));
                Ok(Opened::Members(files.chain(archive.damage().map(Source::Unreadable)).collect()))
            }
            format if format.is_archive() || matches!(format, Format::Pointer) => {
                Err(promise.broken(file.name(), format))
            }
            _ if file.is_spoken_for() => Ok(Opened::Counted),
            _ if is_named || has_code(&file) => Ok(Opened::Binary(file)),
            format if promise.needs_a_file() || format == Format::Empty => {
                Err(promise.broken(file.name(), format))
            }
            _ => Ok(Opened::Other(Some(file))),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Turn {
    Any,
    /// One after another, as a tar has them.
    InOrder,
    /// A `.kpack` archive gives only the code that no library has taken.
    Last,
}

/// `sources`, each in its turn.
pub(super) fn in_turn(mut sources: Vec<Source>) -> Vec<Source> {
    sources.sort_by_cached_key(Source::turn);
    sources
}

fn start_of(path: &Path) -> Result<Vec<u8>, ReadError> {
    let mut start = Vec::with_capacity(START as usize);
    let read = File::open(path).and_then(|it| it.take(START).read_to_end(&mut start));
    read.map_err(|error| ReadError::io(path.display(), &error))?;
    Ok(start)
}

/// Whether `file` has a bundle, or is damaged where one might be. A debug file has neither.
fn has_code(file: &Binary) -> bool {
    use ObjectErrorKind::{CodeElsewhere, Foreign};
    let is_packed = file.bytes().starts_with(Kpack::MAGIC) || !matches!(file.reference(), Ok(None));
    is_packed
        || object::bundles(file.bytes()).next().is_some_and(|first| {
            !first.is_err_and(|error| matches!(error.kind(), Foreign | CodeElsewhere))
        })
}
