//! What the name of an option or a variable says about the targets that follow it.

use crate::table::split_once;

/// How the names of options and variables that list targets end.
const ENDINGS: [&[u8]; 7] =
    [b"arch", b"archs", b"arch_list", b"architectures", b"target", b"targets", b"-mcpu"];

/// A name with one of these anywhere in it lists the targets to leave out.
#[rustfmt::skip]
const NEGATIVE_STEMS: [&[u8]; 16] = [
    b"exclu", b"except", b"skip", b"disabl", b"unsupport", b"ignor", b"omit", b"remov", b"without",
    b"deny", b"denied", b"blocked", b"blocklist", b"blacklist", b"drop_", b"broken",
];

/// So does one with any of these as a word of its own.
const NEGATIVE_WORDS: [&[u8]; 3] = [b"no", b"not", b"non"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Follows {
    /// Targets to build for: `-DGPU_TARGETS:STRING=`, `--offload-arch`.
    Targets,
    /// Targets not to build for: `EXCLUDE_TARGETS=`, `--no-offload-arch=`.
    Exclusions,
    Other,
}

pub(super) fn after(word: &[u8]) -> Follows {
    let name = split_once(word.strip_suffix(b"=").unwrap_or(word), b':').0;
    // CMake's `-D` may stand alone or before the name, and so may `=` after it.
    if matches!(name, b"" | b"-D" | b"-d") {
        return Follows::Targets;
    }
    let has_at = |start: usize, part: &[u8]| {
        let found = name.get(start..).and_then(|rest| rest.get(..part.len()));
        found.is_some_and(|found| found.eq_ignore_ascii_case(part))
    };
    let mut words = name.strip_prefix(b"-D").unwrap_or(name).split(|byte| b"-_".contains(byte));
    let is_negative = words
        .any(|word| NEGATIVE_WORDS.iter().any(|negative| word.eq_ignore_ascii_case(negative)))
        || NEGATIVE_STEMS.iter().any(|stem| (0..name.len()).any(|start| has_at(start, stem)));
    match ENDINGS.iter().any(|ending| has_at(name.len().wrapping_sub(ending.len()), ending)) {
        true if is_negative => Follows::Exclusions,
        true => Follows::Targets,
        false => Follows::Other,
    }
}
