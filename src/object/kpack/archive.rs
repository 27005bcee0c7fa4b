//! An archive: a header, the payloads, and a table of which binary and target each is for.

use core::iter;

use super::table::{Items, required, value};
use crate::object::bundle::compressed::Compression;
use crate::object::code::msgpack::Reader;
use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::limits::{MAX_DECOMPRESSED_SIZE, MAX_ID_SIZE};
use crate::object::name::Name;
use crate::object::span::{Result, Span};

/// A `.kpack` archive: code objects that were moved out of the libraries that they belong to.
///
/// Each [entry](Self::entries) has the number of its [payload](Self::payloads).
///
/// ```
/// use amdgpu_target::object::{Kpack, ObjectErrorKind};
///
/// let file = b"KPAK\x01\0\0\0\x10\0\0\0\0\0\0\0\x82\xa3toc\x80\xa5blobs\x90";
/// assert_eq!(Kpack::parse(file)?.entries().count(), 0);
/// assert_eq!(Kpack::parse(&file[..20]).unwrap_err().kind(), ObjectErrorKind::CutShort);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Kpack<'a> {
    file: Span<'a>,
    compression: Option<Compression>,
    /// The list of places, or with compression the frames themselves, each after its size.
    payloads: Items<'a>,
    targets: Option<Items<'a>>,
    binaries: Items<'a>,
}

/// The code of one bundle for one target in a [`Kpack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KpackEntry<'a> {
    /// The library's [name](crate::object::KpackReference::name), `#`, and the bundle's number.
    pub bundle: Name<'a>,
    /// The target ID.
    pub target: Name<'a>,
    /// Which of the payloads it is, from 0.
    pub payload: u32,
    /// The size that the table claims for the payload, once decompressed.
    pub size: u64,
}

impl<'a> Kpack<'a> {
    /// What an archive starts with.
    pub const MAGIC: &'static [u8] = b"KPAK";

    /// Reads the header, and finds the parts of the table.
    ///
    /// # Errors
    ///
    /// If the bytes are no archive of version 1, or its table is damaged.
    pub fn parse(bytes: &'a [u8]) -> core::result::Result<Kpack<'a>, ObjectError> {
        let file = Span::new(bytes).named(Part::Kpack);
        if !file.starts_with(Kpack::MAGIC) {
            return Err(file.error(ObjectErrorKind::Foreign));
        }
        let mut header = file.after(Kpack::MAGIC.len() as u64);
        if header.u32()? != 1 {
            return Err(file.error(ObjectErrorKind::Unsupported));
        }
        let table = Reader(file.after(header.u64()?));
        let scheme = value(table, b"compression_scheme")?;
        let (compression, payloads) = match scheme.map(|mut it| it.text()).transpose()? {
            None | Some(b"none") => (None, Items::of_array(required(table, b"blobs")?)?),
            Some(b"zstd-per-kernel") => {
                let start = required(table, b"zstd_offset")?.unsigned()?;
                let mut frames = file.slice(start, required(table, b"zstd_size")?.unsigned()?)?;
                let count = frames.u32()?.into();
                (Some(Compression::Zstd), Items { rest: Reader(frames), count })
            }
            Some(_) => return Err(scheme.unwrap_or(table).0.error(ObjectErrorKind::Unsupported)),
        };
        let targets = value(table, b"gfx_arches")?.map(Items::of_array).transpose()?;
        let mut rest = required(table, b"toc")?;
        let count = rest.map()?;
        Ok(Kpack { file, compression, payloads, targets, binaries: Items { rest, count } })
    }

    /// How each payload is compressed, if they are.
    pub const fn compression(&self) -> Option<Compression> {
        self.compression
    }

    /// The target IDs that the archive offers. The runtime looks for no entry of another.
    pub fn targets(
        &self,
    ) -> impl Iterator<Item = core::result::Result<Name<'a>, ObjectError>> + use<'a> {
        self.targets.into_iter().flat_map(|items| items.read(|rest| rest.text().map(Name::new)))
    }

    /// The payloads in order, as they are stored. Damage ends the iteration with an error.
    pub fn payloads(
        &self,
    ) -> impl Iterator<Item = core::result::Result<&'a [u8], ObjectError>> + use<'a> {
        let Kpack { file, compression, .. } = *self;
        self.payloads.read(move |rest| {
            if compression.is_some() {
                let size = rest.0.u32()?;
                return Ok(rest.0.take(size.into())?.bytes);
            }
            let place = *rest;
            rest.skip(2)?;
            let start = required(place, b"offset")?.unsigned()?;
            Ok(file.slice(start, required(place, b"size")?.unsigned()?)?.bytes)
        })
    }

    /// The entries in the table's order. Damage ends the iteration with an error.
    pub fn entries(
        &self,
    ) -> impl Iterator<Item = core::result::Result<KpackEntry<'a>, ObjectError>> + use<'a> {
        // The table is a map of maps. `targets` counts what is left of the inner one.
        let (mut binaries, mut bundle, mut targets) = (self.binaries, Name::new(b""), 0u64);
        let mut next = move || {
            while targets == 0 {
                let Some(left) = binaries.count.checked_sub(1) else { return Ok(None) };
                binaries.count = left;
                bundle = Name::new(binaries.rest.text()?);
                targets = binaries.rest.map()?;
            }
            targets = targets.wrapping_sub(1);
            entry(bundle, &mut binaries.rest).map(Some)
        };
        let mut has_failed = false;
        iter::from_fn(move || {
            if has_failed { None } else { next().inspect_err(|_| has_failed = true).transpose() }
        })
    }
}

fn entry<'a>(bundle: Name<'a>, rest: &mut Reader<'a>) -> Result<KpackEntry<'a>> {
    let (start, target) = (rest.0, rest.text()?);
    if target.len() as u64 > MAX_ID_SIZE {
        return Err(start.named(Part::EntryId).error(ObjectErrorKind::TooLarge));
    }
    let facts = *rest;
    rest.skip(3)?;
    let size = value(facts, b"original_size")?.map_or(Ok(0), |mut size| size.unsigned())?;
    if size > MAX_DECOMPRESSED_SIZE {
        return Err(start.error(ObjectErrorKind::TooLarge));
    }
    let payload = required(facts, b"ordinal")?.unsigned()?;
    Ok(KpackEntry { bundle, target: Name::new(target), payload, size })
}
