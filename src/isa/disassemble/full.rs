//! An instruction with its operands.

use core::fmt;
use core::iter::FusedIterator;

use super::template::{LITERAL_32, LITERAL_64, Pieces};
use super::value::{OperandValue, Value};
use crate::isa::decode::{Instruction, UnknownWord};
use crate::isa::effects::VgprMsbs;
use crate::isa::opcode::Opcode;
use crate::isa::operands::OperandName;
use crate::isa::register::value::{HIGH, Register};
use crate::isa::rows::piece::{Kind, Piece, Source, code};
use crate::operand::InlineConstant;
use crate::{Feature, RegisterFile, Subtarget, WaveSize};

/// One step of a [`Disassembler`](super::Disassembler)'s walk. It prints as a line of assembly.
///
/// Bytes either are an instruction or are not, so this enum never grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Disassembled<'a> {
    /// An instruction of the processor.
    Instruction(FullInstruction<'a>),
    /// Four bytes that start none, which print as `.long`. The walk goes on after them.
    Unknown(UnknownWord),
}

impl<'a> Disassembled<'a> {
    /// The address of the first byte.
    #[inline]
    pub const fn address(&self) -> u64 {
        match self {
            Disassembled::Instruction(full) => full.instruction.address(),
            Disassembled::Unknown(unknown) => unknown.address(),
        }
    }

    /// The number of bytes, a multiple of four.
    #[inline]
    pub const fn size(&self) -> usize {
        match self {
            Disassembled::Instruction(full) => full.instruction.size(),
            Disassembled::Unknown(_) => 4,
        }
    }

    /// The instruction, if it is one.
    #[inline]
    pub const fn instruction(self) -> Option<FullInstruction<'a>> {
        match self {
            Disassembled::Instruction(full) => Some(full),
            Disassembled::Unknown(_) => None,
        }
    }
}

/// An instruction whose operands are known to be valid codes. It prints as `llvm-mc` does.
///
/// Operands are read from the bytes when asked for, so it is small and cheap to keep.
#[derive(Clone, Copy)]
pub struct FullInstruction<'a> {
    pub(super) instruction: Instruction<'a>,
    pub(in crate::isa) subtarget: &'a Subtarget,
    pub(super) pieces: Pieces,
    /// The first 64 bits. Past a short instruction's end they are whatever follows.
    pub(super) head: u64,
    pub(super) msbs: u8,
}

/// Every processor has the SGPRs below this.
pub(super) const COMMON_SGPRS: u32 = 102;
/// These codes are the same on every processor too.
pub(super) const VCC: u32 = 106;
pub(super) const EXEC: u32 = 126;

