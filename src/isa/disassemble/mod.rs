//! Decodes operands, and prints instructions.
//!
//! # A worked example
//!
//! On gfx900 the decoder finds that the words `0xd1010001 0x20000502` are `v_add_f32_e64`. That
//! opcode has a *template* in `tables/syntax.rs`: a list of *pieces*, one for each operand in the
//! order of the text. A piece has the fixed text before the operand, the *runs* of bits that make
//! up its value, and what kind of value that is.
//!
//! ```text
//!  before  name   runs (from, width -> to)               value        text
//!  " "     vdst   0,8 -> 0; always a VGPR                0x101        v1
//!  ", "    src0   32,9 -> 0; 61 -> neg; 8 -> abs         0x102, neg   -v2
//!  ", "    src1   41,9 -> 0; 62 -> neg; 9 -> abs         2            s2
//!  ""      clamp  15,1 -> 0                              0            hidden at 0
//!  ""      omod   59,2 -> 0                              0            hidden at 0
//! ```
//!
//! Reading the operands and printing them are both one pass over the pieces. Most operands are
//! *plain* registers, as `vdst` is here, which `rows/plain.rs` finds by one test of the code.
//!
//! A template also has *checks*: for each operand that LLVM can refuse and the decoder has not, the set of
//! values that it does. A check's *screen* passes most operands by nine bits of the code, with no
//! need to gather them.
//!
//! All of that is generated, by watching LLVM's encoder, printer and disassembler while one operand
//! changes. A modifier is a flag, a number, a choice or a list, whose name and values are a row of
//! `rows/modifier.rs`. The encoder reads the same rows.

mod access;
mod constant;
mod disassembler;
mod full;
mod immediate;
mod modifier;
mod parts;
mod print;
#[cfg(feature = "cli")]
mod repeat;
#[cfg(feature = "analysis")]
mod simple;
mod template;
mod value;

pub use access::{Access, AccessKind, Accesses};
pub use disassembler::{Disassembler, Disassembly};
pub use full::{Disassembled, FullInstruction, OperandValues};
#[cfg(feature = "cli")]
pub(crate) use repeat::{Kept, Readers};
pub use value::{OperandValue, Value};
