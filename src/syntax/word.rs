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

    #[inline]
    pub(crate) const fn is(&self, name: &str) -> bool {
        let name = name.as_bytes();
        same(self.bytes, name)
            || matches!(self.case, Case::Any) && self.bytes.eq_ignore_ascii_case(name)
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
