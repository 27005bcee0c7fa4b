//! A wheel or any other zip, whose members are inflated into memory one at a time.

use std::error::Error;
use std::fmt::Display;
use std::format;
use std::io::Read;
use std::path::{Component, Path};
use std::prelude::rust_2024::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flate2::CrcReader;
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use super::limits::{MAX_FILES, MAX_HELD_GIB, MAX_UNPACKED_GIB, MAX_ZIP_DEPTH, exceeded};
use crate::TargetId;
use crate::host::binary::Binary;
use crate::host::error::{ReadError, ReadErrorKind};
use crate::host::kpack::search::{self, Surroundings};
use crate::host::launch::LARGEST_RECORD;

/// How many of a file's first bytes tell its format.
pub(super) const START: u64 = 32;

pub(super) fn starts_here(bytes: &[u8]) -> bool {
    // A member's header, or the end record of a zip with no members.
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

struct Bytes(Binary);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        self.0.bytes()
    }
}

/// What a zip and the zips in it have claimed so far.
#[derive(Default)]
struct Claims {
    members: AtomicU64,
    bytes: AtomicU64,
}

pub(super) struct Zip {
    archive: ZipSliceArchive<Bytes>,
    /// The files, by path.
    pub(super) members: Vec<Member>,
    /// How many zips this one lies in.
    pub(super) depth: u8,
    claims: Arc<Claims>,
}

pub(super) struct Member {
    pub(super) path: String,
    pub(super) place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
    crc: u32,
}

fn damaged(place: impl Display, cause: impl Display) -> ReadError {
    ReadError::new(ReadErrorKind::Zip, place, cause)
}

impl Zip {
    /// Reads the list of members of `file`, which lies in `outer` if it is a member itself.
    pub(super) fn open(file: Binary, outer: Option<&Zip>) -> Result<Zip, ReadError> {
        let (name, size) = (file.name().to_owned(), file.bytes().len() as u64);
        let depth = outer.map_or(0, |outer| outer.depth + 1);
        if depth >= MAX_ZIP_DEPTH {
            return Err(exceeded(name, MAX_ZIP_DEPTH, "zips inside one another"));
        }
        let broken = |cause| damaged(&name, format!("the zip is cut short or corrupt: {cause}"));
        let archive = ZipArchive::from_slice(Bytes(file)).map_err(|it| broken(it.to_string()))?;
        let claims = outer.map(|outer| Arc::clone(&outer.claims)).unwrap_or_default();

        let (mut members, mut listed, mut packed) = (Vec::new(), 0, 0u64);
        for record in archive.entries() {
            let record = record.map_err(|error| broken(error.to_string()))?;
            listed += 1;
            if claims.members.fetch_add(1, Ordering::Relaxed) >= MAX_FILES {
                return Err(exceeded(name, MAX_FILES, "files"));
            }
            let limit = MAX_UNPACKED_GIB << 30;
            let claimed = record.uncompressed_size_hint().min(limit + 1);
            if claims.bytes.fetch_add(claimed, Ordering::Relaxed) + claimed > limit {
                return Err(exceeded(name, MAX_UNPACKED_GIB, "GiB once unpacked"));
            }
            packed = packed.saturating_add(record.compressed_size_hint());
            if !record.is_dir() {
                members.push(Member {
                    path: String::from_utf8_lossy(record.file_path().as_ref()).replace('\\', "/"),
                    place: record.wayfinder(),
                    method: record.compression_method(),
                    is_encrypted: record.flags().is_encrypted(),
                    crc: record.crc32(),
                });
            }
        }
        if listed < archive.entries_hint() {
            return Err(broken(format!("it lists {listed} of {} members", archive.entries_hint())));
        }
        // Members that share their bytes would make a small file take any time to read.
        if packed > size {
            return Err(broken("its members take more room than it has".to_owned()));
        }
        members.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(Zip { archive, members, depth, claims })
    }

    /// `WHEEL!MEMBER`.
    pub(super) fn name_of(&self, member: &Member) -> String {
        format!("{}!{}", self.archive.get_ref().0.name(), member.path)
    }

    /// The member at `path`.
    pub(super) fn find(&self, path: &str) -> Option<&Member> {
        let index = self.members.binary_search_by(|member| member.path.as_str().cmp(path)).ok()?;
        self.members.get(index)
    }

