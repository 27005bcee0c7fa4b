//! Reads an instruction's registers, and asks the encoder whether it is well formed.
//!
//! That is a third of the verifier's work, and about half of a library's instructions repeat an
//! earlier one bit for bit. So the answers are remembered, from one function to the next.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::place::Place;
use crate::Subtarget;
use crate::isa::{
    AccessKind, Checker, EncodeError, Encoder, FullInstruction, OperandName, Register,
};

/// One use of a register by one instruction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    pub(super) place: Place,
    pub(super) register: Register,
    pub(super) kind: AccessKind,
    /// `None` if the instruction does not name it.
    pub(super) operand: Option<OperandName>,
}

impl Touch {
    const BLANK: Touch = Touch {
        place: Place::NOWHERE,
        register: Register::NULL,
        kind: AccessKind::Read,
        operand: None,
    };

    #[inline]
    pub(super) fn reads(&self) -> bool {
        self.kind == AccessKind::Read
    }

    #[inline]
    pub(super) fn writes(&self) -> bool {
        self.kind == AccessKind::Write
    }

    #[inline]
    pub(super) fn is(&self, operand: OperandName) -> bool {
        self.operand == Some(operand)
    }
}

/// An instruction with more uses of registers than this is read anew each time.
const REMEMBERED: usize = 6;

/// A well-formed instruction that was read before.
#[derive(Clone, Copy)]
struct Known {
    code: u64,
    /// The reader's `turn` when it was read. No turn is 0.
    turn: u64,
    count: u8,
    touches: [Touch; REMEMBERED],
}

pub(crate) struct Reader {
    subtarget: Option<Subtarget>,
    /// Counts the changes of `subtarget`, so that one forgets all of `known` at no cost.
    turn: u64,
    checker: Option<Box<Checker>>,
    /// Its length is a power of two.
    known: Vec<Known>,
}

impl Reader {
    /// With room in proportion to this many bytes of code, and at most about a megabyte.
    pub(crate) fn new(code_size: usize) -> Reader {
        let blank = Known { code: 0, turn: 0, count: 0, touches: [Touch::BLANK; _] };
        let known = vec![blank; (code_size / 16).clamp(16, 8192).next_power_of_two()];
        Reader { subtarget: None, turn: 0, checker: None, known }
    }

    /// The instructions that follow are for `subtarget`.
    pub(super) fn turn_to(&mut self, subtarget: &Subtarget) {
        if self.subtarget.replace(*subtarget) != Some(*subtarget) {
            self.turn += 1;
            self.checker = Encoder::new(subtarget).map(|it| Box::new(Checker::new(it)));
        }
    }

    /// Adds the instruction's uses of registers to `touches`, also if the encoder refuses it.
    #[inline]
    pub(super) fn read(
        &mut self,
        instruction: &FullInstruction,
        touches: &mut Vec<Touch>,
    ) -> Result<(), EncodeError> {
        let (start, last) = (touches.len(), self.known.len() - 1);
        // Fibonacci hashing, in which every bit of the code has a say in the top ones.
        let slot = |code: u64| (code.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 51) as usize & last;
        let known = key(instruction).map(|code| (code, &mut self.known[slot(code)]));
        if let Some((code, known)) = &known
            && (known.code, known.turn) == (*code, self.turn)
        {
            // A copy of a fixed length needs no call.
            touches.extend_from_slice(&known.touches);
            touches.truncate(start + usize::from(known.count));
            return Ok(());
        }
        instruction.for_each_access(|access| {
            let (register, kind, operand) = (access.register(), access.kind(), access.operand());
            touches.push(Touch { place: Place::of(register), register, kind, operand });
        });
        self.checker.as_mut().map_or(Ok(()), |checker| checker.check(instruction))?;
        let own = &touches[start..];
        if let Some((code, known)) = known.filter(|_| own.len() <= REMEMBERED) {
            (known.code, known.turn, known.count) = (code, self.turn, own.len() as u8);
            known.touches[..own.len()].copy_from_slice(own);
        }
        Ok(())
    }
}

/// The code of a short instruction that names the same registers wherever it stands. Its first word
/// settles its length, so one of four bytes is never taken for one of eight.
#[inline]
fn key(instruction: &FullInstruction) -> Option<u64> {
    match instruction.instruction().bytes() {
        _ if instruction.vgpr_msbs().bits() != 0 => None,
        &[a, b, c, d] => Some(u32::from_le_bytes([a, b, c, d]).into()),
        bytes => bytes.try_into().ok().map(u64::from_le_bytes),
    }
}
