//! The text of inline constants and literals.
//!
//! The assembler makes a number inline if it can. So a literal that holds such a number is marked
//! `lit(...)`, and a 64-bit one that would fit 32 bits `lit64(...)`.

use crate::isa::kinds::operand::{OperandKind, ValueType};
use crate::isa::rows::piece::{LiteralStyle, Source};
use crate::isa::sink::Sink;
use crate::operand::{ConstantType, InlineConstant};
use crate::{Generation, Subtarget};

/// How a source reads constants, and the bits of a value that decide whether it is inline.
#[inline(always)]
fn reading(source: &Source) -> (ConstantType, u64) {
    let (half, word) = (u16::MAX as u64, u32::MAX as u64);
    match source.value {
        Some(ValueType::I16) => (ConstantType::I16, word),
        Some(ValueType::F16) => (ConstantType::F16, half),
        Some(ValueType::Bf16) => (ConstantType::Bf16, half),
        Some(ValueType::I64) => (ConstantType::I64, u64::MAX),
        Some(ValueType::F64) => (ConstantType::F64, u64::MAX),
        Some(ValueType::I16x2) => (ConstantType::I16x2, word),
        Some(ValueType::F16x2 | ValueType::F16Splat) => (ConstantType::F16x2, word),
        Some(ValueType::Bf16x2) => (ConstantType::Bf16x2, word),
        _ => (ConstantType::B32, word),
    }
}

#[inline(always)]
pub(super) fn print_signed(sink: &mut Sink, number: i32) {
    if number < 0 {
        sink.push("-");
    }
    sink.decimal(number.unsigned_abs());
}

#[inline(always)]
pub(super) fn print_inline(sink: &mut Sink, constant: InlineConstant, source: &Source) {
    match constant.float_name() {
        None => print_signed(sink, constant.integer() as i32),
        // An operand that takes no inline constant shows the bits that it would stand for.
        Some(_) if source.takes == OperandKind::RegisterOrLiteral => {
            sink.hex(constant.value(ConstantType::B32));
        }
        Some(_) if matches!(source.value, Some(ValueType::I16)) => {
            sink.hex(constant.value(ConstantType::F16));
        }
        Some(name) => {
            sink.push(name);
            let double = matches!(source.value, Some(ValueType::I64 | ValueType::F64));
            if double && constant.bits() == InlineConstant::INVERSE_TWO_PI {
                sink.push("309189532");
            }
        }
    }
}

fn print_marked(sink: &mut Sink, mark: &str, bits: u64) {
    sink.push(mark);
    sink.hex(bits);
    sink.push(")");
}

/// A double with a low word of zero is written as its high word, which is all that a literal holds.
fn print_double(sink: &mut Sink, bits: u64) {
    sink.hex(if bits as u32 == 0 { bits >> 32 } else { bits });
}

/// A literal that a source names, with the code for 64 bits if `long`. Says whether it came out as
/// a plain number.
#[inline(never)]
pub(super) fn print_literal(
    sink: &mut Sink,
    stored: u64,
    long: bool,
    source: &Source,
    subtarget: &Subtarget,
) -> bool {
    let (ty, deciding) = reading(source);
    let bits = if ty == ConstantType::F64 && !long { stored << 32 } else { stored };
    let inline = InlineConstant::new(bits & deciding, ty, subtarget);
    let marked = match source.value {
        _ if long => stored >> 32 == 0,
        None => false,
        _ if source.takes == OperandKind::RegisterOrLiteral => false,
        // LLVM leaves a double unmarked. Where it has no disassembler, the text must assemble.
        Some(ValueType::F64) => {
            inline.is_some() && !subtarget.generation().at_least(Generation::Gfx8)
        }
        // From gfx11 an inline constant fills both halves of this source.
        Some(ValueType::F16Splat) if subtarget.generation().at_least(Generation::Gfx11) => {
            let is_splat = bits >> 16 == bits & 0xffff
                && InlineConstant::new(bits >> 16, ty, subtarget).is_some();
            is_splat || inline.is_some_and(|constant| constant.float_name().is_none())
        }
        _ => inline.is_some(),
    };
    let shows_floats =
        source.value != Some(ValueType::F16Splat) && source.takes != OperandKind::RegisterOrLiteral;
    match (inline, ty) {
        _ if marked => print_marked(sink, if long { "lit64(" } else { "lit(" }, stored),
        (Some(constant), _) if constant.float_name().is_none() => {
            print_inline(sink, constant, source)
        }
        (Some(constant), ConstantType::I16) => sink.push(constant.float_name().unwrap_or_default()),
        (Some(constant), _) if shows_floats => print_inline(sink, constant, source),
        (_, ConstantType::F64) => print_double(sink, bits),
        (_, ConstantType::I64) => sink.hex(bits),
        (_, ConstantType::I16 | ConstantType::F16) => sink.hex(bits as u16 as u64),
        _ => sink.hex(bits as u32 as u64),
    }
    !marked
}

/// [`print_literal`] with the code for 32 bits. Most are read as such, and are no inline constant.
#[inline(always)]
pub(super) fn print_short_literal(sink: &mut Sink, stored: u64, source: &Source, on: &Subtarget) {
    let (word, ty) = (stored as u32, ConstantType::B32);
    if reading(source).0 == ty && InlineConstant::new(word.into(), ty, on).is_none() {
        return sink.hex_word(word);
    }
    sink.lend(|sink| _ = print_literal(sink, stored, false, source, on));
}

/// A number as a 32-bit source would show it, were it not a literal.
pub(super) fn print_word(sink: &mut Sink, bits: u32, subtarget: &Subtarget) {
    match InlineConstant::new(bits as u64, ConstantType::B32, subtarget) {
        Some(constant) => match constant.float_name() {
            Some(name) => sink.push(name),
            None => print_signed(sink, bits as i32),
        },
        None => sink.hex(bits as u64),
    }
}

/// The literal of an opcode that always has one.
pub(super) fn print_own_literal(sink: &mut Sink, style: LiteralStyle, bits: u64, on: &Subtarget) {
    match style {
        LiteralStyle::Hex => sink.hex(bits),
        LiteralStyle::Constant if on.generation().at_least(Generation::Gfx8) => {
            print_word(sink, bits as u32, on)
        }
        // LLVM's assembler does not take `2.0` back as the bits that its printer shows so.
        LiteralStyle::Constant => sink.hex(bits),
        LiteralStyle::Double if bits >> 32 == 0 => print_marked(sink, "lit64(", bits),
        LiteralStyle::Double => print_double(sink, bits),
    }
}