    /// The code object `file`, which is `member`, with Triton's record beside it if there is one.
    pub(super) fn with_record(&self, member: &Member, file: Binary) -> Result<Binary, ReadError> {
        let record = self.find(&Path::new(&member.path).with_extension("json").to_string_lossy());
        let is_small = |record: &&Member| record.place.uncompressed_size_hint() <= LARGEST_RECORD;
        let Some(record) = record.filter(is_small) else { return Ok(file) };
        let json = self.read(record, |_| true)?.unwrap_or_default();
        file.with_launch_json(self.name_of(record), &json)
    }

    /// `library`, which is `member`, with the `.kpack` archives in this zip that it refers to.
    pub(super) fn with_archives(
        &self,
        member: &Member,
        library: Binary,
    ) -> Result<Binary, ReadError> {
        let Some(reference) = library.reference()? else { return Ok(library) };
        let paths = search::stated_paths(
            &reference,
            Path::new(&member.path).parent().unwrap_or(Path::new("")),
        );
        let mut archives = Vec::new();
        for (path, target) in paths.iter().flat_map(|path| search::expand(path, self)) {
            let Some(archive) = self.find(&member_path(&path)) else { continue };
            let bytes = self.read(archive, |_| true)?.unwrap_or_default();
            archives.push((
                Binary::from_bytes(self.name_of(archive), bytes),
                target.map(TargetId::gpu),
            ));
        }
        Ok(library.with_archives(archives))
    }

    /// The bytes of `member`, if `is_wanted` says so of the first few. Most of a wheel is never
    /// inflated further.
    pub(super) fn read(
        &self,
        member: &Member,
        is_wanted: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Option<Vec<u8>>, ReadError> {
        let broken = |cause: &dyn Display| damaged(self.name_of(member), cause);
        let corrupt = |cause| broken(&format_args!("the member is corrupt: {cause}"));
        let size = member.place.uncompressed_size_hint();
        let mut stream = CrcReader::new(self.stream(member).map_err(|cause| broken(&cause))?);
        let mut bytes = Vec::new();
        (&mut stream).take(START).read_to_end(&mut bytes).map_err(corrupt)?;
        if !is_wanted(&bytes) {
            return Ok(None);
        }
        if size > MAX_HELD_GIB << 30 {
            return Err(exceeded(self.name_of(member), MAX_HELD_GIB, "GiB for a member"));
        }
        // One byte more shows a member that is longer than it claims.
        let rest = (size + 1).saturating_sub(bytes.len() as u64);
        (&mut stream).take(rest).read_to_end(&mut bytes).map_err(corrupt)?;
        if bytes.len() as u64 != size || stream.crc().sum() != member.crc {
            return Err(broken(&"the member is corrupt: its size or checksum is not the zip's"));
        }
        Ok(Some(bytes))
    }

    fn stream(&self, member: &Member) -> Result<Box<dyn Read + '_>, Box<dyn Error>> {
        let entry = self.archive.get_entry(member.place)?;
        self.archive.get_ref().0.reach(entry.compressed_data_range().0 as usize);
        match member.method {
            _ if member.is_encrypted => Err("the member is encrypted; unpack the zip first".into()),
            CompressionMethod::STORE => Ok(Box::new(entry.data())),
            CompressionMethod::DEFLATE => Ok(Box::new(DeflateDecoder::new(entry.data()))),
            other => {
                Err(format!("the member's compression is {other}; unpack the zip first").into())
            }
        }
    }
}

/// `path` as a zip writes it: with `/`, and no `.` or `..`.
fn member_path(path: &Path) -> String {
    let mut parts = Vec::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if parts.last().is_some_and(|last| last != "..") => {
                _ = parts.pop()
            }
            other => parts.push(other.as_os_str().to_string_lossy()),
        }
    }
    parts.join("/")
}

impl Surroundings for Zip {
    fn list(&self, folder: &Path) -> Vec<String> {
        let start = member_path(&folder.join("x"));
        let start = start.strip_suffix('x').unwrap_or_default();
        let from = self.members.partition_point(|member| member.path.as_str() < start);
        let inside =
            self.members[from..].iter().map_while(|member| member.path.strip_prefix(start));
        let mut names = Vec::from_iter(inside.filter_map(|rest| rest.split('/').next()));
        names.dedup();
        names.into_iter().map(str::to_owned).collect()
    }

    fn has_file(&self, path: &Path) -> bool {
        self.find(&member_path(path)).is_some()
    }
}
