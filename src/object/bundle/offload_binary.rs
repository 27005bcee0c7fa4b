//! LLVM's offload binary: images, each with its triple and processor as named strings.
//!
//! The layout is that of `llvm/Object/OffloadBinary.h`. Version 1 has one image, and strings that end
//! with a NUL. Version 2 has a count of images, and gives each string's value a size.

use super::entry::{Entry, OffloadKind, id_at};
use crate::object::error::{ObjectErrorKind, Part};
use crate::object::span::{Result, Span};

pub(super) const MAGIC: &[u8] = &[0x10, 0xff, 0x10, 0xad];

const HEADER_SIZE: u64 = 32;

/// The flag of a row that has strings about the whole binary, and no image.
const METADATA_ONLY: u32 = 1;

pub(super) fn is_plausible(span: Span<'_>) -> bool {
    span.starts_with(MAGIC)
        && matches!(span.after(4).u32(), Ok(1 | 2))
        && span.after(16).u64() == Ok(HEADER_SIZE)
}

/// The unread images of binaries that follow one another, with zeros between.
#[derive(Clone, Copy, Debug)]
pub(super) struct Images<'a> {
    /// What follows the binary that is being read.
    pub(super) rest: Span<'a>,
    binary: Span<'a>,
    has_sizes: bool,
    /// The offset of the next row in `binary`, and how many are left.
    row: u64,
    count: u64,
    /// How many more strings `binary` has room for. Rows that shared theirs could otherwise make the
    /// work grow with the square of its size.
    room: u64,
}

impl<'a> Images<'a> {
    pub(super) const fn new(start: Span<'a>) -> Images<'a> {
        Images { rest: start, binary: start, has_sizes: false, row: 0, count: 0, room: 0 }
    }

    pub(super) fn next(&mut self) -> Result<Option<Entry<'a>>> {
        loop {
            if let Some(count) = self.count.checked_sub(1) {
                self.count = count;
                if let Some(entry) = self.read_row()? {
                    return Ok(Some(entry));
                }
                continue;
            }
            let start = self.rest.after_zeros().named(Part::OffloadBinary);
            if !start.starts_with(MAGIC) {
                return Ok(None);
            }
            *self = Images::open(start)?;
        }
    }

    fn open(start: Span<'a>) -> Result<Images<'a>> {
        let mut header = start.after(4);
        let version = header.u32()?;
        if !matches!(version, 1 | 2) {
            return Err(start.error(ObjectErrorKind::Unsupported));
        }
        let (size, row) = (header.u64()?, header.u64()?);
        let count = if version == 1 { 1 } else { header.u64()? };
        if size < HEADER_SIZE {
            return Err(start.malformed());
        }
        let mut rest = start;
        let binary = rest.take(size)?;
        Ok(Images { rest, binary, has_sizes: version > 1, row, count, room: size / 16 })
    }

    fn read_row(&mut self) -> Result<Option<Entry<'a>>> {
        let binary = self.binary;
        let mut row = binary.after(self.row);
        let (_image_kind, offload_kind, flags) = (row.u16()?, row.u16()?, row.u32()?);
        let (mut strings, string_count) = (binary.after(row.u64()?), row.u64()?);
        let (offset, size) = (row.u64()?, row.u64()?);
        self.row = row.distance_from(binary);
        if self.has_sizes && flags & METADATA_ONLY != 0 {
            return Ok(None);
        }
        let image = binary.slice(offset, size)?;
        self.room = self.room.checked_sub(string_count).ok_or(strings.cut_short())?;
        let (mut triple, mut target) = (&[][..], &[][..]);
        for _ in 0..string_count {
            let (key, mut value) = (binary.after(strings.u64()?), binary.after(strings.u64()?));
            if self.has_sizes {
                value = value.take(strings.u64()?)?;
            }
            if key.starts_with(b"triple\0") {
                triple = id_at(value)?;
            } else if key.starts_with(b"arch\0") {
                target = id_at(value)?;
            }
        }
        let kind = match offload_kind {
            1 => OffloadKind::Openmp,
            // HIP was 3 before the kinds became bits.
            3 | 4 => OffloadKind::Hip,
            _ => OffloadKind::Other,
        };
        Ok(Some(Entry::new(kind, triple, target, image)))
    }
}
