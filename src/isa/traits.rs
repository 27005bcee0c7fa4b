//! The row of small facts that the views read. Opcodes with equal facts share a row.

use super::{Encoding, Extension, MatrixKind, NarrowFloat, Opcode, TemporalHintType};

pub(crate) struct Traits {
    pub(crate) flags: u32,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) extension: Option<Extension>,
    /// Zero for a pseudo.
    pub(crate) size: u8,
    pub(crate) hint: TemporalHintType,
    pub(crate) narrow_result: Option<NarrowFloat>,
    pub(crate) matrix: Option<MatrixKind>,
    pub(crate) elements: u8,
    pub(crate) truth_table: u8,
    // Rows in other tables, whose row 0 stands for none.
    pub(crate) component: u8,
    pub(crate) buffer_forms: u8,
    pub(crate) format_forms: u8,
    pub(crate) couple: u8,
}

pub(crate) const PLAIN: Traits = Traits {
    flags: 0,
    encoding: None,
    extension: None,
    size: 0,
    hint: TemporalHintType::Load,
    narrow_result: None,
    matrix: None,
    elements: 0,
    truth_table: 0,
    component: 0,
    buffer_forms: 0,
    format_forms: 0,
    couple: 0,
};

/// In place of a step from one opcode to another: there is no such opcode.
pub(crate) const NONE: i16 = i16::MIN;

pub(crate) mod flag {
    bit_constants!(u32:
        VECTOR MEMORY BUFFER LOAD STORE ATOMIC GENERIC_ATOMIC
        SINGLE TRANSCENDENTAL TRUE16 MAC PERMLANE16 FROM_F8 COMPARE_DPP64 ASSEMBLER_ONLY
        DPMACC DPALU32 PACKED_F32
        SCALAR_BUFFER ASYNC_STORE TENSOR_STORE SCALE_OFFSET
        TYPED VADDR SRSRC SOFFSET INVALIDATE TFE
        DGEMM XDL
    );
}

impl Opcode {
    #[inline(always)]
    pub(super) const fn has(self, flag: u32) -> bool {
        fact!(self, |row| -> u32 { row.flags }) & flag != 0
    }

    /// The opcode `step` places from this one.
    #[inline(always)]
    pub(super) const fn relative(self, step: i16) -> Option<Opcode> {
        if step == NONE {
            None
        } else {
            Some(Opcode::from_index(self.index().wrapping_add_signed(step)))
        }
    }
}
