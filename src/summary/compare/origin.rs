//! What tells files apart whose kernels have one name: their paths, and Triton's options.

use alloc::vec::Vec;

/// The shortest that Triton's name for a folder of its cache is: 256 bits in base 64.
const SHORTEST_HASH: usize = 43;

const SEPARATORS: [char; 3] = ['/', '\\', '!'];

/// Hashes of the options that Triton compiled a kernel with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Options {
    pub(crate) all: u64,
    pub(crate) tuning: u64,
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
