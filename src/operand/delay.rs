//! The operand of `s_delay_alu`.
//!
//! The fields and names are those of LLVM's operand page `gfx11_delay`.

use crate::bits::Field;
use crate::constant::or;
use crate::syntax::{AsmError, AsmText, Case, Cursor, FieldList, NamedField, Notation, Repeat};

named_values! {
    /// What a delayed instruction waits for.
    AluDependency {
        /// Nothing.
        NoDep = "NO_DEP",
        /// The previous vector ALU instruction.
        ValuDep1 = "VALU_DEP_1",
        /// The vector ALU instruction two back.
        ValuDep2 = "VALU_DEP_2",
        /// The vector ALU instruction three back.
        ValuDep3 = "VALU_DEP_3",
        /// The vector ALU instruction four back.
        ValuDep4 = "VALU_DEP_4",
        /// The previous transcendental instruction.
        Trans32Dep1 = "TRANS32_DEP_1",
        /// The transcendental instruction two back.
        Trans32Dep2 = "TRANS32_DEP_2",
        /// The transcendental instruction three back.
        Trans32Dep3 = "TRANS32_DEP_3",
        /// One cycle for an FMA's accumulator.
        FmaAccumCycle1 = "FMA_ACCUM_CYCLE_1",
        /// One cycle for a scalar ALU instruction.
        SaluCycle1 = "SALU_CYCLE_1",
        /// Two cycles for a scalar ALU instruction.
        SaluCycle2 = "SALU_CYCLE_2",
        /// Three cycles for a scalar ALU instruction.
        SaluCycle3 = "SALU_CYCLE_3",
    }
}

named_values! {
    /// Which instruction the second dependency of a [`DelayAlu`] delays.
    AluSkip {
        /// The one that the first dependency delays.
        Same = "SAME",
        /// The one after it.
        Next = "NEXT",
        /// The one after one more.
        Skip1 = "SKIP_1",
        /// The one after two more.
        Skip2 = "SKIP_2",
        /// The one after three more.
        Skip3 = "SKIP_3",
        /// The one after four more.
        Skip4 = "SKIP_4",
    }
}

const FIRST: Field = Field::bits(3, 0);
const SKIP: Field = Field::bits(6, 4);
const SECOND: Field = Field::bits(10, 7);
const _: () = assert!(Field::disjoint(&[FIRST, SKIP, SECOND]));

const fn dependency(name: &'static str) -> NamedField {
    let wanted = "a dependency such as VALU_DEP_1 or SALU_CYCLE_1";
    NamedField::symbolic(name, AluDependency::NAMES, wanted, "/* invalid instid value */")
}

const SYNTAX: FieldList<3> = FieldList {
    fields: [
        dependency("instid0"),
        NamedField::symbolic(
            "instskip",
            AluSkip::NAMES,
            "SAME, NEXT or SKIP_1 to SKIP_4",
            "/* invalid instskip value */",
        ),
        dependency("instid1"),
    ],
    notation: Notation::Piped,
    repeat: Repeat::BitwiseOr,
    wanted: "instid0(...), instskip(...) or instid1(...)",
};

/// The immediate of `s_delay_alu`, which is the same on gfx11 and gfx12.
///
/// ```
/// use amdgpu_target::operand::{AluDependency, AluSkip, DelayAlu};
///
/// let delay = DelayAlu::new(AluDependency::ValuDep1, AluSkip::Next, AluDependency::SaluCycle1);
/// assert_eq!(delay.bits(), 0x491);
/// assert_eq!(delay.to_string(), "instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)");
/// assert!(DelayAlu::parse("instid0(VALU_DEP_5)").is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DelayAlu(u16);

impl DelayAlu {
    /// Delays the next instruction for `first`, and the one that `skip` picks for `second`.
    #[inline]
    pub const fn new(first: AluDependency, skip: AluSkip, second: AluDependency) -> DelayAlu {
        DelayAlu::pack([Some(first as u8), Some(skip as u8), Some(second as u8)])
    }

    /// Any immediate. Values without a name, and bits outside the fields, are kept.
    #[inline]
    pub const fn from_bits(bits: u16) -> DelayAlu {
        DelayAlu(bits)
    }

    /// The immediate.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The `instid0` field. `None` for a value without a name.
    #[inline]
    pub const fn first(self) -> Option<AluDependency> {
        AluDependency::from_bits(FIRST.get(self.0 as u32) as u8)
    }

    /// The `instskip` field. `None` for a value without a name.
    #[inline]
    pub const fn skip(self) -> Option<AluSkip> {
        AluSkip::from_bits(SKIP.get(self.0 as u32) as u8)
    }

    /// The `instid1` field. `None` for a value without a name.
    #[inline]
    pub const fn second(self) -> Option<AluDependency> {
        AluDependency::from_bits(SECOND.get(self.0 as u32) as u8)
    }

    /// Reads fields joined by `|`, or a plain number.
    ///
    /// # Errors
    ///
    /// A field or a value has an unknown name, or the number does not fit 16 bits.
    pub const fn parse(text: &str) -> Result<DelayAlu, AsmError> {
        let mut cursor = Cursor::new(text, Case::Exact);
        let delay = attempt!(DelayAlu::read(&mut cursor));
        cursor.finish(delay)
    }

    /// The fields that are not zero, or `0`.
    ///
    /// As in `llvm-mc`, bits above the fields are not shown, and a value without a name is shown
    /// as a comment that cannot be read back.
    pub const fn display(self) -> AsmText {
        let mut text = AsmText::EMPTY;
        self.print(&mut text);
        text
    }

    pub(crate) const fn read(cursor: &mut Cursor) -> Result<DelayAlu, AsmError> {
        if !cursor.at_word() {
            return Ok(DelayAlu(attempt!(cursor.immediate())));
        }
        let maxima = [FIRST.max() as u8, SKIP.max() as u8, SECOND.max() as u8];
        Ok(DelayAlu::pack(attempt!(SYNTAX.read(cursor, maxima))))
    }

    pub(super) const fn print(self, text: &mut AsmText) {
        match [self.if_set(FIRST), self.if_set(SKIP), self.if_set(SECOND)] {
            [None, None, None] => text.push("0"),
            values => SYNTAX.print(text, values),
        }
    }

    #[inline]
    const fn if_set(self, field: Field) -> Option<u8> {
        match field.get(self.0 as u32) {
            0 => None,
            value => Some(value as u8),
        }
    }

    #[inline]
    const fn pack([first, skip, second]: [Option<u8>; 3]) -> DelayAlu {
        let bits = FIRST.set(0, or(first, 0) as u32)
            | SKIP.set(0, or(skip, 0) as u32)
            | SECOND.set(0, or(second, 0) as u32);
        DelayAlu(bits as u16)
    }
}

impl core::fmt::Display for DelayAlu {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.display().fmt(f)
    }
}

impl core::str::FromStr for DelayAlu {
    type Err = AsmError;

    fn from_str(text: &str) -> Result<DelayAlu, AsmError> {
        DelayAlu::parse(text)
    }
}
