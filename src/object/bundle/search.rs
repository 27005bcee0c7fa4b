//! Recognises a bundle in any format, or a code object, among other bytes.

use super::entry::Entry;
use super::{compressed, offload_binary};
use crate::object::container::elf::Elf;
use crate::object::container::section::BUNDLE_MAGIC as MAGIC;
use crate::object::limits::MAX_ID_SIZE;
use crate::object::span::Span;

/// Whether `span` starts with the magic of a bundle in any format.
pub(in crate::object) fn starts_here(span: Span<'_>) -> bool {
    [MAGIC, compressed::MAGIC, offload_binary::MAGIC].iter().any(|magic| span.starts_with(magic))
}

/// Device code among other bytes.
pub(in crate::object) enum Hit<'a> {
    /// The bytes from a bundle's start on.
    Bundle(Span<'a>),
    /// A linked code object, and what follows it.
    CodeObject(Span<'a>, Span<'a>),
}

/// The first device code in `span`. Host code and data may hold a magic too, so more of the header
/// must be right.
pub(in crate::object) fn search(mut span: Span<'_>) -> Option<Hit<'_>> {
    // The end of the last block that the quick test could not rule out.
    let mut suspect_end = span;
    while !span.is_empty() {
        if suspect_end.distance_from(span) == 0 {
            while span.bytes.first_chunk().is_some_and(has_no_magic) {
                span = span.after(BLOCK as u64);
            }
            suspect_end = span.after(BLOCK as u64);
        }
        let mut step = 1;
        match span.bytes {
            [b'_', ..] if is_plausible(span) => return Some(Hit::Bundle(span)),
            [b'C', ..] if compressed::is_plausible(span) => return Some(Hit::Bundle(span)),
            [0x10, ..] if offload_binary::is_plausible(span) => return Some(Hit::Bundle(span)),
            [0x7f, b'E', ..] => match code_object_size(span) {
                Ok(size) => return Some(Hit::CodeObject(span.up_to(size), span.after(size))),
                Err(read) => step = read,
            },
            _ => {}
        }
        span = span.after(step);
    }
    None
}

const BLOCK: usize = 64;

/// Whether no magic starts in the block, going by three bytes of each. A test that never stops early
/// is vectorised, and a library's data may be hundreds of megabytes.
fn has_no_magic(block: &[u8; BLOCK + 2]) -> bool {
    let ([_, second @ ..], [_, _, third @ ..]) = (block, block);
    let starts = block.iter().zip(second).zip(third).map(|((&a, &b), &c)| {
        let is = |[x, y, z]: [u8; 3]| (a == x) & (b == y) & (c == z);
        is(*b"__C") | is(*b"CCO") | is(*b"\x10\xff\x10") | is(*b"\x7fEL")
    });
    !starts.fold(false, |any, starts| any | starts)
}

fn is_plausible(span: Span<'_>) -> bool {
    span.starts_with(MAGIC)
        && span.after(MAGIC.len() as u64).u64().is_ok_and(|count| matches!(count, 1..=0xffff))
        && Entry::has_known_kind(span.after(FIRST_ID).up_to(MAX_ID_SIZE).bytes)
}

/// The size of the linked code object that starts here: an ELF file ends where its tables and their
/// contents have. If there is none, how many bytes to pass over so that no table is read twice.
fn code_object_size(span: Span<'_>) -> Result<u64, u64> {
    let elf = Elf::parse(span).ok().filter(|elf| elf.is_for_amdgpu() && elf.is_linked);
    let sections = elf.and_then(|elf| elf.sections_or_segments().ok()).filter(|it| it.count > 0);
    let sections = sections.ok_or(1u64)?;
    let table_end = sections.table_end();
    sections.rows().try_fold(table_end, |end, (_, section)| {
        let data = sections.data(&section).or(Err(table_end))?;
        let own =
            if data.is_empty() { 0 } else { data.distance_from(span).saturating_add(data.len()) };
        Ok(end.max(own))
    })
}

/// The magic, the count, and the first entry's three numbers come before its ID.
const FIRST_ID: u64 = MAGIC.len() as u64 + 4 * 8;
