//! Questions about matrix instructions.

use super::kinds::family::MatrixKind;
use super::opcode::Opcode;
use super::rows::traits::flag;
use super::tables::traits::{COUPLES, FORMAT_FORMS};
use crate::table::at;

/// A matrix multiply-accumulate. See [`Opcode::matrix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Matrix {
    opcode: Opcode,
    kind: MatrixKind,
}

/// The elements of one input of an `f8f6f4` instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MatrixFormat {
    /// 4 exponent bits and 3 mantissa bits.
    Fp8,
    /// 5 and 2.
    Bf8,
    /// 2 and 3.
    Fp6,
    /// 3 and 2.
    Bf6,
    /// 2 and 1.
    Fp4,
}

impl MatrixFormat {
    /// The format that MFMA's `cbsz` or `blgp`, or WMMA's `matrix_a_fmt` or `matrix_b_fmt`, selects.
    pub const fn from_bits(code: u8) -> Option<MatrixFormat> {
        use MatrixFormat::*;
        if code < 5 { Some([Fp8, Bf8, Fp6, Bf6, Fp4][code as usize]) } else { None }
    }

    /// The value that selects it.
    pub const fn bits(self) -> u8 {
        self as u8
    }

    /// The bits in an element.
    #[inline]
    pub const fn bit_width(self) -> u8 {
        [8, 6, 4][self.width_rank()]
    }

    /// 0 for the widest elements, and 2 for the narrowest.
    #[inline(always)]
    const fn width_rank(self) -> usize {
        // The formats are declared from the widest, two to a width.
        self as usize / 2
    }

    /// The registers that hold an MFMA input, 32 elements to a lane.
    #[doc(alias = "mfmaScaleF8F6F4FormatToNumRegs")]
    #[inline]
    pub const fn mfma_registers(self) -> u8 {
        self.bit_width()
    }

    /// The registers that hold a WMMA input, 64 elements to a lane.
    #[doc(alias = "wmmaScaleF8F6F4FormatToNumRegs")]
    #[inline]
    pub const fn wmma_registers(self) -> u8 {
        [16, 12, 8][self.width_rank()]
    }
}

impl Opcode {
    /// Its facts as a matrix instruction, if it is one.
    ///
    /// ```
    /// use amdgpu_target::isa::{MatrixKind, Opcode};
    ///
    /// let view = |name| Opcode::from_name(name).unwrap().matrix();
    /// let mfma = view("V_MFMA_F64_4X4X4F64_gfx90a_vcd").unwrap();
    /// assert!(mfma.kind() == MatrixKind::Mfma && mfma.is_dgemm());
    /// assert!(view("V_ACCVGPR_READ_B32_e64").is_none());
    /// ```
    #[inline]
    pub const fn matrix(self) -> Option<Matrix> {
        Some(Matrix {
            opcode: self,
            kind: some!(fact!(self, |row| -> Option<MatrixKind> { row.matrix })),
        })
    }
}

impl Matrix {
    #[inline(always)]
    const fn has(self, flag: u32) -> bool {
        self.opcode.has(flag)
    }

    /// Its family.
    #[inline]
    pub const fn kind(self) -> MatrixKind {
        self.kind
    }

    flag_tests! {
        /// Whether it is a double-precision MFMA.
        #[doc(alias = "getMAIIsDGEMM")]
        is_dgemm = DGEMM;
        /// Whether it runs on the XDL unit, which has hazards of its own. This is the answer for
        /// gfx942 and gfx950, and for gfx1250's WMMA.
        #[doc(alias = "getMAIIsGFX940XDL", alias = "getWMMAIsXDL")]
        is_xdl = XDL;
    }

    /// The form of an `f8f6f4` instruction whose registers fit inputs of these formats.
    #[doc(alias = "getMFMA_F8F6F4_WithFormatArgs", alias = "getWMMA_F8F6F4_WithFormatArgs")]
    #[inline]
    pub const fn with_formats(self, a: MatrixFormat, b: MatrixFormat) -> Option<Opcode> {
        let forms =
            at(&FORMAT_FORMS, fact!(self.opcode, |row| -> u8 { row.format_forms }) as usize);
        self.opcode.relative(forms[3 * a.width_rank() + b.width_rank()])
    }

    /// For a WMMA pseudo with a destination of its own: the one that overwrites its accumulator.
    #[doc(alias = "mapWMMA3AddrTo2AddrOpcode")]
    #[inline]
    pub const fn to_two_address(self) -> Option<Opcode> {
        self.opcode.relative(fact!(self.opcode, |row| -> i16 { COUPLES[row.couple as usize][0] }))
    }

    /// For a WMMA that overwrites its accumulator: the pseudo with a destination of its own.
    /// Both have the same real opcode.
    #[doc(alias = "mapWMMA2AddrTo3AddrOpcode")]
    #[inline]
    pub const fn to_three_address(self) -> Option<Opcode> {
        let pseudo = some!(self.opcode.pseudo());
        pseudo.relative(fact!(pseudo, |row| -> i16 { COUPLES[row.couple as usize][1] }))
    }
}
