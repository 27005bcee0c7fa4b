//! What tells files apart whose kernels have one name: their paths, and Triton's options.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::prelude::rust_2024::*;

use serde_json::{Map, Value};

/// The keys of Triton's record that say what a compilation gave or where it ran, and not what was
/// asked for. From `compile` in its `compiler.py`, and the stages of its AMD back end.
const RESULTS: [&str; 12] = [
    "arch",
    "base_arch",
    "extern_libs",
    "global_scratch_align",
    "global_scratch_size",
    "hash",
    "profile_scratch_align",
    "profile_scratch_size",
    "shared",
    "target",
    "triton_version",
    "warp_size",
];

/// The options that a kernel is tuned by. The others come and go with Triton's version.
const TUNING: [&str; 6] =
    ["num_warps", "num_stages", "num_ctas", "waves_per_eu", "matrix_instr_nonkdim", "kpack"];

/// The shortest that Triton's name for a folder of its cache is: 256 bits in base 64.
const SHORTEST_HASH: usize = 43;

const SEPARATORS: [char; 3] = ['/', '\\', '!'];

/// Hashes of the options that Triton compiled a kernel with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Options {
    pub(super) all: u64,
    pub(super) tuning: u64,
}

impl Options {
    /// `None` if `json` is not Triton's record.
    pub(super) fn read(json: &[u8]) -> Option<Options> {
        let record: Map<String, Value> = serde_json::from_slice(json).ok()?;
        let hash = |is_wanted: fn(&&str) -> bool| {
            let mut pairs = Vec::from_iter(record.iter().filter(|(key, _)| is_wanted(&&***key)));
            pairs.sort_unstable_by_key(|(key, _)| *key);
            let mut hasher = DefaultHasher::new();
            pairs.hash(&mut hasher);
            hasher.finish()
        };
        record.contains_key("num_warps").then(|| Options {
            all: hash(|key| !RESULTS.contains(key)),
            tuning: hash(|key| TUNING.contains(key)),
        })
    }
}

/// The parts of `path`, each up to any version: `pkg-1.1-py3-none-any.whl!lib/a.so.2` has `pkg`,
/// `lib` and `a.so`.
pub(super) fn without_versions(path: &str) -> Vec<&str> {
    let cut = |part: &str| {
        let starts_version = |at: &usize| {
            (part[*at..].starts_with('-') || part[..*at].ends_with(".so"))
                && part[at + 1..].starts_with(|it: char| it.is_ascii_digit())
        };
        let mut marks = part.match_indices(['-', '.']).map(|(at, _)| at);
        marks.find(starts_version).filter(|_| !is_hash(part)).unwrap_or(part.len())
    };
    path.split(SEPARATORS).map(|part| &part[..cut(part)]).collect()
}

/// Whether the file's folder is named as those of Triton's cache are.
pub(super) fn is_in_cache(path: &str) -> bool {
    path.rsplit(SEPARATORS).nth(1).is_some_and(is_hash)
}

fn is_hash(name: &str) -> bool {
    name.len() >= SHORTEST_HASH
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
}
