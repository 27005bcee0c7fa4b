//! What the decoder finds.

use core::fmt;

use super::form::{Form, Role};
use crate::isa::kinds::wait::WaitKind;
use crate::isa::opcode::Opcode;

/// One step of a walk over machine code.
///
/// Bytes either are an instruction or are not, so this enum never grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Decoded<'a> {
    /// An instruction of the processor.
    Instruction(Instruction<'a>),
    /// Four bytes that start none. The walk goes on after them.
    Unknown(UnknownWord),
}

impl<'a> Decoded<'a> {
    /// The address of the first byte.
    #[inline]
    pub const fn address(&self) -> u64 {
        match self {
            Decoded::Instruction(instruction) => instruction.address,
            Decoded::Unknown(unknown) => unknown.address,
        }
    }

    /// The number of bytes, a multiple of four.
    #[inline]
    pub const fn size(&self) -> usize {
        match self {
            Decoded::Instruction(instruction) => instruction.size(),
            Decoded::Unknown(_) => 4,
        }
    }

    /// The instruction, if it is one.
    #[inline]
    pub const fn instruction(self) -> Option<Instruction<'a>> {
        match self {
            Decoded::Instruction(instruction) => Some(instruction),
            Decoded::Unknown(_) => None,
        }
    }
}

/// A word that starts no instruction of the processor: data, or code for another one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct UnknownWord {
    pub(super) address: u64,
    pub(super) value: u32,
}

impl UnknownWord {
    #[cfg(feature = "encode")]
    pub(in crate::isa) const fn new(address: u64, value: u32) -> UnknownWord {
        UnknownWord { address, value }
    }

    /// The word's address.
    pub const fn address(&self) -> u64 {
        self.address
    }

    /// The four bytes as a little-endian number.
    pub const fn value(&self) -> u32 {
        self.value
    }
}

/// The constant at the end of an instruction, as it is stored.
///
/// How a 32-bit literal widens or narrows depends on the operand that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Literal {
    /// One word.
    Bits32(u32),
    /// Two words, from gfx12.5.
    Bits64(u64),
}

impl Literal {
    /// The stored bits, widened with zeros.
    pub const fn bits(self) -> u64 {
        match self {
            Literal::Bits32(bits) => bits as u64,
            Literal::Bits64(bits) => bits,
        }
    }
}

/// An instruction in machine code, from a [`Decoder`](super::Decoder).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Instruction<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) address: u64,
    pub(super) opcode: Opcode,
    pub(super) form: &'static Form,
}

impl<'a> Instruction<'a> {
    /// The address of the first byte.
    #[inline]
    pub const fn address(&self) -> u64 {
        self.address
    }

    /// The number of bytes, with any DPP or SDWA word, image addresses and literal: 4 to 20.
    #[inline]
    pub const fn size(&self) -> usize {
        self.bytes.len()
    }

    /// All of its bytes.
    #[inline]
    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The real opcode, as LLVM's disassembler chooses it. See [`Decoder`](super::Decoder) for
    /// where the bytes cannot settle that.
    #[inline]
    pub const fn opcode(&self) -> Opcode {
        self.opcode
    }

    /// The first word that `llvm-objdump` prints, such as `v_add_f32_e32`.
    #[inline]
    pub const fn mnemonic(&self) -> &'static str {
        match self.opcode.mnemonic() {
            Some(mnemonic) => mnemonic,
            None => "", // Only pseudo opcodes lack one, and they have no encoding.
        }
    }

    /// The literal that a source names, or the constant of `v_fmaak_f32`, `s_setreg_imm32_b32`
    /// and the like. An instruction has at most one, which all of its operands share.
    #[inline]
    pub const fn literal(&self) -> Option<Literal> {
        let (_, rest) = some!(self.bytes.split_at_checked(self.form.literal_place as usize));
        Some(match rest.first_chunk() {
            Some(bytes) => Literal::Bits64(u64::from_le_bytes(*bytes)),
            None => Literal::Bits32(u32::from_le_bytes(*some!(rest.first_chunk()))),
        })
    }

    /// The 16-bit immediate of a SOPP or SOPK instruction that has one: a wait's counts, a
    /// branch's offset, a message, a hardware register or a small constant.
    #[doc(alias = "simm16")]
    #[inline]
    pub const fn immediate(&self) -> Option<u16> {
        match self.bytes.first_chunk() {
            Some(bytes) if self.form.has_immediate() => Some(u16::from_le_bytes(*bytes)),
            _ => None,
        }
    }

    /// Where a branch or `s_call_b64` goes. The address wraps as the program counter does.
    ///
    /// A jump through a source operand (`s_setpc_b64`, `s_swappc_b64`, `s_add_pc_i64`) has none.
    #[doc(alias = "evaluateBranch")]
    #[inline]
    pub const fn branch_target(&self) -> Option<u64> {
        match (self.form.role, self.immediate()) {
            (Role::Branch, Some(words)) => {
                Some(self.address.wrapping_add_signed(4 + 4 * words as i16 as i64))
            }
            _ => None,
        }
    }

    /// Which wait for counters this is, if it is one.
    ///
    /// `s_waitcnt_depctr`, `s_wait_alu` and `s_wait_event` are not: they wait for other things.
    #[inline]
    pub const fn wait_kind(&self) -> Option<WaitKind> {
        match self.form.role {
            Role::Wait(kind) => Some(kind),
            _ => None,
        }
    }
}

impl fmt::Debug for Instruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {:#x} (", self.opcode.name(), self.address)?;
        self.bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
        f.write_str(")")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Instruction<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} at {=u64:#x} ({=[u8]:02x})", self.opcode, self.address, self.bytes);
    }
}
