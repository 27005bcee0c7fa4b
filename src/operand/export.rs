//! The target of `exp` and `export`.
//!
//! The names are those of LLVM's operand pages `gfx10_tgt` and `gfx11_tgt`.

use super::dialect::*;
use super::names::{Names, Row};
use crate::syntax::{AsmError, AsmText, Case, Cursor, Word};
use crate::{Feature, Subtarget};

/// The field is six bits wide.
const COUNT: usize = 64;

macro_rules! rows {
    ($($name:literal $([$($index:literal)*])? $first:literal $dialects:expr;)*) => {
        &[$(rows!(@family $name $([$($index)*])? $first $dialects)),*]
    };
    (@family $name:literal $id:literal $dialects:expr) => { &[($name, $id, $dialects)] };
    (@family $name:literal [$($index:literal)*] $first:literal $dialects:expr) => {
        &[$((concat!($name, $index), $first + $index, $dialects)),*]
    };
}

#[rustfmt::skip]
const FAMILIES: &[&[Row]] = rows! {
    "mrt" [0 1 2 3 4 5 6 7]  0 ALL;
    "mrtz"                   8 ALL;
    "null"                   9 TO_GFX10;
    "pos" [0 1 2 3]         12 ALL;
    "pos" [4]               12 FROM_GFX10;
    "prim"                  20 FROM_GFX10;
    "dual_src_blend" [0 1]  21 FROM_GFX11;
    "param" [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31]
                            32 TO_GFX10;
};

/// The rows by number. A number without a name is in no dialect.
const ROWS: [Row; COUNT] = {
    let (mut rows, mut families) = ([("", 0, 0); COUNT], FAMILIES);
    while let [family, rest @ ..] = families {
        let mut index = 0;
        while index < family.len() {
            rows[family[index].1 as usize] = family[index];
            index += 1;
        }
        families = rest;
    }
    rows
};

const WANTED: &str = "an export target such as mrt0, pos0 or param0";
static TARGETS: Names<COUNT> = Names::new(WANTED, &ROWS);

/// The compute-only processors, gfx90a to gfx950 and gfx12.5, cannot export.
#[inline]
const fn can_export(subtarget: &Subtarget) -> bool {
    !subtarget.has(Feature::GFX90A_INSTS) && !subtarget.has(Feature::GFX1250_INSTS)
}

/// Where an export instruction sends its data: the six-bit `TGT` field.
///
/// ```
/// use amdgpu_target::operand::ExportTarget;
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx1030 = Subtarget::new(TargetId::new(Gpu::GFX1030)).unwrap();
/// let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
/// assert_eq!(ExportTarget::parse("param3", &gfx1030).unwrap().bits(), 35);
/// assert!(ExportTarget::parse("param3", &gfx1100).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ExportTarget(u8);

serde_as_bits!(ExportTarget, "an export target from 0 to 63");

impl ExportTarget {
    /// Any value of the field, named or not. `None` above 63.
    #[inline]
    pub const fn from_bits(bits: u8) -> Option<ExportTarget> {
        if (bits as usize) < COUNT { Some(ExportTarget(bits)) } else { None }
    }

    /// The field's value.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The target that some processor calls `name`, such as `mrt0`.
    #[doc(alias = "getTgtId")]
    #[inline]
    pub const fn from_name(name: &str) -> Option<ExportTarget> {
        match TARGETS.find(Word::exact(name), ALL) {
            Some((_, bits, _)) => Some(ExportTarget(bits)),
            None => None,
        }
    }

    /// The assembler's name, if any processor has this target.
    #[doc(alias = "getTgtName")]
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        match self.row() {
            (_, _, 0) => None,
            (name, ..) => Some(name),
        }
    }

    /// Whether the processor can export to this target.
    #[doc(alias = "isSupportedTgtId")]
    #[inline]
    pub const fn is_supported(self, subtarget: &Subtarget) -> bool {
        can_export(subtarget) && Dialect::of(subtarget).is_in(self.row().2)
    }

    /// Reads the name of a target that the processor has.
    ///
    /// # Errors
    ///
    /// The name is unknown, or the processor lacks the target.
    pub const fn parse(text: &str, subtarget: &Subtarget) -> Result<ExportTarget, AsmError> {
        let mut cursor = Cursor::new(text, Case::Exact);
        let target = attempt!(ExportTarget::read(&mut cursor, subtarget));
        cursor.finish(target)
    }

    pub(crate) const fn read(cursor: &mut Cursor, subtarget: &Subtarget) -> Result<Self, AsmError> {
        let dialect = Dialect::of(subtarget);
        if !can_export(subtarget) {
            return Err(dialect.lacks("exports", 0));
        }
        let word = attempt!(cursor.expect_word(WANTED));
        Ok(ExportTarget(attempt!(TARGETS.resolve(word, dialect))))
    }

    /// The name, or `invalid_target_` and the number if the processor lacks this target.
    pub const fn display(self, subtarget: &Subtarget) -> AsmText {
        let mut text = AsmText::EMPTY;
        if self.is_supported(subtarget) {
            text.push(self.row().0);
        } else {
            text.push("invalid_target_");
            text.push_decimal(self.0 as u16);
        }
        text
    }

    #[inline]
    const fn row(self) -> Row {
        ROWS[self.0 as usize % COUNT]
    }
}
