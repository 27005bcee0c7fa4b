//! Finds the end of a Zstandard stream from its frames' block headers (RFC 8878, section 3.1).

use crate::bits::Field;
use crate::object::span::{Result, Span};

const MAGIC: &[u8] = &[0x28, 0xb5, 0x2f, 0xfd];

const CONTENT_SIZE: Field = Field::bits(7, 6);
const SINGLE_SEGMENT: Field = Field::bit(5);
const CHECKSUM: Field = Field::bit(2);
const DICTIONARY: Field = Field::bits(1, 0);

const BLOCK_SIZE: Field = Field::bits(23, 3);
const BLOCK_TYPE: Field = Field::bits(2, 1);
const LAST_BLOCK: Field = Field::bit(0);

/// Whether `span` starts with a frame, of data or skippable.
pub(super) fn starts_here(span: Span<'_>) -> bool {
    span.starts_with(MAGIC) || is_skippable(span)
}

fn is_skippable(span: Span<'_>) -> bool {
    matches!(span.bytes, [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..])
}

/// What follows all the frames at the front of `stream`.
pub(super) fn skip(stream: Span<'_>) -> Result<Span<'_>> {
    let mut rest = skip_frame(stream)?;
    while starts_here(rest) {
        rest = skip_frame(rest)?;
    }
    Ok(rest)
}

fn skip_frame(frame: Span<'_>) -> Result<Span<'_>> {
    let mut rest = frame;
    if is_skippable(frame) {
        let (_magic, size) = (rest.u32()?, rest.u32()?);
        return rest.take(size.into()).map(|_| rest);
    }
    if rest.take(4)?.bytes != MAGIC {
        return Err(frame.malformed());
    }
    let descriptor = rest.u8()?.into();
    let is_single_segment = SINGLE_SEGMENT.get(descriptor) == 1;
    // The window, the dictionary's ID and the content size.
    rest.take((!is_single_segment).into())?;
    rest.take(match DICTIONARY.get(descriptor) {
        3 => 4,
        size => size.into(),
    })?;
    rest.take(match CONTENT_SIZE.get(descriptor) {
        0 => is_single_segment.into(),
        power => 1u64.wrapping_shl(power),
    })?;
    loop {
        let block = rest;
        let &[low, middle, high] = rest.array()?;
        let header = u32::from_le_bytes([low, middle, high, 0]);
        match BLOCK_TYPE.get(header) {
            // One byte, repeated.
            1 => rest.take(1)?,
            3 => return Err(block.malformed()),
            _ => rest.take(BLOCK_SIZE.get(header).into())?,
        };
        if LAST_BLOCK.get(header) == 1 {
            rest.take(if CHECKSUM.get(descriptor) == 1 { 4 } else { 0 })?;
            return Ok(rest);
        }
    }
}
