//! Decompresses a bundle. Memory follows the bytes that come out, never the size that is claimed.

use std::io::{self, Read};

use amdgpu_target::object::{CompressedBundle, Compression};
use anyhow::{Context, Result, bail, ensure};
use miniz_oxide::inflate::{DecompressError, TINFLStatus, decompress_to_vec_zlib_with_limit};
use ruzstd::decoding::{DEFAULT_MAX_WINDOW_SIZE, StreamingDecoder};

/// Replaces the contents of `buffer` with those of `bundle`. Tells `reach` the offsets in the file
/// that it comes to.
pub fn into(buffer: &mut Vec<u8>, bundle: &CompressedBundle, reach: impl Fn(usize)) -> Result<()> {
    let (payload, offset) = (bundle.payload(), bundle.payload_offset());
    reach(offset);
    let (claimed, method) = (bundle.decompressed_size(), bundle.compression());
    // One byte more shows a stream that is longer than it claims.
    let limit = claimed + 1;
    buffer.clear();
    match method {
        Compression::Zlib => zlib(buffer, payload, limit),
        Compression::Zstd => zstd(buffer, Followed { payload, offset, reach }, limit),
        _ => bail!("{} is not supported", method.name()),
    }
    .with_context(|| format!("the {} stream is corrupt", method.name()))?;
    let size = buffer.len() as u64;
    ensure!(size <= claimed, "the stream holds more than the {claimed} bytes that it claims");
    ensure!(size == claimed, "the stream holds {size} bytes, not the {claimed} that it claims");
    Ok(())
}

fn zlib(buffer: &mut Vec<u8>, payload: &[u8], limit: u64) -> Result<()> {
    // The last bundle's memory goes before this one's comes.
    *buffer = Vec::new();
    let limit = usize::try_from(limit).unwrap_or(usize::MAX);
    *buffer = match decompress_to_vec_zlib_with_limit(payload, limit) {
        Ok(output) | Err(DecompressError { status: TINFLStatus::HasMoreOutput, output }) => output,
        Err(error) => bail!("{error}"),
    };
    Ok(())
}

fn zstd(buffer: &mut Vec<u8>, payload: impl Read, limit: u64) -> Result<()> {
    // A window is never filled past the size of the bundle, so any up to that size is allowed.
    let window = limit.max(DEFAULT_MAX_WINDOW_SIZE);
    let decoder = StreamingDecoder::new_with_max_window_size(payload, window)?;
    decoder.take(limit).read_to_end(buffer)?;
    Ok(())
}

/// A payload that reports its offset as it is read.
struct Followed<'a, F> {
    payload: &'a [u8],
    offset: usize,
    reach: F,
}

impl<F: Fn(usize)> Read for Followed<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.payload.read(buffer)?;
        self.offset += count;
        (self.reach)(self.offset);
        Ok(count)
    }
}
