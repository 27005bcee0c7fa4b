//! The values of IR function attributes, and range metadata.

use core::fmt;

use super::digits::{NumberFault, leading_prefixed_number};

/// Why an attribute's value was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum AttributeErrorKind {
    /// Something other than an unsigned integer stands where one belongs.
    MalformedNumber,
    /// An integer needs more than 32 bits.
    TooLarge,
    /// The text ends before the last integer.
    TooFew,
    /// The text goes on after the last integer.
    TooMany,
}

/// An attribute's value that was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct AttributeError {
    kind: AttributeErrorKind,
    offset: usize,
}

impl AttributeError {
    /// What was wrong.
    pub const fn kind(&self) -> AttributeErrorKind {
        self.kind
    }

    /// The byte of the value at which the fault starts.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// A fault at the start of `rest`, which is a tail of `text`.
    const fn at(kind: AttributeErrorKind, text: &str, rest: &[u8]) -> Self {
        Self { kind, offset: text.len().saturating_sub(rest.len()) }
    }

    const fn of_number(fault: NumberFault, text: &str, rest: &[u8]) -> Self {
        match fault {
            NumberFault::NoDigits => Self::at(AttributeErrorKind::MalformedNumber, text, rest),
            NumberFault::TooLarge => Self::at(AttributeErrorKind::TooLarge, text, rest),
        }
    }
}

impl fmt::Display for AttributeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            AttributeErrorKind::MalformedNumber => {
                "expected an unsigned integer such as 64 or 0x40"
            }
            AttributeErrorKind::TooLarge => "expected an integer no larger than 4294967295",
            AttributeErrorKind::TooFew => "too few integers: expected a comma and another",
            AttributeErrorKind::TooMany => "too many integers: expected the end of the value",
        })?;
        write!(f, " at byte {}", self.offset)
    }
}

impl core::error::Error for AttributeError {}

#[inline]
const fn skip_space(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t'..=b'\r', rest @ ..] = text {
        text = rest;
    }
    text
}

/// One integer of a list, and what follows its comma: `None` if it has no comma.
#[inline(always)]
const fn item<'a>(text: &str, rest: &'a [u8]) -> Result<(u32, Option<&'a [u8]>), AttributeError> {
    let start = skip_space(rest);
    match leading_prefixed_number(start) {
        Ok((value, after)) => match skip_space(after) {
            [] => Ok((value, None)),
            [b',', rest @ ..] => Ok((value, Some(rest))),
            _ => Err(AttributeError::at(AttributeErrorKind::MalformedNumber, text, start)),
        },
        Err(fault) => Err(AttributeError::of_number(fault, text, start)),
    }
}

/// Reads an attribute such as `"amdgpu-waves-per-eu"="2,4"`, whose second integer is optional.
///
/// Integers may be decimal, `0x` hexadecimal, `0b` binary, or octal with a leading `0` or `0o`,
/// and may have spaces around them.
///
/// # Errors
///
/// An integer is missing, malformed or past 32 bits, or there are too many.
///
/// ```
/// use amdgpu_target::abi::{AttributeErrorKind, parse_integer_or_pair};
///
/// assert_eq!(parse_integer_or_pair("2"), Ok((2, None)));
/// assert_eq!(parse_integer_or_pair("2, 0x8"), Ok((2, Some(8))));
///
/// let error = parse_integer_or_pair("2,-1").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (AttributeErrorKind::MalformedNumber, 2));
/// ```
#[doc(alias = "getIntegerPairAttribute")]
pub const fn parse_integer_or_pair(text: &str) -> Result<(u32, Option<u32>), AttributeError> {
    let (first, rest) = match item(text, text.as_bytes()) {
        Ok((first, Some(rest))) if !skip_space(rest).is_empty() => (first, rest),
        Ok((first, _)) => return Ok((first, None)),
        Err(error) => return Err(error),
    };
    match item(text, rest) {
        Ok((second, None)) => Ok((first, Some(second))),
        Ok((_, Some(rest))) => Err(AttributeError::at(AttributeErrorKind::TooMany, text, rest)),
        Err(error) => Err(error),
    }
}

/// Reads an attribute such as `"amdgpu-flat-work-group-size"="1,256"`, which needs both integers.
///
/// # Errors
///
/// An integer is missing, malformed or past 32 bits, or there are too many.
#[doc(alias = "getIntegerPairAttribute")]
#[inline]
pub const fn parse_integer_pair(text: &str) -> Result<(u32, u32), AttributeError> {
    match parse_integer_or_pair(text) {
        Ok((first, Some(second))) => Ok((first, second)),
        Ok((_, None)) => Err(AttributeError::at(AttributeErrorKind::TooFew, text, &[])),
        Err(error) => Err(error),
    }
}

/// Reads an attribute of exactly `N` integers, such as `"amdgpu-max-num-workgroups"="8,4,1"`.
/// One comma may follow the last.
///
/// # Errors
///
/// An integer is missing, malformed or past 32 bits, or there are too many.
///
/// ```
/// use amdgpu_target::abi::{AttributeErrorKind, parse_integers};
///
/// assert_eq!(parse_integers("8,4,1"), Ok([8, 4, 1]));
/// assert_eq!(parse_integers::<3>("8,4").unwrap_err().kind(), AttributeErrorKind::TooFew);
/// ```
#[doc(alias = "getIntegerVecAttribute")]
pub const fn parse_integers<const N: usize>(text: &str) -> Result<[u32; N], AttributeError> {
    let (mut values, mut rest, mut index) = ([0; N], text.as_bytes(), 0);
    while index < N {
        if rest.is_empty() {
            return Err(AttributeError::at(AttributeErrorKind::TooFew, text, rest));
        }
        (values[index], rest) = match item(text, rest) {
            Ok((value, Some(rest))) => (value, rest),
            Ok((value, None)) => (value, &[] as &[u8]),
            Err(error) => return Err(error),
        };
        index += 1;
    }
    if rest.is_empty() {
        Ok(values)
    } else {
        Err(AttributeError::at(AttributeErrorKind::TooMany, text, rest))
    }
}

/// Whether metadata such as `!range` or `!noalias.addrspace` includes `value`.
///
/// Each pair is a start and an end, which is left out. A pair whose start is the larger wraps
/// around.
///
/// ```
/// use amdgpu_target::abi::ranges_contain;
///
/// assert!(ranges_contain(&[(1, 3), (5, 6)], 5));
/// assert!(!ranges_contain(&[(1, 3), (5, 6)], 3));
/// assert!(ranges_contain(&[(5, 4)], 0));
/// ```
#[doc(alias = "hasValueInRangeLikeMetadata")]
#[inline]
pub const fn ranges_contain(mut ranges: &[(u64, u64)], value: u64) -> bool {
    while let [(start, end), rest @ ..] = ranges {
        if value.wrapping_sub(*start) < end.wrapping_sub(*start) {
            return true;
        }
        ranges = rest;
    }
    false
}

/// A value that is one integer, with no space around it.
#[inline]
pub(super) const fn lone_integer(text: &str) -> Result<u32, AttributeError> {
    match leading_prefixed_number(text.as_bytes()) {
        Ok((value, [])) => Ok(value),
        Ok(_) => Err(AttributeError::of_number(NumberFault::NoDigits, text, text.as_bytes())),
        Err(fault) => Err(AttributeError::of_number(fault, text, text.as_bytes())),
    }
}
