//! A control instruction as a line of assembler text.

use core::fmt;

use super::op::{Immediate, Other, WANTED};
use super::{ControlInstruction, ControlOp, Registers, Value, Width, check_width, width_of};
use crate::Subtarget;
use crate::operand::dialect::Dialect;
use crate::operand::{ConstantType, DelayAlu, Depctr, Hwreg, InlineConstant, Sendmsg};
use crate::syntax::{AsmError, AsmErrorKind, AsmText, Case, Cursor};

impl<'a> ControlInstruction<'a> {
    /// Reads one instruction as `llvm-mc` does. It may hold comments, but no label.
    ///
    /// To read a whole file, see [`statements`](crate::operand::statements).
    ///
    /// # Errors
    ///
    /// An operand is wrong, or the processor lacks the instruction. An instruction that is no
    /// [`ControlOp`] gives [`AsmErrorKind::UnknownInstruction`].
    pub const fn parse(text: &str, subtarget: &'a Subtarget) -> Result<Self, AsmError> {
        ControlInstruction::read(Cursor::new(text, Case::Exact), subtarget)
    }

    /// Like [`parse`](Self::parse), but the names in the operands may have any letter case.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    pub const fn parse_lenient(text: &str, subtarget: &'a Subtarget) -> Result<Self, AsmError> {
        ControlInstruction::read(Cursor::new(text, Case::Any), subtarget)
    }

    /// The instruction as `llvm-mc` prints it. `Display` gives the same.
    pub const fn display(&self) -> AsmText {
        let mut text = AsmText::EMPTY;
        text.push(self.op.name(self.subtarget));
        text.push(" ");
        let registers = Registers::of(self.subtarget);
        if let Some(width) = leading_register(self.op) {
            registers.print(&mut text, self.other as u8, width);
            text.push(", ");
        }
        self.print_immediate(&mut text);
        match self.op.other() {
            Other::Source => {
                text.push(", ");
                registers.print(&mut text, self.other as u8, Width::Single);
            }
            Other::Literal => {
                text.push(", ");
                match InlineConstant::new(self.other as u64, ConstantType::B32, self.subtarget) {
                    Some(constant) => constant.print(&mut text),
                    None => text.push_hex(self.other),
                }
            }
            _ => {}
        }
        text
    }

    const fn print_immediate(&self, text: &mut AsmText) {
        let (bits, dialect) = (self.immediate(), Dialect::of(self.subtarget));
        match (self.op.immediate(), self.subtarget.waitcnt()) {
            (Immediate::Waitcnt, Some(layout)) => layout.print(text, bits),
            (Immediate::Depctr, _) => Depctr::from_bits(bits).print(text, dialect),
            (Immediate::DelayAlu, _) => DelayAlu::from_bits(bits).print(text),
            (Immediate::Sendmsg, _) => Sendmsg::from_bits(bits).print(text, dialect),
            (Immediate::Hwreg, _) => Hwreg::from_bits(bits).print(text, dialect),
            _ => text.push_hex(bits as u32),
        }
    }

    /// The comma after an operand may be left out, and may follow the last one too.
    const fn read(mut cursor: Cursor, subtarget: &'a Subtarget) -> Result<Self, AsmError> {
        let cursor = &mut cursor;
        let op = match cursor.word() {
            Some(mnemonic) => attempt!(ControlOp::resolve(mnemonic, Dialect::of(subtarget))),
            // In a macro's body, the mnemonic may be an argument.
            None if cursor.at(b'\\') => {
                return Err(AsmError::new(
                    AsmErrorKind::UnknownInstruction,
                    cursor.offset(),
                    WANTED,
                ));
            }
            None => return Err(cursor.unexpected("an instruction")),
        };
        let mut instruction = ControlInstruction { subtarget, op, value: Value::Bits(0), other: 0 };
        let registers = Registers::of(subtarget);
        if let Some(width) = leading_register(op) {
            let offset = cursor.offset();
            let number = attempt!(registers.read(cursor, width));
            attempt!(instruction.check(number, offset));
            instruction.other = number as u32;
            cursor.eat(b',');
        }
        instruction.value = attempt!(read_immediate(cursor, op, subtarget));
        cursor.eat(b',');
        instruction.other = match op.other() {
            Other::Source => attempt!(registers.read(cursor, Width::Single)) as u32,
            Other::Literal => attempt!(cursor.literal()),
            _ => return cursor.finish(instruction),
        };
        cursor.eat(b',');
        cursor.finish(instruction)
    }
}

#[inline]
const fn leading_register(op: ControlOp) -> Option<Width> {
    if matches!(op.other(), Other::Source) { None } else { width_of(op) }
}

#[inline]
const fn read_immediate(
    cursor: &mut Cursor,
    op: ControlOp,
    subtarget: &Subtarget,
) -> Result<Value, AsmError> {
    let (offset, dialect) = (cursor.offset(), Dialect::of(subtarget));
    let bits = match (op.immediate(), subtarget.waitcnt()) {
        (Immediate::Waitcnt, Some(layout)) if cursor.at_word() => {
            return Ok(Value::Counters(attempt!(layout.read_counters(cursor))));
        }
        (Immediate::Depctr, _) => attempt!(Depctr::read(cursor, dialect)).bits(),
        (Immediate::DelayAlu, _) => attempt!(DelayAlu::read(cursor)).bits(),
        (Immediate::Sendmsg, _) => attempt!(Sendmsg::read(cursor, dialect)).bits(),
        (Immediate::Hwreg, _) => attempt!(Hwreg::read(cursor, dialect)).bits(),
        _ => attempt!(cursor.immediate()),
    };
    attempt!(check_width(op, bits, offset));
    Ok(Value::Bits(bits))
}

impl fmt::Display for ControlInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.display(), f)
    }
}

impl fmt::Debug for ControlInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ControlInstruction({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for ControlInstruction<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.display().format(f);
    }
}
