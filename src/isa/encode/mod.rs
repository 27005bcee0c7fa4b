//! Makes machine code from values or from text.
//!
//! # A worked example
//!
//! On gfx900, `v_add_f32 v1, -v2, s2` goes this way:
//!
//! 1. The mnemonic names a *form*: its *layouts* on this processor, in the order in which
//!    `llvm-mc` tries them. Here those are `_e32`, `_e64`, `_sdwa` and `_dpp`.
//! 2. A layout is the instruction's fixed bits, and a *slot* for each operand and modifier. A slot
//!    says which *sorts* of argument it refuses, and where the bits go.
//! 3. Each *argument* knows its own sorts and its code. `-v2` is a negated VGPR, which the second
//!    slot of `_e32` refuses. All three fit `_e64`.
//! 4. What no one slot can see is checked last: here, that only one scalar takes the constant bus.
//!
//! `sketch.rs` takes these steps for the commonest arguments, and `draft.rs` for all others.
//!
//! The slots are generated, by trying an argument of each sort on LLVM's assembler. The rules that
//! tie several operands together are written by hand, in `rules.rs` and `bus.rs`.

/// `?` in a `const fn`, from an error about text to one about an instruction.
macro_rules! written {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err($crate::isa::encode::error::EncodeError::in_text(error)),
        }
    };
}

mod arg;
mod bus;
#[cfg(feature = "analysis")]
mod checker;
mod constant;
mod draft;
mod encoder;
mod error;
mod fixed;
mod form;
mod layout;
mod message;
mod modifier;
mod names;
mod owned;
mod port;
mod reverse;
mod rules;
mod sketch;
mod text;

pub use arg::Arg;
#[cfg(feature = "analysis")]
pub(crate) use checker::Checker;
pub use encoder::Encoder;
pub use error::{EncodeError, EncodeErrorKind};
pub use fixed::FixedForm;
pub use form::Form;
pub use modifier::Modifier;
pub use owned::OwnedInstruction;
pub use text::{Evaluation, Expression, Parsed, Pending, PendingKind};