impl<'a> FullInstruction<'a> {
    /// Its address, bytes, literal and branch target.
    #[inline]
    pub const fn instruction(&self) -> Instruction<'a> {
        self.instruction
    }

    /// The real opcode. From gfx11 a 16-bit instruction has the one for halves of registers, where
    /// a [`Decoder`](crate::isa::Decoder) may give the one for whole ones.
    #[inline]
    pub const fn opcode(&self) -> Opcode {
        self.instruction.opcode()
    }

    /// The operands that its text shows, in that order.
    ///
    /// So a field at its default is left out, as are `off` and words that are part of the opcode,
    /// such as `offen`. An input that is tied to an output comes once, as the output.
    #[inline]
    pub const fn operands(&self) -> OperandValues<'a> {
        OperandValues(*self)
    }

    /// The operand with this name, even if it is a field at its default. `None` if the instruction
    /// has no bits for it, or if it is an export's source that is off.
    #[inline]
    pub fn operand(&self, name: OperandName) -> Option<OperandValue> {
        let mut pieces = self.pieces;
        loop {
            let piece = pieces.next()?;
            if piece.name == name.0 {
                let bits = self.gather(piece);
                return match &piece.kind {
                    Kind::Source(source) => self.source_operand(piece, source, bits),
                    _ => self.other_operand(piece, bits),
                };
            }
        }
    }

    /// The instruction as it runs while gfx1250 adds these high bits to its VGPRs' numbers. A
    /// [walk](super::Disassembler::instructions) does this by itself.
    ///
    /// Its operands and accesses are then the true registers. Its text stays that of `llvm-mc`, but
    /// `{:#}` adds the true register in a comment, `v0 /*v256*/`, as `llvm-objdump` does.
    #[inline]
    #[must_use]
    pub const fn with_vgpr_msbs(self, msbs: VgprMsbs) -> FullInstruction<'a> {
        FullInstruction { msbs: msbs.bits(), ..self }
    }

    /// The high bits that its VGPRs' numbers have.
    #[inline]
    pub const fn vgpr_msbs(&self) -> VgprMsbs {
        VgprMsbs::from_bits(self.msbs)
    }

    #[inline(always)]
    pub(super) fn gather(&self, piece: &Piece) -> u32 {
        piece.bits.gather(self.instruction.bytes(), self.head)
    }

    /// Whether the piece names a register of the commonest kind.
    #[inline(always)]
    pub(super) fn is_plain(&self, piece: &Piece) -> bool {
        piece.plain.fits(self.head, self.msbs)
    }

    /// The operand of a piece that [is plain](Self::is_plain).
    #[inline(always)]
    fn plain_operand(&self, piece: &'static Piece) -> OperandValue {
        OperandValue {
            piece,
            value: Value::Register(piece.plain.register(self.head)),
            modifiers: 0,
        }
    }

    /// The operand of any piece, unless the text leaves it out.
    #[inline(always)]
    fn shown_operand(&self, piece: &'static Piece) -> Option<OperandValue> {
        let bits = self.gather(piece);
        match &piece.kind {
            Kind::Source(source) => self.source_operand(piece, source, bits),
            _ if bits == piece.hidden => None,
            _ => self.other_operand(piece, bits),
        }
    }

    #[inline(always)]
    fn source_operand(
        &self,
        piece: &'static Piece,
        source: &Source,
        bits: u32,
    ) -> Option<OperandValue> {
        Some(OperandValue { piece, value: self.source(source, bits)?, modifiers: bits as u16 })
    }

    /// The operand of a piece that is no source, whose bits gather to `bits`.
    #[inline(always)]
    fn other_operand(&self, piece: &'static Piece, bits: u32) -> Option<OperandValue> {
        let value = match piece.number(bits) {
            Some(number) => Value::Field(number),
            None if matches!(piece.kind, Kind::Text) => return None,
            None => Value::Literal(self.instruction.literal()?),
        };
        Some(OperandValue { piece, value, modifiers: 0 })
    }

    /// What a source names. `None` for an export's that is off.
    #[inline(always)]
    pub(super) fn source(&self, source: &Source, bits: u32) -> Option<Value> {
        const MODIFIERS: u32 = code::NEG | code::ABS | code::SEXT;
        if bits & (code::VECTOR | code::OR_VCC) != 0 {
            if bits & !(MODIFIERS | 0xff) == code::VECTOR && self.msbs == 0 {
                return Some(Value::Register(vector(bits % 256, source.vector_width)));
            }
            return odd_register(source, bits, self.msbs, self.subtarget).map(Value::Register);
        }
        let code = bits % 256;
        if code < COMMON_SGPRS {
            Some(Value::Register(scalar(source, bits)))
        } else if let Some(constant) = &CONSTANTS[code as usize] {
            Some(*constant)
        } else if code == LITERAL_32
            || code == LITERAL_64 && self.subtarget.has(Feature::LITERALS_64_BIT)
        {
            self.instruction.literal().map(Value::Literal)
        } else {
            named(source, bits, self.subtarget).map(Value::Register)
        }
    }
}

/// The inline constant of each code. Copying a whole value is cheaper than making one.
static CONSTANTS: [Option<Value>; 256] = {
    let (mut table, mut code) = ([None; 256], 0);
    while code < table.len() {
        if let Some(constant) = InlineConstant::from_any_bits(code as u8) {
            table[code] = Some(Value::Constant(constant));
        }
        code += 1;
    }
    table
};

