//! Registers and instructions, and finding them in machine code.
//!
//! An [`Opcode`] is one of LLVM's: a *pseudo*, which names an instruction on every processor, or
//! a *real* opcode, which is its encoding on some of them. Questions about one kind of instruction
//! are grouped in views, such as [`Opcode::buffer`] and [`Opcode::image`]. A [`Register`] is a
//! plain value.
//!
//! ```
//! use amdgpu_target::isa::{Category, Opcode};
//! use amdgpu_target::{Gpu, Subtarget, TargetId};
//!
//! let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
//! let load = Opcode::from_name("BUFFER_LOAD_DWORDX2_OFFEN").unwrap().real(&gfx1100).unwrap();
//! assert_eq!(load.mnemonic(), Some("buffer_load_b64"));
//! assert_eq!(load.category(), Category::VectorMemory);
//! assert_eq!(load.buffer().unwrap().elements(), 2);
//! assert!(load.image().is_none());
//! ```

/// `$value` of the row at `$index` of `$rows`.
///
/// The values are worked out while the crate compiles, into a column of their own, so a program
/// links only the facts that it asks for. The column's length is a power of two, so that one mask
/// takes the place of a bounds check. As with `table::at`, a debug build checks the index.
macro_rules! field {
    ($rows:ident[$index:expr], |$row:ident| -> $type:ty $value:block) => {{
        static COLUMN: [$type; $rows.len().next_power_of_two()] = {
            let $row = &$rows[0];
            let mut column = [$value; $rows.len().next_power_of_two()];
            let mut index = 1;
            while index < $rows.len() {
                let $row = &$rows[index];
                column[index] = $value;
                index += 1;
            }
            column
        };
        let index = $index as usize;
        debug_assert!(index < $rows.len(), "a table names a row that does not exist");
        COLUMN[index & (COLUMN.len() - 1)]
    }};
}

/// `$value` of an opcode's traits.
macro_rules! fact {
    ($opcode:expr, |$row:ident| -> $type:ty $value:block) => {{
        use $crate::isa::tables::traits::{TRAITS, TRAITS_OF};
        field!(TRAITS[$opcode.row_in(&TRAITS_OF)], |$row| -> $type $value)
    }};
}

/// Methods that each test one flag, for a type with a `has` method.
macro_rules! flag_tests {
    ($($(#[$attribute:meta])* $method:ident = $flag:ident;)*) => {$(
        $(#[$attribute])*
        #[inline]
        pub const fn $method(self) -> bool {
            self.has(flag::$flag)
        }
    )*};
}

mod buffer;
mod decode;
mod disassemble;
mod effects;
#[cfg(feature = "encode")]
mod encode;
mod encoding;
mod image;
mod kinds;
mod lowering;
mod matrix;
mod memory;
mod name;
mod opcode;
mod operands;
mod register;
mod rows;
mod sink;
#[rustfmt::skip]
mod tables;
mod traits;
mod vector;
mod vopd;

pub use buffer::Buffer;
pub use decode::*;
pub use disassemble::*;
#[cfg(feature = "cli")]
pub(crate) use disassemble::{Kept, Readers};
pub use effects::{Counters, Flow, VgprMsbs};
#[cfg(feature = "analysis")]
pub(crate) use encode::Checker;
#[cfg(feature = "encode")]
pub use encode::*;
pub use image::{AddressWidth, Image, ImageDim, ImageOperation};
pub use kinds::category::Category;
pub use kinds::encoding::{Encoding, Extension, ImageEncoding};
pub use kinds::family::{MatrixKind, NarrowFloat, TemporalHintType};
pub use kinds::operand::{OperandKind, ValueType, VopdSide, VopdSlot};
pub use kinds::wait::WaitKind;
pub use lowering::EncodingFamily;
pub use matrix::{Matrix, MatrixFormat};
pub use memory::Memory;
pub use name::OpcodeName;
pub use opcode::Opcode;
pub use operands::{MsbOperands, Operand, OperandName, Operands};
pub use register::{Half, Register, RegisterClass};
pub use vector::VectorAlu;
pub use vopd::{BankError, BankErrorKind, Vopd, VopdComponent, VopdFormat, VopdRegisters};
