//! Recognises a bundle in any format, or a code object, among other bytes.

use super::entry::Entry;
use super::{compressed, offload_binary};
use crate::batch::Pairs;
use crate::object::container::elf::{self, Elf};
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
    // The end of the bytes that are tried one by one. Text may be full of what the sieve lets through.
    let mut suspect_end = span;
    while !span.is_empty() {
        if suspect_end.distance_from(span) == 0 {
            span = span.after(SIEVE.find(span.after(SIEVE_OFFSET as u64).bytes)? as u64);
            suspect_end = span.after(SUSPECT_BYTES);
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

/// A library's data may be hundreds of megabytes, so it is first sieved for two bytes of each magic.
/// Those at this offset are the ones that [`Pairs`] can tell apart.
const SIEVE_OFFSET: usize = 2;
static SIEVE: Pairs = Pairs::new([
    sieved(MAGIC),
    sieved(compressed::MAGIC),
    sieved(offload_binary::MAGIC),
    sieved(elf::MAGIC),
]);
const SUSPECT_BYTES: u64 = 8;

const fn sieved(magic: &[u8]) -> [u8; 2] {
    [magic[SIEVE_OFFSET], magic[SIEVE_OFFSET + 1]]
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
