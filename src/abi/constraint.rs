//! Inline assembly constraints that name physical registers.

use core::fmt;
use core::str::FromStr;

use super::digits::{NumberFault, leading_number};
use crate::RegisterFile;

/// A constraint such as `{v7}` or `{s[4:7]}`, which ties an operand to particular registers.
///
/// It is only syntax: whether a processor has the registers is not checked.
///
/// ```
/// use amdgpu_target::RegisterFile;
/// use amdgpu_target::abi::{ConstraintErrorKind, RegisterConstraint};
///
/// let quad = RegisterConstraint::parse("{s[4:7]}")?;
/// assert_eq!((quad.file(), quad.first(), quad.count()), (RegisterFile::Sgpr, 4, 4));
///
/// let error = RegisterConstraint::parse("{s[7:4]}").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ConstraintErrorKind::BadRange, 5));
/// # Ok::<(), amdgpu_target::abi::ConstraintError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Parts", into = "Parts"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct RegisterConstraint {
    file: RegisterFile,
    first: u32,
    count: u32,
}

impl RegisterConstraint {
    /// `count` registers from number `first`. `None` if that is none, if the last has no number, or
    /// if they are not SGPRs, VGPRs or AGPRs.
    #[inline]
    pub const fn new(file: RegisterFile, first: u32, count: u32) -> Option<Self> {
        let is_nameable =
            matches!(file, RegisterFile::Sgpr | RegisterFile::Vgpr | RegisterFile::Agpr);
        if is_nameable && count != 0 && first.checked_add(count - 1).is_some() {
            Some(Self { file, first, count })
        } else {
            None
        }
    }

    /// Reads one constraint, braces included, without the `=` or `~` that may come before it.
    ///
    /// # Errors
    ///
    /// The text does not name SGPRs, VGPRs or AGPRs by number, or its range does not rise.
    #[doc(alias = "parseAsmConstraintPhysReg")]
    pub const fn parse(text: &str) -> Result<Self, ConstraintError> {
        match Self::read(text.as_bytes()) {
            Ok(constraint) => Ok(constraint),
            Err((kind, rest)) => {
                Err(ConstraintError { kind, offset: text.len().saturating_sub(rest.len()) })
            }
        }
    }

    #[inline]
    const fn read(text: &[u8]) -> Result<Self, Fault<'_>> {
        use ConstraintErrorKind::*;

        let (file, rest) = match text {
            [b'{', b's', rest @ ..] => (RegisterFile::Sgpr, rest),
            [b'{', b'v', rest @ ..] => (RegisterFile::Vgpr, rest),
            [b'{', b'a', rest @ ..] => (RegisterFile::Agpr, rest),
            [b'{', rest @ ..] => return Err((UnknownFile, rest)),
            _ => return Err((Malformed, text)),
        };
        let [b'[', rest @ ..] = rest else {
            return match number(rest) {
                Ok((first, b"}")) => Ok(Self { file, first, count: 1 }),
                Ok((_, rest)) => Err((Malformed, rest)),
                Err(fault) => Err(fault),
            };
        };
        let (first, rest) = match number(rest) {
            Ok((first, [b':', rest @ ..])) => (first, rest),
            Ok((_, rest)) => return Err((Malformed, rest)),
            Err(fault) => return Err(fault),
        };
        match number(rest) {
            Ok((last, b"]}")) if last <= first => Err((BadRange, rest)),
            Ok((last, b"]}")) => match (last - first).checked_add(1) {
                Some(count) => Ok(Self { file, first, count }),
                None => Err((TooLarge, rest)),
            },
            Ok((_, rest)) => Err((Malformed, rest)),
            Err(fault) => Err(fault),
        }
    }

    /// The file that the registers are in.
    #[inline]
    pub const fn file(&self) -> RegisterFile {
        self.file
    }

    /// The number of the first register.
    #[inline]
    pub const fn first(&self) -> u32 {
        self.first
    }

    /// How many 32-bit registers there are; at least 1.
    #[inline]
    pub const fn count(&self) -> u32 {
        self.count
    }
}

/// What was wrong, and the text from there on.
type Fault<'a> = (ConstraintErrorKind, &'a [u8]);

#[inline(always)]
const fn number(text: &[u8]) -> Result<(u32, &[u8]), Fault<'_>> {
    match leading_number(text, 10) {
        Ok(found) => Ok(found),
        Err(NumberFault::NoDigits) => Err((ConstraintErrorKind::MalformedNumber, text)),
        Err(NumberFault::TooLarge) => Err((ConstraintErrorKind::TooLarge, text)),
    }
}

impl FromStr for RegisterConstraint {
    type Err = ConstraintError;

    fn from_str(text: &str) -> Result<Self, ConstraintError> {
        Self::parse(text)
    }
}

impl fmt::Display for RegisterConstraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.file {
            RegisterFile::Sgpr => "s",
            RegisterFile::Vgpr => "v",
            _ => "a",
        };
        f.write_str("{")?;
        f.write_str(letter)?;
        match self.count {
            1 => write!(f, "{}}}", self.first),
            count => {
                write!(f, "[{}:{}]}}", self.first, self.first.wrapping_add(count).wrapping_sub(1))
            }
        }
    }
}

/// A constraint's serialised form, which is checked on the way in.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Parts {
    file: RegisterFile,
    first: u32,
    count: u32,
}

#[cfg(feature = "serde")]
impl From<RegisterConstraint> for Parts {
    fn from(RegisterConstraint { file, first, count }: RegisterConstraint) -> Self {
        Self { file, first, count }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Parts> for RegisterConstraint {
    type Error = &'static str;

    fn try_from(parts: Parts) -> Result<Self, Self::Error> {
        Self::new(parts.file, parts.first, parts.count)
            .ok_or("expected at least one SGPR, VGPR or AGPR, each with a 32-bit number")
    }
}

/// Why a constraint was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ConstraintErrorKind {
    /// A brace, bracket or colon is missing, or text is left over.
    Malformed,
    /// The register's letter is not `s`, `v` or `a`.
    UnknownFile,
    /// No decimal number stands where one belongs, as in `{vcc}`.
    MalformedNumber,
    /// A number or a count needs more than 32 bits.
    TooLarge,
    /// A range does not end after it starts.
    BadRange,
}

/// A constraint that was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ConstraintError {
    kind: ConstraintErrorKind,
    offset: usize,
}

impl ConstraintError {
    /// What was wrong.
    pub const fn kind(&self) -> ConstraintErrorKind {
        self.kind
    }

    /// The byte of the text at which the fault starts.
    pub const fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for ConstraintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            ConstraintErrorKind::Malformed => "expected the form {v7} or {v[4:7]}",
            ConstraintErrorKind::UnknownFile => "expected s, v or a",
            ConstraintErrorKind::MalformedNumber => "expected a decimal register number",
            ConstraintErrorKind::TooLarge => "expected a number and a count that fit in 32 bits",
            ConstraintErrorKind::BadRange => "expected a last register greater than the first",
        })?;
        write!(f, " at byte {}", self.offset)
    }
}

impl core::error::Error for ConstraintError {}
