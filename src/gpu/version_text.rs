//! The decimal and dotted numbers in which a device's versions are written.

use core::fmt;

use crate::table::split_once;

/// Why the text of a device's version was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DeviceVersionError {
    kind: DeviceVersionErrorKind,
    offset: usize,
}

/// The cause of a [`DeviceVersionError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DeviceVersionErrorKind {
    /// There is no decimal digit where one must be.
    ExpectedDigit,
    /// A number is too large.
    TooLarge,
    /// There are more or fewer than three numbers.
    ExpectedThreeNumbers,
}

impl DeviceVersionError {
    /// The cause.
    pub const fn kind(&self) -> DeviceVersionErrorKind {
        self.kind
    }

    /// The byte of the text at which the fault starts.
    pub const fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for DeviceVersionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self.kind {
            DeviceVersionErrorKind::ExpectedDigit => "expected a decimal digit",
            DeviceVersionErrorKind::TooLarge => "the number is too large",
            DeviceVersionErrorKind::ExpectedThreeNumbers => "expected three numbers, as in 10.3.0,",
        };
        write!(formatter, "{cause} at byte {}", self.offset)
    }
}

impl core::error::Error for DeviceVersionError {}

/// The number that `digits` spell, which may be at most `most`. They start at byte `start` of the
/// whole text, from which an error's offset counts.
pub(super) const fn decimal(
    mut digits: &[u8],
    most: u32,
    start: usize,
) -> Result<u32, DeviceVersionError> {
    let (mut number, mut offset) = (0u32, start);
    loop {
        let [digit @ b'0'..=b'9', rest @ ..] = digits else {
            return Err(DeviceVersionError { kind: DeviceVersionErrorKind::ExpectedDigit, offset });
        };
        let longer = number as u64 * 10 + (*digit - b'0') as u64;
        if longer > most as u64 {
            return Err(DeviceVersionError {
                kind: DeviceVersionErrorKind::TooLarge,
                offset: start,
            });
        }
        (number, digits, offset) = (longer as u32, rest, offset.wrapping_add(1));
        if digits.is_empty() {
            return Ok(number);
        }
    }
}

/// The three numbers of `10.3.0`.
pub(super) const fn dotted(text: &str, most_major: u8) -> Result<[u8; 3], DeviceVersionError> {
    // Each place holds its limit until its number is read.
    let mut numbers = [most_major, u8::MAX, u8::MAX];
    let mut unread = numbers.as_mut_slice();
    let (mut rest, mut offset) = (Some(text.as_bytes()), 0);
    while let (Some(from), [number, later @ ..]) = (rest, unread) {
        let (digits, after) = split_once(from, b'.');
        offset = text.len().wrapping_sub(from.len());
        *number = attempt!(decimal(digits, *number as u32, offset)) as u8;
        if after.is_none() && later.is_empty() {
            return Ok(numbers);
        }
        (rest, unread, offset) = (after, later, offset.wrapping_add(digits.len()));
    }
    Err(DeviceVersionError { kind: DeviceVersionErrorKind::ExpectedThreeNumbers, offset })
}
