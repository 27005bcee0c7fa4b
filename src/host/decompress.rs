//! Decompresses a bundle. Memory follows the bytes that come out, never the size that is claimed.

use std::error::Error;
use std::io::{self, Read};
use std::prelude::rust_2024::*;
use std::{format, iter};

use miniz_oxide::inflate::{DecompressError, TINFLStatus, decompress_to_vec_zlib_with_limit};
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};

use crate::object::{CompressedBundle, Compression};

/// The largest window that libzstd writes or reads. Memory for one is taken only as it fills.
const LARGEST_WINDOW: u64 = 1 << 31;

/// The contents of `bundle`, or what is wrong with it. Tells `reach` the offsets in the file that
/// it comes to.
pub(super) fn contents(
    bundle: &CompressedBundle,
    reach: impl Fn(usize),
) -> Result<Vec<u8>, String> {
    let (payload, offset) = (bundle.payload(), bundle.payload_offset());
    reach(offset);
    let (claimed, method) = (bundle.decompressed_size(), bundle.compression());
    // One byte more shows a stream that is longer than it claims.
    let limit = claimed + 1;
    let contents = match method {
        Compression::Zlib => zlib(payload, limit),
        Compression::Zstd => zstd(Followed { payload, offset, reach }, limit),
    };
    let contents = contents.map_err(|error| {
        let causes = iter::successors(Some(&*error), |&error| error.source());
        causes.fold(format!("the {method} stream is corrupt"), |text, cause| {
            format!("{text}: {cause}")
        })
    })?;
    match contents.len() as u64 {
        size if size == claimed => Ok(contents),
        size if size > claimed => {
            Err(format!("the stream holds more than the {claimed} bytes that it claims"))
        }
        size => Err(format!("the stream holds {size} bytes, not the {claimed} that it claims")),
    }
}

fn zlib(payload: &[u8], limit: u64) -> Result<Vec<u8>, Box<dyn Error>> {
    let limit = usize::try_from(limit).unwrap_or(usize::MAX);
    match decompress_to_vec_zlib_with_limit(payload, limit) {
        Ok(output) | Err(DecompressError { status: TINFLStatus::HasMoreOutput, output }) => {
            Ok(output)
        }
        Err(error) => Err(error.to_string().into()),
    }
}

/// Reads frames to the end of `stream`, as the runtime's libzstd does.
fn zstd(mut stream: Followed<impl Fn(usize)>, limit: u64) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut contents = Vec::new();
    while !stream.payload.is_empty() && (contents.len() as u64) < limit {
        let room = limit - contents.len() as u64;
        match StreamingDecoder::new_with_max_window_size(&mut stream, limit.max(LARGEST_WINDOW)) {
            Ok(mut frame) => {
                let size = frame.by_ref().take(room).read_to_end(&mut contents)?;
                let stated =
                    frame.decoder.get_checksum_from_data().filter(|_| (size as u64) < room);
                if stated.is_some() && stated != frame.decoder.get_calculated_checksum() {
                    return Err("a frame's checksum is wrong".into());
                }
            }
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                if io::copy(&mut stream.by_ref().take(length.into()), &mut io::sink())?
                    < length.into()
                {
                    return Err("a skippable frame is cut short".into());
                }
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(contents)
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
