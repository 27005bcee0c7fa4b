//! A tar, compressed or not.
//!
//! A tar has no list of its members, and a compressed one can only be read from its start. So a
//! first pass makes the list, and keeps the members that may hold code until it has [`KEPT`] bytes.
//! A second pass fetches any others one at a time, so that memory follows the largest.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::format;
use std::io::{self, BufReader, Read};
use std::ops::Range;
use std::path::Path;
use std::prelude::rust_2024::*;
use std::sync::{Mutex, PoisonError};

use tar::EntryType;

use super::format::{Codec, Format, START};
use super::limits::{Claims, MAX_HELD_GIB, MAX_PATH, check_held, exceeded};
use super::member::{Kind, Member, Members, damaged};
use super::promise::Promise;
use crate::host::error::ReadError;
use crate::host::map::Bytes;
use crate::host::triton::LARGEST_RECORD;
use crate::object::Kpack;

const KEPT: u64 = 128 << 20;

/// The most that may stand before a member's contents, or after the last. The reader holds long
/// names and attributes in memory.
const MOST_BETWEEN: u64 = 16 << 20;

const BLOCK: u64 = 512;

type Stream<'a> = Box<dyn Read + Send + 'a>;

pub(super) struct Tar {
    packed: Packed,
    pub(super) members: Members<Place>,
    /// What ended the first pass early.
    pub(super) damage: Option<ReadError>,
    /// The second pass, and how far it has come.
    second: Mutex<Option<(Stream<'static>, u64)>>,
}

pub(super) enum Place {
    Kept(Bytes),
    /// Its offset in the tar, and the promise of the name under which it was not wanted, if so.
    At(u64, Option<Promise>),
    Sparse,
}

/// The part of a file that is the tar.
#[derive(Clone)]
struct Packed {
    bytes: Bytes,
    range: Range<usize>,
    codec: Option<Codec>,
}

/// Is told how far reading has come. An error ends the reading.
pub(super) type Report<'a> = &'a (dyn Fn(u64) -> io::Result<()> + Sync);

/// Reads [`Packed`] bytes, and tells how far it has come.
struct Feed<F>(Packed, F);

impl<F: Fn(u64) -> io::Result<()>> Read for Feed<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Feed(Packed { bytes, range, .. }, report) = self;
        bytes.reach(range.start);
        report(range.start as u64)?;
        let count = (&(*bytes).as_ref()[range.clone()]).read(buffer)?;
        range.start += count;
        Ok(count)
    }
}

impl Packed {
    fn stream<'a>(
        &self,
        report: impl Fn(u64) -> io::Result<()> + Send + 'a,
    ) -> io::Result<Stream<'a>> {
        let feed = BufReader::with_capacity(1 << 16, Feed(self.clone(), report));
        match self.codec {
            Some(codec) => codec.decoder(feed),
            None => Ok(Box::new(feed)),
        }
    }
}

/// How far a stream has been read, and how far it may be.
#[derive(Default)]
struct Meter {
    position: Cell<u64>,
    end: Cell<u64>,
}

struct Metered<'a, R>(R, &'a Meter);

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Meter { position, end } = self.1;
        if position.get() > end.get() {
            let cause = format!("over {} MiB of it belong to no member", MOST_BETWEEN >> 20);
            return Err(io::Error::other(cause));
        }
        self.0.read(buffer).inspect(|count| position.set(position.get() + *count as u64))
    }
}

fn broken(name: &str, cause: io::Error) -> ReadError {
    damaged(name, format_args!("the archive is cut short or corrupt: {cause}"))
}

/// A member's `size` bytes, if `is_wanted` says so of the first few.
fn contents(
    name: &str,
    mut member: impl Read,
    size: u64,
    is_wanted: impl FnOnce(&[u8]) -> bool,
) -> Result<Option<Vec<u8>>, ReadError> {
    let mut bytes = Vec::new();
    (&mut member).take(START).read_to_end(&mut bytes).map_err(|it| broken(name, it))?;
    if !is_wanted(&bytes) {
        return Ok(None);
    }
    check_held(name, size)?;
    member.read_to_end(&mut bytes).map_err(|it| broken(name, it))?;
    if (bytes.len() as u64) < size {
        return Err(broken(name, io::ErrorKind::UnexpectedEof.into()));
    }
    bytes.shrink_to_fit();
    Ok(Some(bytes))
}

/// `path` with no `/` or `./` at its start.
fn tidy(path: &[u8]) -> String {
    let path = String::from_utf8_lossy(path);
    Vec::from_iter(path.split('/').filter(|part| !matches!(*part, "" | "."))).join("/")
}

