//! Decompresses a stream. Memory follows the bytes that can come out, never the size that is claimed.

use std::format;
use std::prelude::rust_2024::*;

use miniz_oxide::inflate::{DecompressError, TINFLStatus, decompress_to_vec_zlib_with_limit};
use zstd::zstd_safe;

use crate::object::Compression;

/// The room that a zstd stream is given at first, in times its size. Few bundles need more.
const USUAL_ZSTD_GROWTH: usize = 64;

const ZSTD_IS_FULL: &str = "Destination buffer is too small";

/// The contents of `stream`, which are said to be `claimed` bytes, or what is wrong with it.
pub(super) fn contents(
    stream: &[u8],
    method: Compression,
    claimed: u64,
) -> Result<Vec<u8>, String> {
    // One byte more shows a stream that is longer than it claims.
    let limit = usize::try_from(claimed + 1).unwrap_or(usize::MAX);
    let contents = match method {
        Compression::Zlib => match decompress_to_vec_zlib_with_limit(stream, limit) {
            Ok(output) | Err(DecompressError { status: TINFLStatus::HasMoreOutput, output }) => {
                Ok(output)
            }
            Err(error) => Err(error.to_string()),
        },
        // Decoding into one buffer needs no window beside it, and is the quickest. So a stream that
        // fills its room starts again with twice as much.
        Compression::Zstd => {
            let mut room = stream.len().saturating_mul(USUAL_ZSTD_GROWTH).max(1 << 20).min(limit);
            loop {
                let mut output = Vec::with_capacity(room);
                match zstd_safe::decompress(&mut output, stream).map_err(zstd_safe::get_error_name)
                {
                    Ok(_) => break Ok(output),
                    Err(ZSTD_IS_FULL) if room == limit => return Err(too_long(claimed)),
                    Err(ZSTD_IS_FULL) => room = room.saturating_mul(2).min(limit),
                    Err(cause) => break Err(cause.to_lowercase()),
                }
            }
        }
    };
    let contents = contents.map_err(|cause| format!("the {method} stream is corrupt: {cause}"))?;
    match contents.len() as u64 {
        size if size == claimed => Ok(contents),
        size if size > claimed => Err(too_long(claimed)),
        size => Err(format!("the stream holds {size} bytes, not the {claimed} that it claims")),
    }
}

fn too_long(claimed: u64) -> String {
    format!("the stream holds more than the {claimed} bytes that it claims")
}
