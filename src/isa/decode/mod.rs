//! Finds instructions in machine code.
//!
//! # A worked example
//!
//! On gfx900, the bytes `ff 04 02 02 00 00 20 41` are `v_add_f32_e32 v1, 0x41200000, v2`. Read as a
//! little-endian number, the first word is `0x020204ff`:
//!
//! ```text
//!  31  30    25  24      17  16       9  8         0
//! +---+--------+-----------+-----------+-------------+
//! | 0 | 000001 | 0000 0001 | 0000 0010 | 0 1111 1111 |
//! +---+--------+-----------+-----------+-------------+
//! prefix opcode  destination  second      first source: 255
//!         field      v1     source: v2    asks for a literal
//! ```
//!
//! 1. Each generation has a *sheet*, generated from LLVM into `sheets/`. It lists the generation's
//!    encodings, each with the *prefix* that its first word starts with. The top nine bits index
//!    a table of them, which says that this is VOP2, whose opcode field is bits 30 to 25.
//! 2. The encoding and that field's value, 1, choose a *slot*: a short list of *rows*. This one
//!    has three, for `v_add_f32` alone, with an SDWA word, and with a DPP word.
//! 3. A row is one of LLVM's opcodes and a *form*: the bits that must be fixed, the length, the
//!    fields that are sources, and the processors that have it. Processors with the same
//!    instructions are one *variant* of the sheet, so that a form needs only a bit for each.
//! 4. The first row whose form fits is the instruction. Here that is the plain one, as the other
//!    two need 249 or 250 in the first source. The 255 there adds a word, so the length is 8.
//!
//! `form.rs` and `sheet.rs` have the types of those tables, `pack.rs` lays a sheet out while the
//! crate compiles, `search.rs` does the four steps, and `decoder.rs` is the public face.

mod decoder;
mod error;
mod form;
mod instruction;
mod pack;
#[cfg(feature = "cli")]
mod repeat;
mod reserved;
mod search;
mod sheet;
#[rustfmt::skip]
mod sheets;
mod wait;

pub use decoder::{Decoder, Instructions};
pub use error::{DecodeError, DecodeErrorKind};
pub use instruction::{Decoded, Instruction, Literal, UnknownWord};
#[cfg(feature = "cli")]
pub(super) use repeat::Found;
pub use wait::Wait;
