//! A wheel or any other zip, whose members are inflated into memory one at a time.

use std::format;
use std::io::{Cursor, Read, Take};
use std::prelude::rust_2024::*;
use std::sync::{Mutex, PoisonError};

use flate2::CrcReader;
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use super::format::START;
use super::limits::{Claims, MAX_PATH, check_held};
use super::member::{Kind, Member, Members, damaged};
use crate::host::error::ReadError;
use crate::host::map::Bytes;

pub(super) struct Zip {
    archive: ZipSliceArchive<Bytes>,
    pub(super) members: Members<Place>,
    /// Inflaters are used again. Each has a large aligned block, which glibc does not hand out a
    /// second time, so one for each member would hold 48 KB for each.
    idle: Mutex<Vec<Inflater>>,
}

type Inflater = DeflateDecoder<Take<Cursor<Bytes>>>;

pub(super) struct Place {
    entry: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
    crc: u32,
}

impl Place {
    pub(super) fn stored_size(&self) -> u64 {
        self.entry.compressed_size_hint()
    }

    /// Takes the member from `contents`, and checks it against the zip's record.
    fn read(
        &self,
        name: &str,
        contents: impl Read,
        is_wanted: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Option<Vec<u8>>, ReadError> {
        let corrupt = |cause| damaged(name, format_args!("the member is corrupt: {cause}"));
        let size = self.entry.uncompressed_size_hint();
        let mut stream = CrcReader::new(contents);
        let mut bytes = Vec::with_capacity(START as usize);
        (&mut stream).take(START).read_to_end(&mut bytes).map_err(corrupt)?;
        if !is_wanted(&bytes) {
            return Ok(None);
        }
        check_held(name, size)?;
        // One byte more shows a member that is longer than it claims.
        let rest = (size + 1).saturating_sub(bytes.len() as u64);
        (&mut stream).take(rest).read_to_end(&mut bytes).map_err(corrupt)?;
        if bytes.len() as u64 != size || stream.crc().sum() != self.crc {
            let cause = "the member is corrupt: its size or checksum is not the zip's";
            return Err(damaged(name, cause));
        }
        Ok(Some(bytes))
    }
}

impl Zip {
    /// Reads the list of members.
    pub(super) fn open(name: &str, bytes: Bytes, claims: &Claims) -> Result<Zip, ReadError> {
        let size = bytes.as_ref().len() as u64;
        let broken = |cause| damaged(name, format!("the zip is cut short or corrupt: {cause}"));
        let archive = ZipArchive::from_slice(bytes).map_err(|it| broken(it.to_string()))?;
        let mut zip = Zip { archive, members: Members(Vec::new()), idle: Mutex::default() };

        let (mut members, mut listed, mut packed) = (Vec::new(), 0, 0u64);
        for record in zip.archive.entries() {
            let record = record.map_err(|error| broken(error.to_string()))?;
            let claimed = record.uncompressed_size_hint();
            listed += 1;
            claims.add_member(name, claimed)?;
            packed = packed.saturating_add(record.compressed_size_hint());
            // Members that share their bytes would make a small file take any time to read.
            if packed > size {
                return Err(broken("its members take more room than it has".to_owned()));
            }
            if record.is_dir() {
                continue;
            }
            let path = String::from_utf8_lossy(record.file_path().as_ref()).replace('\\', "/");
            let place = Place {
                entry: record.wayfinder(),
                method: record.compression_method(),
                is_encrypted: record.flags().is_encrypted(),
                crc: record.crc32(),
            };
            let kind = if record.mode().is_symlink() && claimed <= MAX_PATH {
                let target = zip.read(&format!("{name}!{path}"), &place, |_| true)?;
                Kind::Link(String::from_utf8_lossy(&target.unwrap_or_default()).into_owned())
            } else {
                Kind::File(claimed, place)
            };
            members.push(Member { path, kind });
        }
        let stated = zip.archive.entries_hint();
        if listed < stated {
            return Err(broken(format!("it lists {listed} of {stated} members")));
        }
        zip.members = Members::new(members);
        Ok(zip)
    }

    /// The bytes of the member `name`, if `is_wanted` says so of the first few. Most of a wheel is
    /// never inflated further.
    pub(super) fn read(
        &self,
        name: &str,
        place: &Place,
        is_wanted: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Option<Vec<u8>>, ReadError> {
        let entry = self.archive.get_entry(place.entry).map_err(|cause| damaged(name, cause))?;
        let (start, end) = entry.compressed_data_range();
        self.archive.get_ref().reach(start as usize);
        match place.method {
            _ if place.is_encrypted => {
                Err(damaged(name, "the member is encrypted; unpack the zip first"))
            }
            CompressionMethod::STORE => place.read(name, entry.data(), is_wanted),
            CompressionMethod::DEFLATE => {
                let stored = || {
                    let mut bytes = Cursor::new(self.archive.get_ref().clone());
                    bytes.set_position(start);
                    bytes.take(end - start)
                };
                let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
                let mut inflater = idle().pop().unwrap_or_else(|| Inflater::new(stored()));
                inflater.reset(stored());
                let contents = place.read(name, &mut inflater, is_wanted);
                idle().push(inflater);
                contents
            }
            other => Err(damaged(
                name,
                format!("the member's compression is {other}; unpack the zip first"),
            )),
        }
    }
}