impl Tar {
    /// Makes the first pass over `range` of `bytes`. `report` is told each offset that it comes to.
    pub(super) fn open(
        name: &str,
        bytes: Bytes,
        range: Range<usize>,
        claims: &Claims,
        report: Report,
    ) -> Result<Tar, ReadError> {
        let format = Format::of(&bytes.as_ref()[range.clone()]);
        let codec = if let Format::Compressed(codec) = format { Some(codec) } else { None };
        let packed = Packed { bytes, range, codec };
        let (mut stream, mut start) =
            (packed.stream(report).map_err(|it| broken(name, it))?, Vec::new());
        (&mut stream).take(START).read_to_end(&mut start).map_err(|it| broken(name, it))?;
        // One with no members is all zeros.
        if Format::of(&start) != Format::Tar && start != [0; START as usize] {
            return Err(Promise::Archive.broken(name, format));
        }
        // As when it is unpacked, a later member replaces an earlier one of its path.
        let mut members = BTreeMap::new();
        let damage = list(name, start.chain(stream), claims, &mut members).err();
        let members = members.into_iter().map(|(path, kind)| Member { path, kind });
        let members = Members::new(members.collect());
        Ok(Tar { packed, members, damage, second: Mutex::new(None) })
    }

    /// The bytes of the member `name`, if `is_wanted` says so of the first few. Those that were not
    /// kept are best asked for in the order of their offsets.
    pub(super) fn read(
        &self,
        name: &str,
        (size, place): (u64, &Place),
        claims: &Claims,
        is_wanted: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Option<Bytes>, ReadError> {
        let offset = match place {
            Place::Kept(bytes) => return Ok(is_wanted(bytes.as_ref()).then(|| bytes.clone())),
            Place::Sparse => {
                return Err(damaged(name, "the member is sparse; unpack the tar first"));
            }
            Place::At(offset, _) => *offset,
        };
        let mut second = self.second.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut stream, position) = match second.take() {
            Some(pass) if pass.1 <= offset => pass,
            passed => {
                // Going back costs as much as unpacking, so it counts as that.
                claims.add_bytes(name, passed.map_or(0, |(_, position)| position))?;
                (self.packed.stream(|_| Ok(())).map_err(|it| broken(name, it))?, 0)
            }
        };
        let mut before = (&mut stream).take(offset - position);
        io::copy(&mut before, &mut io::sink()).map_err(|it| broken(name, it))?;
        let mut member = (&mut stream).take(size);
        let bytes = contents(name, &mut member, size, is_wanted);
        let position = offset + size - member.limit();
        *second = Some((stream, position));
        Ok(bytes?.map(Bytes::hold))
    }
}

/// The first pass.
fn list(
    name: &str,
    stream: impl Read,
    claims: &Claims,
    members: &mut BTreeMap<String, Kind<Place>>,
) -> Result<(), ReadError> {
    let (meter, broken) = (Meter::default(), |cause| broken(name, cause));
    let mut archive = tar::Archive::new(Metered(stream, &meter));
    let (mut end, mut kept) = (0, 0);
    meter.end.set(MOST_BETWEEN);
    for entry in archive.entries().map_err(broken)? {
        let mut entry = entry.map_err(broken)?;
        let (offset, size, kind) =
            (meter.position.get(), entry.size(), entry.header().entry_type());
        let stored =
            if kind.is_gnu_sparse() { entry.header().entry_size().map_err(broken)? } else { size };
        claims.add_member(name, stored.saturating_add(offset - end))?;
        end = offset + stored;
        meter.end.set(end + MOST_BETWEEN);

        let target = entry.link_name_bytes().unwrap_or_default().into_owned();
        if entry.path_bytes().len().max(target.len()) as u64 > MAX_PATH {
            return Err(exceeded(name, MAX_PATH, "bytes for a path"));
        }
        let path = tidy(&entry.path_bytes());
        let promise = Promise::of(Path::new(&path));
        let kind = match kind {
            // A file that was added twice is the second time a link to itself.
            EntryType::Link if tidy(&target) == path => continue,
            EntryType::Link => Kind::Link(format!("/{}", tidy(&target))),
            EntryType::Symlink => Kind::Link(String::from_utf8_lossy(&target).into_owned()),
            _ if kind.is_gnu_sparse() || path.contains("GNUSparseFile.") => {
                Kind::File(size, Place::Sparse)
            }
            EntryType::Regular | EntryType::Continuous => {
                let mut is_wanted = false;
                let is_kept = |start: &[u8]| {
                    is_wanted = promise.wants(start);
                    // Other members lead to these, in any order.
                    let is_record = path.ends_with(".json") && size <= LARGEST_RECORD;
                    is_record || start.starts_with(Kpack::MAGIC) || is_wanted && kept < KEPT
                };
                let bytes = contents(&format!("{name}!{path}"), &mut entry, size, is_kept)?;
                kept += bytes.as_ref().map_or(0, |_| size);
                if kept > KEPT + (MAX_HELD_GIB << 30) {
                    return Err(exceeded(name, MAX_HELD_GIB, "GiB of .kpack and .json members"));
                }
                let later = Place::At(offset, (!is_wanted).then_some(promise));
                Kind::File(size, bytes.map_or(later, |bytes| Place::Kept(Bytes::hold(bytes))))
            }
            _ => continue,
        };
        members.insert(path, kind);
    }
    // The reader takes the end of the stream for the block of zeros that ends a tar.
    if meter.position.get() < end.next_multiple_of(BLOCK) + BLOCK {
        return Err(broken(io::ErrorKind::UnexpectedEof.into()));
    }
    // A compressed stream has its checksum last.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(broken)?;
    claims.add_bytes(name, meter.position.get() - end)
}
