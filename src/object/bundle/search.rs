//! Recognises the start of a bundle in any format.

use super::entry::Entry;
use super::{compressed, offload_binary};
use crate::object::container::section::BUNDLE_MAGIC as MAGIC;
use crate::object::limits::MAX_ID_SIZE;
use crate::object::span::Span;

/// Whether `span` starts with the magic of a bundle in any format.
pub(in crate::object) fn starts_here(span: Span<'_>) -> bool {
    [MAGIC, compressed::MAGIC, offload_binary::MAGIC].iter().any(|magic| span.starts_with(magic))
}

/// `span` from its first bundle on. Host code and data may hold a magic too, so more of the header
/// must be right.
pub(in crate::object) fn search(mut span: Span<'_>) -> Option<Span<'_>> {
    loop {
        let is_first_byte = |byte: &u8| matches!(byte, b'_' | b'C' | 0x10);
        span = span.after(span.bytes.iter().position(is_first_byte)? as u64);
        let is_bundle = span.starts_with(MAGIC)
            && span.after(MAGIC.len() as u64).u64().is_ok_and(|count| matches!(count, 1..=0xffff))
            && Entry::has_known_kind(span.after(FIRST_ID).up_to(MAX_ID_SIZE).bytes);
        if is_bundle || compressed::is_plausible(span) || offload_binary::is_plausible(span) {
            return Some(span);
        }
        span = span.after(1);
    }
}

/// The magic, the count, and the first entry's three numbers come before its ID.
const FIRST_ID: u64 = MAGIC.len() as u64 + 4 * 8;
