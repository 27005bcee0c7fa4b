//! One file of a package before it is opened, and what it turns out to be.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;
use std::sync::Arc;

use super::zip::{self, Zip};
use crate::host::binary::Binary;
use crate::host::error::ReadError;
use crate::object::{self, CodeObject, Kpack, ObjectErrorKind};

/// Bytes that the caller gave, which each walk reads anew.
#[derive(Clone)]
pub(super) struct Shared(pub(super) Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

/// A file that the caller named is read whatever it is, so that a mistake gets an error. One that
/// a walk found is passed over unless it has GPU code.
#[derive(Clone)]
pub(super) enum Source {
    Named(PathBuf, u64),
    Given(String, Shared),
    Found(PathBuf, u64),
    Member(Arc<Zip>, usize),
    Unreadable(ReadError),
}

pub(super) enum Opened {
    Nothing,
    Binary(Binary),
    Members(Vec<Source>),
}

impl Source {
    /// Its share of the bytes that the package takes as it is stored.
    pub(super) fn stored_size(&self) -> u64 {
        match self {
            Source::Named(_, size) | Source::Found(_, size) => *size,
            Source::Given(_, bytes) => bytes.as_ref().len() as u64,
            Source::Member(zip, index) if zip.depth == 0 => {
                zip.members[*index].place.compressed_size_hint()
            }
            Source::Member(..) | Source::Unreadable(_) => 0,
        }
    }

    /// How much memory it takes once it is opened, if that cannot be a map.
    pub(super) fn held_size(&self) -> u64 {
        match self {
            Source::Member(zip, index) => zip.members[*index].place.uncompressed_size_hint(),
            _ => 0,
        }
    }

    pub(super) fn open(&self) -> Result<Opened, ReadError> {
        let (file, outer) = match self {
            Source::Unreadable(error) => return Err(error.clone()),
            Source::Named(path, _) => (Binary::open(path)?, None),
            Source::Given(name, bytes) => (Binary::from_bytes(name, bytes.clone()), None),
            Source::Found(path, _) => {
                let mut start = Vec::with_capacity(zip::START as usize);
                let read =
                    File::open(path).and_then(|it| it.take(zip::START).read_to_end(&mut start));
                read.map_err(|error| ReadError::io(path.display(), &error))?;
                if !may_hold_code(path, &start) {
                    return Ok(Opened::Nothing);
                }
                (Binary::open(path)?, None)
            }
            Source::Member(zip, index) => {
                let member = &zip.members[*index];
                let path = Path::new(&member.path);
                let Some(bytes) = zip.read(member, |start| may_hold_code(path, start))? else {
                    return Ok(Opened::Nothing);
                };
                let is_bare = CodeObject::parse(&bytes).is_ok();
                let file = Binary::from_bytes(zip.name_of(member), bytes);
                let file = if is_bare { zip.with_record(member, file)? } else { file };
                (zip.with_archives(member, file)?, Some(&**zip))
            }
        };
        if zip::starts_here(file.bytes()) {
            let zip = Arc::new(Zip::open(file, outer)?);
            let members = (0..zip.members.len()).map(|index| Source::Member(zip.clone(), index));
            return Ok(Opened::Members(members.collect()));
        }
        let is_named = matches!(self, Source::Named(..) | Source::Given(..));
        Ok(if is_named || has_code(&file) { Opened::Binary(file) } else { Opened::Nothing })
    }
}

/// Whether a file that starts so is worth opening. Loose bitcode and SPIR-V are not: nothing says
/// that they are for an AMD GPU, and compilers and graphics programs ship both.
fn may_hold_code(path: &Path, start: &[u8]) -> bool {
    const MAGICS: [&[u8]; 7] = [
        b"\x7fELF",
        b"MZ",
        b"!<arch>\n",
        b"__CLANG_OFFLOAD_BUNDLE__",
        b"CCOB",
        b"\x10\xff\x10\xad",
        Kpack::MAGIC,
    ];
    let ends_in = |names: &[&str]| {
        path.extension().is_some_and(|end| names.iter().any(|name| end.eq_ignore_ascii_case(name)))
    };
    match start {
        // A COFF object has no magic, only its machine's number.
        [0x64, 0x86 | 0xaa, ..] => ends_in(&["o", "obj"]),
        // Documents, arrays and model weights are zips too.
        _ if zip::starts_here(start) => ends_in(&["whl", "zip", "egg"]),
        _ => MAGICS.iter().any(|magic| start.starts_with(magic)),
    }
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
