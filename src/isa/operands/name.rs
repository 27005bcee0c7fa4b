//! LLVM's names for operands.

use crate::by_name::shown_by_name;
use crate::isa::rows::signature::UNNAMED;
use crate::isa::tables::operand_names::{self as numbers, SPELLINGS};
use crate::table::{at, same};

/// LLVM's name for an operand, such as `src0` or `dmask`.
///
/// The common ones are constants, and [`from_name`](Self::from_name) gives any other. Like the
/// names of opcodes, those others can change between releases of LLVM.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "OpName")]
pub struct OperandName(pub(in crate::isa) u8);

macro_rules! constants {
    ($($name:ident $about:literal,)*) => {$(
        #[doc = $about]
        pub const $name: OperandName = OperandName(numbers::$name);
    )*};
}

impl OperandName {
    constants! {
        VDST "The vector destination.",
        SDST "The scalar destination.",
        SRC0 "The first source.",
        SRC1 "The second source.",
        SRC2 "The third source.",
        SRC0_MODIFIERS "The first source's negation, absolute value and half.",
        SRC1_MODIFIERS "The same for the second source.",
        SRC2_MODIFIERS "The same for the third source.",
        CLAMP "Whether the result is clamped.",
        OMOD "The result's multiplier.",
        OP_SEL "The halves that are read and written.",
        SIMM16 "A scalar instruction's 16-bit immediate.",
        IMM "The constant of `v_fmaak_f32` and its kin.",
        VADDR "An address in VGPRs.",
        SADDR "An address in SGPRs.",
        ADDR "An LDS address.",
        SBASE "A scalar access's base or resource.",
        SRSRC "A buffer's resource, or an image's before gfx12.",
        SOFFSET "An offset in an SGPR.",
        OFFSET "An offset in the instruction.",
        VDATA "A vector access's data.",
        SDATA "A scalar store's data.",
        DATA0 "An LDS access's first data.",
        DATA1 "An LDS access's second data.",
        CPOL "The cache policy.",
        DMASK "An image access's channels.",
        DIM "An image's dimension.",
        GDS "Whether a data share access goes to the global one.",
        OP_SEL_HI "The halves that a packed instruction's high result reads.",
        DST_SEL "The byte or half that an SDWA instruction writes.",
        DST_UNUSED "What it does with the rest of its destination.",
        SRC0_SEL "The byte or half of its first source.",
        SRC1_SEL "The same for its second source.",
        DPP_CTRL "The lane that a DPP instruction reads.",
        CBSZ "An MFMA instruction's broadcast size, or its first input's format.",
        BLGP "Its lane group pattern, or its second input's format.",
        TGT "An export's target.",
    }

    /// Every name, in alphabetical order.
    pub fn all() -> impl ExactSizeIterator<Item = OperandName> + Clone {
        (0..SPELLINGS.len() as u8).map(OperandName)
    }

    /// The name with exactly this spelling.
    pub const fn from_name(name: &str) -> Option<OperandName> {
        let mut index = 0;
        while index < SPELLINGS.len() {
            if same(SPELLINGS[index].as_bytes(), name.as_bytes()) {
                return Some(OperandName(index as u8));
            }
            index += 1;
        }
        None
    }

    /// Its spelling.
    #[inline]
    pub const fn name(self) -> &'static str {
        let spelling: &&str = at(&SPELLINGS, self.0 as usize);
        spelling
    }

    /// `==` for `const`.
    #[inline]
    pub const fn is(self, other: OperandName) -> bool {
        self.0 == other.0
    }

    #[inline(always)]
    pub(in crate::isa) const fn numbered(number: u8) -> Option<OperandName> {
        if number == UNNAMED { None } else { Some(OperandName(number)) }
    }
}

shown_by_name!(OperandName);
