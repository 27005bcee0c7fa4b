//! A zip or a tar, and the packages that are made of them: wheels, `.deb` and `.conda`.

use std::format;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::prelude::rust_2024::*;
use std::sync::Arc;

use super::format::Format;
use super::limits::{Claims, MAX_ARCHIVE_DEPTH, exceeded};
use super::member::{Kind, Members, damaged};
use super::promise::{Promise, dangling};
use super::tar::{self, Report, Tar};
use super::zip::Zip;
use crate::host::binary::Binary;
use crate::host::error::ReadError;
use crate::host::kpack::search::{Shelf, Surroundings};
use crate::host::map::Bytes;
use crate::host::triton::LARGEST_RECORD;
use crate::object::{self, CodeObject};

pub(super) struct Archive {
    name: String,
    reader: Reader,
    /// How many archives this one lies in.
    depth: u8,
    claims: Arc<Claims>,
    shelf: Shelf,
}

enum Reader {
    Zip(Zip),
    Tar(Tar),
}

/// `$body`, with the members of either kind of archive.
macro_rules! with_members {
    ($archive:expr, $members:ident => $body:expr) => {
        match &$archive.reader {
            Reader::Zip(Zip { members: $members, .. }) => $body,
            Reader::Tar(Tar { members: $members, .. }) => $body,
        }
    };
}

impl Archive {
    /// Reads the list of members of `file`, which lies in `outer` if it is a member itself. `report`
    /// is told how far that has come, where it takes long.
    pub(super) fn open(
        file: Binary,
        outer: Option<&Archive>,
        report: Report,
    ) -> Result<Archive, ReadError> {
        let (name, bytes) = file.into_parts();
        let depth = outer.map_or(0, |outer| outer.depth + 1);
        if depth >= MAX_ARCHIVE_DEPTH {
            return Err(exceeded(name, MAX_ARCHIVE_DEPTH, "archives inside one another"));
        }
        let claims = outer.map(|outer| Arc::clone(&outer.claims)).unwrap_or_default();
        let tar = |bytes: Bytes, range: Option<_>| {
            let range = range.unwrap_or(0..bytes.as_ref().len());
            Tar::open(&name, bytes, range, &claims, report).map(Reader::Tar)
        };
        // What a `.deb` or a `.conda` installs is one tar in it. The rest describes the package.
        let reader = match Format::of(bytes.as_ref()) {
            Format::Unread(kind) => {
                return Err(damaged(
                    name,
                    format!("the format {kind} is not read; unpack it first"),
                ));
            }
            Format::Zip => {
                let zip = Zip::open(&name, bytes, &claims)?;
                match conda_payload(&name, &zip)? {
                    Some(payload) => tar(Bytes::hold(payload), None)?,
                    None => Reader::Zip(zip),
                }
            }
            Format::Deb => {
                let data = object::ar_member(bytes.as_ref(), b"data.tar");
                let data = data.map_err(|error| ReadError::object(&name, error))?;
                let cut = || damaged(&name, "the package is cut short: it has no data.tar");
                tar(bytes, Some(data.ok_or_else(cut)?))?
            }
            _ => tar(bytes, None)?,
        };
        Ok(Archive { name, reader, depth, claims, shelf: Shelf::default() })
    }

    /// The numbers of its members, in the best order to read them.
    pub(super) fn members(&self) -> Vec<usize> {
        let mut all = Vec::from_iter(0..with_members!(self, members => members.0.len()));
        all.sort_by_cached_key(|&index| self.offset_in_stream(index));
        all
    }

    /// Where the member lies, if it has to be fetched from a stream.
    pub(super) fn offset_in_stream(&self, index: usize) -> Option<u64> {
        match self.place_in_tar(index)? {
            tar::Place::At(offset, _) if !self.is_passed_over(index) => Some(*offset),
            _ => None,
        }
    }

    fn place_in_tar(&self, index: usize) -> Option<&tar::Place> {
        let Reader::Tar(tar) = &self.reader else { return None };
        if let Kind::File(_, place) = &tar.members.0[index].kind { Some(place) } else { None }
    }

    /// Whether a tar's first pass has shown that the member is not worth opening.
    fn is_passed_over(&self, index: usize) -> bool {
        let is_under = |promise| promise == Promise::of(self.path(index));
        matches!(self.place_in_tar(index), Some(tar::Place::At(_, Some(promise))) if is_under(*promise))
    }

    pub(super) fn is_link(&self, index: usize) -> bool {
        with_members!(self, members => matches!(members.0[index].kind, Kind::Link(_)))
    }

    /// What is wrong after the last of its members.
    pub(super) fn damage(&self) -> Option<ReadError> {
        if let Reader::Tar(tar) = &self.reader { tar.damage.clone() } else { None }
    }

