//! Bytes that remember where in the file they are, so that every error has an offset.

use core::fmt;

use super::error::{ObjectError, ObjectErrorKind, Part};

pub(super) type Result<T> = core::result::Result<T, ObjectError>;

/// A part of the file. The reading methods consume it from the front.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Span<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) offset: usize,
    /// What errors call these bytes.
    part: Part,
}

impl<'a> Span<'a> {
    pub(super) const fn new(bytes: &'a [u8]) -> Span<'a> {
        Span { bytes, offset: 0, part: Part::File }
    }

    pub(super) const fn named(self, part: Part) -> Span<'a> {
        Span { part, ..self }
    }

    pub(super) const fn len(self) -> u64 {
        self.bytes.len() as u64
    }

    pub(super) const fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    pub(super) fn starts_with(self, prefix: &[u8]) -> bool {
        self.bytes.starts_with(prefix)
    }

    pub(super) const fn error(self, kind: ObjectErrorKind) -> ObjectError {
        ObjectError::new(kind, self.part, self.offset)
    }

    pub(super) const fn cut_short(self) -> ObjectError {
        self.error(ObjectErrorKind::CutShort)
    }

    pub(super) const fn malformed(self) -> ObjectError {
        self.error(ObjectErrorKind::Malformed)
    }

    fn split(self, at: u64) -> Option<(Span<'a>, Span<'a>)> {
        let at = usize::try_from(at).ok()?;
        let (front, back) = self.bytes.split_at_checked(at)?;
        let offset = self.offset.wrapping_add(at);
        Some((Span { bytes: front, ..self }, Span { bytes: back, offset, ..self }))
    }

    /// All after the first `count` bytes, which may be nothing.
    pub(super) fn after(self, count: u64) -> Span<'a> {
        self.split(count.min(self.len())).map_or(self, |(_, back)| back)
    }

    /// All from the first byte that is not padding.
    pub(super) fn after_zeros(self) -> Span<'a> {
        self.after(self.bytes.iter().position(|&byte| byte != 0).map_or(u64::MAX, |at| at as u64))
    }

    /// At most the first `count` bytes.
    pub(super) fn up_to(self, count: u64) -> Span<'a> {
        self.split(count).map_or(self, |(front, _)| front)
    }

    /// Exactly `size` bytes from `start`.
    pub(super) fn slice(self, start: u64, size: u64) -> Result<Span<'a>> {
        self.after(start).take(size)
    }

    /// The bytes before the first NUL.
    pub(super) fn until_nul(self) -> &'a [u8] {
        #[cfg(feature = "assemble")]
        return memchr::memchr(0, self.bytes)
            .map_or(self.bytes, |end| self.up_to(end as u64).bytes);
        #[cfg(not(feature = "assemble"))]
        self.bytes.split(|&byte| byte == 0).next().unwrap_or_default()
    }

    /// How far this span starts after `earlier`.
    pub(super) const fn distance_from(self, earlier: Span<'_>) -> u64 {
        self.offset.saturating_sub(earlier.offset) as u64
    }

    #[inline]
    pub(super) fn take(&mut self, count: u64) -> Result<Span<'a>> {
        let (front, back) = self.split(count).ok_or(self.cut_short())?;
        *self = back;
        Ok(front)
    }

    /// Moves on to `rest`, which is an end of its bytes.
    #[inline]
    pub(super) fn leave(&mut self, rest: &'a [u8]) {
        self.offset = self.offset.wrapping_add(self.bytes.len().wrapping_sub(rest.len()));
        self.bytes = rest;
    }

    #[inline]
    pub(super) fn array<const N: usize>(&mut self) -> Result<&'a [u8; N]> {
        let (front, back) = self.bytes.split_first_chunk().ok_or(self.cut_short())?;
        self.leave(back);
        Ok(front)
    }

    #[inline]
    pub(super) fn u8(&mut self) -> Result<u8> {
        self.array().map(|&[byte]| byte)
    }

    pub(super) fn u16(&mut self) -> Result<u16> {
        self.array().map(|bytes| u16::from_le_bytes(*bytes))
    }

    pub(super) fn u32(&mut self) -> Result<u32> {
        self.array().map(|bytes| u32::from_le_bytes(*bytes))
    }

    pub(super) fn u64(&mut self) -> Result<u64> {
        self.array().map(|bytes| u64::from_le_bytes(*bytes))
    }
}

/// The place alone: the bytes may be a gigabyte.
impl fmt::Debug for Span<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes at {}", self.bytes.len(), self.offset)
    }
}

/// A `match` on a key. The language's own tests each byte in turn, which takes three times the flash.
macro_rules! match_key {
    ($key:expr, { $($name:literal => $action:expr,)* _ => $otherwise:expr $(,)? }) => {{
        let key: &[u8] = $key;
        $(if key == $name { $action } else)* { $otherwise }
    }};
}
pub(super) use match_key;

/// A decimal number, with any spaces around it.
pub(super) fn decimal(text: &[u8]) -> Option<u64> {
    let digits = Some(text.trim_ascii()).filter(|digits| !digits.is_empty())?;
    digits.iter().try_fold(0u64, |value, &digit| {
        value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into())
    })
}

/// The text before and after the first `separator`; without one, all of it and nothing.
pub(super) fn split_once(text: &[u8], separator: u8) -> (&[u8], &[u8]) {
    let at = text.iter().position(|&byte| byte == separator);
    match at.and_then(|at| text.split_at_checked(at)) {
        Some((before, [_, after @ ..])) => (before, after),
        _ => (text, &[]),
    }
}
