//! What can be told of a file without assembling it.

use alloc::string::String;
use alloc::vec::Vec;

use memchr::memmem;

use super::lines::{Block, Lines, without_mark};
use super::scanner::Scanner;

/// Whether a line of `bytes` starts with `.amdgcn_target`, or they have that word in UTF-16.
pub(crate) fn names_a_target(bytes: &[u8]) -> bool {
    let bytes = without_mark(bytes);
    let starts_a_line = |at: usize| {
        let before = bytes[..at].trim_ascii_end();
        let has_line_end = bytes[before.len()..at].iter().any(|it| matches!(it, b'\n' | b'\r'));
        has_line_end || before.is_empty() || before.ends_with(b"*/")
    };
    memmem::find_iter(bytes, ".amdgcn_target").any(starts_a_line)
        || memmem::find(bytes, ".\0a\0m\0d\0g\0c\0n\0_\0t\0a\0r\0g\0e\0t".as_bytes()).is_some()
}

/// Whether the first statement of a file, past any definitions of numbers, is a directive. It is
/// true of a file's start that ends before one.
pub(crate) fn starts_as_source(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(without_mark(bytes));
    let verdict = |(_, line): (u32, &str)| {
        let mut text = Scanner::new(line);
        match text.rest() {
            [b'.', b'a'..=b'z' | b'A'..=b'Z', ..] | [b'/', b'*', ..] => Some(true),
            [] | [b'#', ..] => None,
            _ => {
                // A word alone may be a line that is cut short.
                text.word();
                let is_definition = text.peek() == b'=' && !line.contains(['"', '\'']);
                (!is_definition && !text.is_done()).then_some(false)
            }
        }
    };
    Lines::new(Block { text: &text, first_line: 1 }).find_map(verdict).unwrap_or(true)
}

/// Whether some statement of `bytes` is one that only source for an AMD GPU has.
pub(crate) fn is_for_amd_gpu(bytes: &[u8]) -> bool {
    const STARTS: [&str; 8] =
        [".amdgcn", ".amdgpu_", ".amdhsa_", ".amd_kernel", ".hsa_", "s_endpgm", "s_wait", "s_nop"];
    // Other processors' mnemonics have no `_`, and their macros seldom both a unit and a type.
    const UNITS: [&str; 7] = ["s", "v", "ds", "buffer", "global", "flat", "scratch"];
    const TYPES: [&str; 10] =
        ["b16", "b32", "b64", "b128", "f16", "f32", "f64", "i32", "i64", "u32"];
    let is_telling = |(word, _): (&str, Scanner)| {
        let word = word.to_ascii_lowercase();
        let mut parts = word.split('_');
        STARTS.iter().any(|start| word.starts_with(start))
            || parts.next().is_some_and(|unit| UNITS.contains(&unit))
                && parts.any(|it| TYPES.contains(&it) || it.starts_with("dword"))
    };
    // Text in UTF-16 loses its zeros, so that it is not passed over.
    let text = String::from_utf8_lossy(without_mark(bytes)).replace('\0', "");
    Lines::new(Block { text: &text, first_line: 1 }).map(|it| statement(it.1)).any(is_telling)
}

/// The name after each `.include` of `bytes`, under whatever condition.
pub(crate) fn included_names(bytes: &[u8]) -> Vec<String> {
    if memmem::find(bytes, b".include").is_none() {
        return Vec::new();
    }
    let text = String::from_utf8_lossy(without_mark(bytes));
    let statements = Lines::new(Block { text: &text, first_line: 1 }).map(|it| statement(it.1));
    let includes = statements.filter(|(word, _)| *word == ".include");
    includes.filter_map(|(_, mut rest)| rest.raw_string().ok().map(String::from)).collect()
}

/// The first word of `line` after any labels, and what follows it.
fn statement(line: &str) -> (&str, Scanner<'_>) {
    let mut text = Scanner::new(line);
    loop {
        let word = text.word();
        if word.is_empty() || !text.eat(b':') {
            return (word, text);
        }
    }
}
