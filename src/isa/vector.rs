//! Questions about vector ALU instructions.

use super::kinds::family::NarrowFloat;
use super::opcode::Opcode;
use super::rows::traits::flag;
use crate::{Feature, Subtarget};

/// An instruction of the vector ALU, matrix instructions included. See [`Opcode::vector_alu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct VectorAlu(Opcode);

impl Opcode {
    /// Its facts as a vector ALU instruction, if it is one.
    ///
    /// ```
    /// use amdgpu_target::isa::Opcode;
    ///
    /// let view = |name| Opcode::from_name(name).unwrap().vector_alu();
    /// assert!(view("V_RCP_F32_e32").unwrap().is_transcendental());
    /// assert!(view("S_ADD_U32").is_none());
    /// ```
    #[inline]
    pub const fn vector_alu(self) -> Option<VectorAlu> {
        if self.has(flag::VECTOR) { Some(VectorAlu(self)) } else { None }
    }

    /// Whether, with DPP, it would run on the double-precision ALU, which allows only the
    /// `row_newbcast` control (`row_share` on gfx1250).
    #[doc(alias = "isDPALU_DPP")]
    #[inline]
    pub const fn uses_dp_alu_dpp(self, subtarget: &Subtarget) -> bool {
        if !subtarget.has(Feature::DPP_64BIT) {
            false
        } else if self.has(flag::DPALU32) {
            subtarget.has(Feature::GFX1250_INSTS)
        } else {
            self.has_64_bit_vgpr_operand(subtarget)
        }
    }
}

impl VectorAlu {
    #[inline(always)]
    const fn has(self, flag: u32) -> bool {
        self.0.has(flag)
    }

    flag_tests! {
        /// Whether it has just one of a 32-bit and a 64-bit form, and so prints with no `_e32` or
        /// `_e64`.
        #[doc(alias = "getVOP1IsSingle", alias = "getVOP2IsSingle", alias = "getVOP3IsSingle")]
        has_one_encoding = SINGLE;
        /// Whether it runs on the transcendental unit.
        is_transcendental = TRANSCENDENTAL;
        /// Whether it is a 16-bit instruction of gfx11 or later, whose encoding can name half a
        /// VGPR. LLVM's `fake16` forms count.
        #[doc(alias = "isTrue16Inst")]
        is_true16 = TRUE16;
        /// Whether it is the VOP3 form of a multiply-add whose third source is its destination.
        #[doc(alias = "isMAC")]
        is_vop3_mac = MAC;
        /// Whether it is `v_permlane16` or `v_permlanex16`, in the plain or `_var` form.
        #[doc(alias = "isPermlane16")]
        is_permlane16 = PERMLANE16;
        /// Whether it is gfx12's VOP3 conversion from FP8 or BF8 to single precision.
        #[doc(alias = "isCvt_F32_Fp8_Bf8_e64")]
        is_vop3_conversion_from_f8 = FROM_F8;
        /// Whether it is a comparison in the VOP3 format with DPP.
        #[doc(alias = "isVOPC64DPP")]
        is_vop3_compare_with_dpp = COMPARE_DPP64;
        /// Whether it is a comparison that exists only to spell `vcc` or `vcc_lo` in assembly.
        #[doc(alias = "isVOPCAsmOnly")]
        is_assembler_only_compare = ASSEMBLER_ONLY;
        /// Whether it runs on the double-precision multiply-accumulate unit.
        #[doc(alias = "isDPMACCInstruction")]
        is_dpmacc = DPMACC;
        /// Whether it is one of the 32-bit multiplies that gfx1250 runs on the double-precision
        /// ALU. Of the real opcodes, only that processor's DPP forms count.
        #[doc(alias = "isDPALU_DPP32BitOpc")]
        is_32_bit_on_dp_alu = DPALU32;
        /// Whether it adds or multiplies pairs of single-precision floats.
        #[doc(alias = "isPackedFP32Inst")]
        is_packed_f32 = PACKED_F32;
    }

    /// The size of the selectable part of its destination that it writes, if that is a byte or less.
    #[doc(alias = "getFPDstSelType")]
    #[inline]
    pub const fn narrow_result(self) -> Option<NarrowFloat> {
        fact!(self.0, |row| -> Option<NarrowFloat> { row.narrow_result })
    }

    /// The `bitop3` truth table that computes the same as this VOP2 and, or, xor or xnor.
    #[doc(alias = "getBitOp2")]
    #[inline]
    pub const fn truth_table(self) -> Option<u8> {
        match fact!(self.0, |row| -> u8 { row.truth_table }) {
            0 => None,
            table => Some(table),
        }
    }
}
