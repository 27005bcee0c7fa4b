//! A name in the text, and how it is compared.

use super::{AsmError, AsmErrorKind, Case};
use crate::table::same;

/// A name in the text.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) offset: usize,
    pub(crate) case: Case,
}

impl<'a> Word<'a> {
    /// All of `name`, to be matched exactly.
    #[inline]
    pub(crate) const fn exact(name: &'a str) -> Word<'a> {
        Word { bytes: name.as_bytes(), offset: 0, case: Case::Exact }
    }

    #[inline(always)]
    pub(crate) const fn is(&self, name: &str) -> bool {
        let name = name.as_bytes();
        self.bytes.len() == name.len()
            && (same_overlapping(self.bytes, name)
                || matches!(self.case, Case::Any) && same_in_any_case(self.bytes, name))
    }

    #[inline(always)]
    pub(crate) const fn strip_prefix(&self, prefix: &str) -> Option<Word<'a>> {
        match self.bytes.split_at_checked(prefix.len()) {
            Some((head, tail)) if self.part(head).is(prefix) => Some(self.part(tail)),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) const fn strip_suffix(&self, suffix: &str) -> Option<Word<'a>> {
        match self.bytes.split_at_checked(self.bytes.len().wrapping_sub(suffix.len())) {
            Some((head, tail)) if self.part(tail).is(suffix) => Some(self.part(head)),
            _ => None,
        }
    }

    #[inline]
    const fn part(&self, bytes: &'a [u8]) -> Word<'a> {
        Word { bytes, ..*self }
    }

    pub(crate) const fn error(&self, kind: AsmErrorKind, subject: &'static str) -> AsmError {
        AsmError::new(kind, self.offset, subject)
    }
}

/// `a == b` for equally long names, eight or four bytes at a time. The last comparison is of the
/// last bytes, and may repeat some, so that no loop over single bytes is needed.
#[inline(always)]
const fn same_overlapping(mut a: &[u8], mut b: &[u8]) -> bool {
    if let (Some(a_end), Some(b_end)) = (end(a), end(b)) {
        if u64::from_ne_bytes(*a_end) != u64::from_ne_bytes(*b_end) {
            return false;
        }
        while let (Some(x), Some(y)) = (a.split_first_chunk(), b.split_first_chunk()) {
            if u64::from_ne_bytes(*x.0) != u64::from_ne_bytes(*y.0) {
                return false;
            }
            (a, b) = (x.1, y.1);
        }
        return true;
    }
    match (a.first_chunk(), b.first_chunk(), end(a), end(b)) {
        (Some(a_start), Some(b_start), Some(a_end), Some(b_end)) => {
            u32::from_ne_bytes(*a_start) == u32::from_ne_bytes(*b_start)
                && u32::from_ne_bytes(*a_end) == u32::from_ne_bytes(*b_end)
        }
        _ => same(a, b),
    }
}

/// `last_chunk`, whose panic the optimiser keeps where it knows two lengths to be equal.
#[inline(always)]
const fn end<const N: usize>(bytes: &[u8]) -> Option<&[u8; N]> {
    match bytes.split_at_checked(bytes.len().wrapping_sub(N)) {
        Some((_, end)) => end.first_chunk(),
        None => None,
    }
}

#[cold]
#[inline(never)]
const fn same_in_any_case(a: &[u8], b: &[u8]) -> bool {
    // Names of one length mostly start alike, as `VALU_DEP_1` and `VALU_DEP_2` do.
    match (a, b) {
        ([.., a_last], [.., b_last]) if (*a_last ^ *b_last) & !0x20 != 0 => false,
        _ => a.eq_ignore_ascii_case(b),
    }
}
