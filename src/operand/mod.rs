//! Every immediate operand but the wait counters, each as a value, a codec and assembler text.
//!
//! | Operand | Type |
//! |---|---|
//! | `s_waitcnt_depctr`, `s_wait_alu` | [`Depctr`] |
//! | `s_delay_alu` | [`DelayAlu`] |
//! | `sendmsg(...)` | [`Sendmsg`], [`Message`] |
//! | `hwreg(...)` | [`Hwreg`] |
//! | The target of an export | [`ExportTarget`] |
//! | The format of a typed buffer instruction | [`BufferFormat`] |
//! | Inline constants and literals | [`InlineConstant`], [`ConstantType`] |
//! | Scalar memory and flat offsets | [`SmemOffsets`], [`Subtarget::flat_offset_bit_width`] |
//!
//! [`ControlInstruction`] reads, prints and encodes a whole instruction with a wait or one of the
//! first four. [`PortableWait`] chooses the wait instructions for a processor, and [`statements`]
//! finds the instructions in an assembly file.
//!
//! Text is read and printed as `llvm-mc` does, except that symbols and arithmetic are refused, and
//! so is a value that `llvm-mc` would cut to fit its field.
//!
//! [`Subtarget::flat_offset_bit_width`]: crate::Subtarget::flat_offset_bit_width

#[macro_use]
mod macros;

mod control;
mod delay;
mod depctr;
pub(crate) mod dialect;
mod export;
mod format;
mod hwreg;
mod literal;
mod message;
mod names;
mod offset;
mod sendmsg;
mod source;

pub use control::{ControlInstruction, ControlOp, InFlight, InstructionBytes, PortableWait};
pub use delay::{AluDependency, AluSkip, DelayAlu};
pub use depctr::{Depctr, DepctrField};
pub use export::ExportTarget;
pub use format::{BufferComponents, BufferFormat, DataFormat, NumberFormat};
pub use hwreg::Hwreg;
pub use literal::{ConstantType, InlineConstant};
pub use message::Message;
pub use offset::{SmemBase, SmemOffsets};
pub use sendmsg::Sendmsg;
pub use source::{Statement, Statements, statements};
