//! LLVM's offload binary, version 1: one image with its triple and processor as named strings.
//! The layout is that of `llvm/Object/OffloadBinary.h`.

use super::entry::{Entry, OffloadKind, id_at};
use crate::object::error::{ObjectErrorKind, Part};
use crate::object::span::{Result, Span};

pub(super) const MAGIC: &[u8] = &[0x10, 0xff, 0x10, 0xad];

const VERSION: u32 = 1;
const HEADER_SIZE: u64 = 32;

pub(super) fn is_plausible(span: Span<'_>) -> bool {
    span.starts_with(MAGIC)
        && span.after(4).u32() == Ok(VERSION)
        && span.after(16).u64() == Ok(HEADER_SIZE)
}

/// Takes the next binary off `rest`, if that is what follows the padding.
pub(super) fn next<'a>(rest: &mut Span<'a>) -> Result<Option<Entry<'a>>> {
    let start = rest.after_zeros().named(Part::OffloadBinary);
    if !start.starts_with(MAGIC) {
        return Ok(None);
    }
    let mut header = start.after(4);
    if header.u32()? != VERSION {
        return Err(start.error(ObjectErrorKind::Unsupported));
    }
    let (size, entry_offset) = (header.u64()?, header.u64()?);
    if size < HEADER_SIZE {
        return Err(start.malformed());
    }
    *rest = start;
    let binary = rest.take(size)?;

    let mut entry = binary.after(entry_offset);
    let (_image_kind, offload_kind, _flags) = (entry.u16()?, entry.u16()?, entry.u32()?);
    let (mut strings, string_count) = (binary.after(entry.u64()?), entry.u64()?);
    let image = binary.slice(entry.u64()?, entry.u64()?)?;
    let (mut triple, mut target) = (&[][..], &[][..]);
    for _ in 0..string_count {
        let (key, value) = (binary.after(strings.u64()?), binary.after(strings.u64()?));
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
