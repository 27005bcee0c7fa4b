//! The rows of `tables/traits.rs`.

use crate::isa::kinds::encoding::{Encoding, Extension};
use crate::isa::kinds::family::{MatrixKind, NarrowFloat, TemporalHintType};

/// An opcode's small facts. Opcodes with equal facts share a row.
pub(crate) struct Traits {
    /// A union of the constants in [`flag`].
    pub(crate) flags: u32,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) extension: Option<Extension>,
    /// Zero for a pseudo.
    pub(crate) size: u8,
    pub(crate) hint: TemporalHintType,
    pub(crate) narrow_result: Option<NarrowFloat>,
    pub(crate) matrix: Option<MatrixKind>,
    /// How many elements a buffer instruction moves.
    pub(crate) elements: u8,
    /// The same operation as a `bitop3` table, or zero.
    pub(crate) truth_table: u8,
    // The rest are rows of other tables, whose row 0 stands for none.
    /// In `COMPONENTS`: how it can be one side of a fused pair.
    pub(crate) component: u8,
    /// In `BUFFER_FORMS`: the same access in other widths.
    pub(crate) buffer_forms: u8,
    /// In `FORMAT_FORMS`: the same matrix product for other element formats.
    pub(crate) format_forms: u8,
    /// In `COUPLES`: its low and high halves, or its two-address and three-address forms.
    pub(crate) couple: u8,
}

/// The row with nothing set, from which the table states differences.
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

/// A related opcode is stored as a *step*, its number minus this one's, so that a whole family
/// shares one row. This step says that there is no such opcode.
pub(crate) const NONE: i16 = i16::MIN;

/// The bits of [`Traits::flags`]. The method that tests each one says what it means.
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
