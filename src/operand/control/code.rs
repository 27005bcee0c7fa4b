//! A control instruction as machine code.
//!
//! The formats are those of AMD's ISA guides, and the opcodes are what LLVM 22's assembler emits.

use super::op::Other;
use super::{ControlInstruction, ControlOp};
use crate::Subtarget;
use crate::bits::Field;

/// Where the SOPP, SOPK and SOP1 encodings keep these operands, on every generation.
const SIMM16: Field = Field::bits(15, 0);
const SSRC0: Field = Field::bits(7, 0);
const SDST: Field = Field::bits(22, 16);

/// Each format's fixed bits, and its opcode field.
const SOPP: (u32, Field) = (0xbf80_0000, Field::bits(22, 16));
const SOPK: (u32, Field) = (0xb000_0000, Field::bits(27, 23));
const SOP1: (u32, Field) = (0xbe80_0000, Field::bits(15, 8));

/// The opcodes on gfx6 and gfx7, on gfx8 and gfx9, on gfx10, and from gfx11. Where a processor
/// lacks the instruction, its column means nothing.
#[inline]
const fn opcodes(op: ControlOp) -> [u8; 4] {
    match op {
        ControlOp::Waitcnt => [12, 12, 12, 9],
        ControlOp::WaitcntVscnt => [0, 0, 23, 24],
        ControlOp::WaitcntVmcnt => [0, 0, 24, 25],
        ControlOp::WaitcntExpcnt => [0, 0, 25, 26],
        ControlOp::WaitcntLgkmcnt => [0, 0, 26, 27],
        ControlOp::WaitLoadcnt => [64; 4],
        ControlOp::WaitStorecnt => [65; 4],
        ControlOp::WaitSamplecnt => [66; 4],
        ControlOp::WaitBvhcnt => [67; 4],
        ControlOp::WaitExpcnt => [68; 4],
        ControlOp::WaitXcnt => [69; 4],
        ControlOp::WaitDscnt => [70; 4],
        ControlOp::WaitKmcnt => [71; 4],
        ControlOp::WaitLoadcntDscnt => [72; 4],
        ControlOp::WaitStorecntDscnt => [73; 4],
        ControlOp::WaitAsynccnt => [74; 4],
        ControlOp::WaitTensorcnt => [75; 4],
        ControlOp::WaitEvent => [11; 4],
        ControlOp::WaitcntDepctr => [0, 0, 35, 8],
        ControlOp::DelayAlu => [7; 4],
        ControlOp::Sendmsg => [16, 16, 16, 54],
        ControlOp::Sendmsghalt => [17, 17, 17, 55],
        ControlOp::SendmsgRtnB32 => [76; 4],
        ControlOp::SendmsgRtnB64 => [77; 4],
        ControlOp::GetregB32 => [18, 17, 18, 17],
        ControlOp::SetregB32 => [19, 18, 19, 18],
        ControlOp::SetregImm32B32 => [21, 20, 21, 19],
    }
}

/// The field of the immediate.
#[inline]
pub(super) const fn field_of(op: ControlOp) -> Field {
    if matches!(op.other(), Other::Reply | Other::WideReply) { SSRC0 } else { SIMM16 }
}

/// The machine code of one instruction, in the order that it has in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct InstructionBytes {
    bytes: [u8; 8],
    has_literal: bool,
}

impl InstructionBytes {
    /// Four bytes, or eight with a literal.
    #[inline]
    pub const fn as_bytes(&self) -> &[u8] {
        if self.has_literal { &self.bytes } else { self.bytes.split_at(4).0 }
    }
}

impl AsRef<[u8]> for InstructionBytes {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<'a> ControlInstruction<'a> {
    /// The whole instruction, as `llvm-mc` assembles it.
    #[inline]
    pub const fn encode(&self) -> InstructionBytes {
        let opcode =
            opcodes(self.op)[self.subtarget.generation().encodings().control_opcodes as usize];
        let (fixed, field) = match self.op.other() {
            Other::None => SOPP,
            Other::Reply | Other::WideReply => SOP1,
            _ => SOPK,
        };
        let word = field_of(self.op).set(field.set(fixed, opcode as u32), self.immediate() as u32);
        let (words, has_literal) = match (self.register(), self.literal()) {
            (Some(register), _) => (SDST.set(word, register as u32) as u64, false),
            (_, Some(literal)) => ((literal as u64) << 32 | word as u64, true),
            _ => (word as u64, false),
        };
        InstructionBytes { bytes: words.to_le_bytes(), has_literal }
    }

    /// Reads the operands from the machine code of an instruction that is known to be `op`.
    ///
    /// `None` if `code` is too short, or the processor lacks the instruction or its register.
    pub const fn decode(op: ControlOp, code: &[u8], subtarget: &'a Subtarget) -> Option<Self> {
        let Some((word, rest)) = code.split_first_chunk() else { return None };
        let word = u32::from_le_bytes(*word);
        let Ok(bare) = ControlInstruction::new(op, field_of(op).get(word) as u16, subtarget) else {
            return None;
        };
        match (op.other(), rest.first_chunk()) {
            (Other::None, _) => Some(bare),
            (Other::Literal, Some(literal)) => bare.with_literal(u32::from_le_bytes(*literal)),
            _ => bare.with_register(SDST.get(word) as u8),
        }
    }
}