/// The register of a scalar code that is no constant.
#[inline(always)]
fn named(source: &Source, bits: u32, on: &Subtarget) -> Option<Register> {
    match (bits % 256, source.dwords) {
        (VCC, 1) => Some(Register::VCC_LO),
        (VCC, 2) => Some(Register::VCC),
        (EXEC, 1) => Some(Register::EXEC_LO),
        (EXEC, 2) => Some(Register::EXEC),
        (code, dwords) => Register::shown_for(code as u8, dwords, on),
    }
}

#[inline(always)]
fn scalar(source: &Source, bits: u32) -> Register {
    Register {
        file: RegisterFile::Sgpr,
        width: source.dwords,
        first: (bits as u8 & source.aligned) as u16,
    }
}

#[inline(always)]
fn vector(bits: u32, width: u8) -> Register {
    let file = if bits & code::ACCUMULATOR == 0 { RegisterFile::Vgpr } else { RegisterFile::Agpr };
    Register { file, width, first: bits as u8 as u16 }
}

/// An AGPR, a half, a VGPR with high bits from `s_set_vgpr_msb`, or a register in an odd layout.
/// `None` if it is off. It takes the instruction's parts, so that the caller can keep those in registers.
#[inline(never)]
fn odd_register(source: &Source, mut bits: u32, msbs: u8, on: &Subtarget) -> Option<Register> {
    let has = |bits: u32, flags: u32| bits & flags == flags;
    if has(bits, code::OR_VCC | code::MEANS_VCC) {
        let narrow = matches!(on.wave_size(), WaveSize::Wave32);
        return Some(if narrow { Register::VCC_LO } else { Register::VCC });
    } else if !has(bits, code::VECTOR) {
        return named(source, bits, on);
    } else if has(bits, code::EXPORT) && !has(bits, code::ENABLED) {
        return None;
    } else if has(bits, code::EXPORT | code::COMPRESSED) {
        bits = bits >> code::COMPRESSED_NUMBER & 0xff;
    } else if has(bits, code::PACKED_HALF | 0x80) {
        bits ^= 0x80 | code::HIGH;
    }
    let register = vector(bits, if has(bits, code::HIGH) { HIGH } else { source.vector_width });
    let own = (msbs as u32).wrapping_shr(2 * source.msb_field as u32) as u8 % 4;
    Some(register.with_vgpr_msbs(own).unwrap_or(register))
}

impl PartialEq for FullInstruction<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.instruction, self.subtarget, self.msbs)
            == (other.instruction, other.subtarget, other.msbs)
    }
}

impl Eq for FullInstruction<'_> {}

impl fmt::Debug for FullInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{self}` at {:#x}", self.instruction.address())
    }
}

/// An instruction's operands in the order of its text. See [`FullInstruction::operands`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing until they are used"]
pub struct OperandValues<'a>(FullInstruction<'a>);

impl Iterator for OperandValues<'_> {
    type Item = OperandValue;

    #[inline(always)]
    fn next(&mut self) -> Option<OperandValue> {
        loop {
            let piece = self.0.pieces.next()?;
            if self.0.is_plain(piece) {
                return Some(self.0.plain_operand(piece));
            } else if let Some(operand) = self.0.shown_operand(piece) {
                return Some(operand);
            }
        }
    }

    /// With a call of its own, a plain register never takes the shape of any other value.
    #[inline(always)]
    fn fold<T, F: FnMut(T, OperandValue) -> T>(mut self, mut sum: T, mut add: F) -> T {
        while let Some(piece) = self.0.pieces.next() {
            if self.0.is_plain(piece) {
                sum = add(sum, self.0.plain_operand(piece));
            } else if let Some(operand) = self.0.shown_operand(piece) {
                sum = add(sum, operand);
            }
        }
        sum
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.0.pieces.len()))
    }
}

impl FusedIterator for OperandValues<'_> {}
