//! Decompresses a stream. Memory follows the bytes that can come out, never the size that is claimed.

use std::format;
use std::prelude::rust_2024::*;

use miniz_oxide::inflate::{DecompressError, TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::object::Compression;

/// A zstd block of four bytes gives at most 128 KiB.
const MOST_ZSTD_GROWTH: usize = 32 << 10;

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
        Compression::Zstd => {
            // Room that is not written to takes no memory.
            let mut output =
                Vec::with_capacity(limit.min(stream.len().saturating_mul(MOST_ZSTD_GROWTH)));
            match zstd::zstd_safe::decompress(&mut output, stream)
                .map_err(zstd::zstd_safe::get_error_name)
            {
                Ok(_) => Ok(output),
                Err("Destination buffer is too small") => return Err(too_long(claimed)),
                Err(cause) => Err(cause.to_lowercase()),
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