    pub(super) fn path(&self, index: usize) -> &Path {
        Path::new(with_members!(self, members => &members.0[index].path))
    }

    /// The member's size once it is unpacked.
    pub(super) fn size(&self, index: usize) -> u64 {
        with_members!(self, members => match members.0[index].kind {
            Kind::File(size, _) => size,
            Kind::Link(_) => 0,
        })
    }

    /// The member's share of the bytes that the outermost archive takes, where that can be told.
    pub(super) fn stored_size(&self, index: usize) -> u64 {
        match &self.reader {
            Reader::Zip(zip) if self.depth == 0 => match &zip.members.0[index].kind {
                Kind::File(_, place) => place.stored_size(),
                Kind::Link(_) => 0,
            },
            _ => 0,
        }
    }

    /// `ARCHIVE!MEMBER`.
    pub(super) fn name_of(&self, index: usize) -> String {
        format!("{}!{}", self.name, self.path(index).display())
    }

    fn find(&self, path: &Path) -> Option<usize> {
        with_members!(self, members => members.find(&member_path(path)))
    }

    /// The bytes of a member, if it is a file and `is_wanted` says so of the first few.
    fn read(
        &self,
        index: usize,
        is_wanted: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Option<Bytes>, ReadError> {
        let name = self.name_of(index);
        match &self.reader {
            Reader::Zip(zip) => match &zip.members.0[index].kind {
                Kind::File(_, place) => Ok(zip.read(&name, place, is_wanted)?.map(Bytes::hold)),
                Kind::Link(_) => check_link(&name, &zip.members, index).map(|()| None),
            },
            Reader::Tar(tar) => match &tar.members.0[index].kind {
                Kind::File(size, place) => tar.read(&name, (*size, place), &self.claims, is_wanted),
                Kind::Link(_) => check_link(&name, &tar.members, index).map(|()| None),
            },
        }
    }

    /// A member that is worth opening, with Triton's record or the `.kpack` archives that go with it.
    pub(super) fn member(&self, index: usize) -> Result<Option<Binary>, ReadError> {
        if self.is_passed_over(index) {
            return Ok(None);
        }
        let path = self.path(index);
        let Some(bytes) = self.read(index, |start| Promise::of(path).wants(start))? else {
            return Ok(None);
        };
        let file = Binary::new(self.name_of(index), bytes);
        if CodeObject::parse(file.bytes()).is_err() {
            return file.with_archives(path, &self.shelf, self).map(Some);
        }
        let record = self.find(&path.with_extension("json"));
        match record.filter(|&record| record != index && self.size(record) <= LARGEST_RECORD) {
            Some(record) => {
                let (name, json) = self.load(self.path(record))?;
                file.with_launch_json(name, json.as_ref()).map(Some)
            }
            None => Ok(Some(file)),
        }
    }
}

/// The tar of what `zip` installs, if it is a `.conda` package.
fn conda_payload(name: &str, zip: &Zip) -> Result<Option<Vec<u8>>, ReadError> {
    let is_tar = |path: &str, start| path.starts_with(start) && path.ends_with(".tar.zst");
    match &zip.members.0[..] {
        [info, metadata, payload]
            if is_tar(&info.path, "info-")
                && metadata.path == "metadata.json"
                && is_tar(&payload.path, "pkg-") =>
        {
            let Kind::File(_, place) = &payload.kind else { return Ok(None) };
            zip.read(name, place, |_| true)
        }
        _ => Ok(None),
    }
}

/// What a link leads to is read under its own name, so a link matters only if it leads to nothing.
fn check_link<P>(name: &str, members: &Members<P>, index: usize) -> Result<(), ReadError> {
    let member = &members.0[index];
    let needs_a_file = |path: &str| Promise::of(Path::new(path)).needs_a_file();
    match &member.kind {
        Kind::Link(target)
            if (needs_a_file(&member.path) || needs_a_file(target))
                && members.find(&member.path).is_none() =>
        {
            Err(dangling(name, target))
        }
        _ => Ok(()),
    }
}

/// `path` as an archive writes it.
fn member_path(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

impl Surroundings for Archive {
    fn list(&self, folder: &Path) -> Vec<String> {
        with_members!(self, members => members.list(&member_path(folder)))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Some(self.path(self.find(path)?).to_owned())
    }

    fn load(&self, path: &Path) -> Result<(String, Bytes), ReadError> {
        let missing = || dangling(&self.name, path.display());
        let index = self.find(path).ok_or_else(missing)?;
        Ok((self.name_of(index), self.read(index, |_| true)?.ok_or_else(missing)?))
    }
}
