//! What can be told of a file without assembling it.

use alloc::string::String;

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
