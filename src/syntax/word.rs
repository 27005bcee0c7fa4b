//! A name in the text, and how it is compared.

use super::{AsmError, AsmErrorKind, Case};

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

    #[inline]
    pub(crate) const fn is(&self, name: &str) -> bool {
        let name = name.as_bytes();
        self.bytes.len() == name.len()
            && (same_bytes(self.bytes, name)
                || matches!(self.case, Case::Any) && self.bytes.eq_ignore_ascii_case(name))
    }

    #[inline]
    pub(crate) const fn strip_prefix(&self, prefix: &str) -> Option<Word<'a>> {
        match self.bytes.split_at_checked(prefix.len()) {
            Some((head, tail)) if self.part(head).is(prefix) => Some(self.part(tail)),
            _ => None,
        }
    }

    #[inline]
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

/// Compares slices of one length, in overlapping words.
#[inline]
const fn same_bytes(mut left: &[u8], mut right: &[u8]) -> bool {
    const fn same_word(left: &[u8; 8], right: &[u8; 8]) -> bool {
        u64::from_ne_bytes(*left) == u64::from_ne_bytes(*right)
    }
    if let (Some(left_end), Some(right_end)) = (left.last_chunk(), right.last_chunk()) {
        while let (Some(a), Some(b)) = (left.split_first_chunk(), right.split_first_chunk()) {
            if !same_word(a.0, b.0) {
                return false;
            }
            (left, right) = (a.1, b.1);
        }
        return same_word(left_end, right_end);
    }
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right) {
        if *a != *b {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    true
}
