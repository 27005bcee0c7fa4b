//! The text of numbers, and of the operands that have a notation of their own. The syntax is that of LLVM's
//! `AMDGPUOperandSyntax` and `AMDGPUModifierSyntax`.

use super::constant::{print_signed, print_word};
use crate::isa::rows::piece::{CHANNELS, INDEX_MODES, PARAMETERS, Style, VERSION_FLAGS, VERSIONS};
use crate::isa::sink::Sink;
use crate::operand::{BufferFormat, DelayAlu, Depctr, ExportTarget, Hwreg, Sendmsg};
use crate::syntax::AsmText;
use crate::{Generation, Subtarget};

#[inline(always)]
pub(super) fn print(sink: &mut Sink, style: Style, value: i32, on: &Subtarget) {
    let (bits, byte) = (value as u16, value as u8);
    let mut push = |text: &AsmText| sink.push(text.as_bytes());
    match style {
        Style::Decimal => print_signed(sink, value),
        Style::Hex => {
            if value < 0 {
                sink.push("-");
            }
            sink.hex(value.unsigned_abs() as u64);
        }
        Style::Constant => print_word(sink, value as u32, on),
        Style::Waitcnt => on.waitcnt().iter().for_each(|layout| push(&layout.display(bits))),
        Style::Depctr => push(&Depctr::from_bits(bits).display(on)),
        Style::DelayAlu => push(&DelayAlu::from_bits(bits).display()),
        Style::Hwreg => push(&Hwreg::from_bits(bits).display(on)),
        Style::Sendmsg => push(&Sendmsg::from_bits(bits).display(on)),
        Style::BufferFormat => {
            BufferFormat::from_bits(byte).iter().for_each(|it| push(&it.display(on)))
        }
        Style::ExportTarget => {
            ExportTarget::from_bits(byte).iter().for_each(|it| push(&it.display(on)))
        }
        Style::TruthTable if value > 10 => sink.hex(value as u64),
        Style::TruthTable => sink.decimal(value as u32),
        Style::Parameter => match PARAMETERS.get(value as usize) {
            Some((_, name)) => sink.push(name),
            None => print_list(sink, "invalid_param_", [value as u32], ""),
        },
        Style::Attribute => print_list(sink, "attr", [value as u32], ""),
        Style::Channel => sink.push(CHANNELS[value as usize % 4].1),
        Style::Swizzle => print_swizzle(sink, bits as u32, on),
        Style::IndexMode => print_index_mode(sink, bits),
        Style::Version => print_version(sink, bits),
    }
}

fn print_list(
    sink: &mut Sink,
    opening: &str,
    numbers: impl IntoIterator<Item = u32>,
    closing: &str,
) {
    let mut before = opening;
    for number in numbers {
        sink.push(before);
        sink.decimal(number);
        before = ",";
    }
    sink.push(closing);
}

/// The offset of `ds_swizzle_b32`, which says which lane each lane reads.
fn print_swizzle(sink: &mut Sink, bits: u32, on: &Subtarget) {
    let since_gfx9 = on.generation().at_least(Generation::Gfx9);
    let five = |shift: u32| bits.wrapping_shr(shift) % 32;
    match bits >> 8 {
        ..0x80 => print_lane_masks(sink, five(0), five(5), five(10)),
        0x80 => {
            let lanes = [0, 2, 4, 6].map(|shift| bits.wrapping_shr(shift) % 4);
            print_list(sink, "swizzle(QUAD_PERM,", lanes, ")");
        }
        0xc0..0xe0 if since_gfx9 => {
            print_list(sink, "swizzle(ROTATE,", [five(10) % 2, five(5)], ")")
        }
        0xe0.. if since_gfx9 => print_list(sink, "swizzle(FFT,", [five(0)], ")"),
        _ => sink.decimal(bits),
    }
}

/// The swizzle in which a lane reads lane `(own & and | or) ^ xor`. Three cases have a name.
fn print_lane_masks(sink: &mut Sink, and: u32, or: u32, xor: u32) {
    let (group, only_xor) = (32u32.wrapping_sub(and), and == 31 && or == 0);
    let reversed = xor.wrapping_add(1);
    if only_xor && xor.is_power_of_two() {
        print_list(sink, "swizzle(SWAP,", [xor], ")");
    } else if only_xor && xor != 0 && reversed.is_power_of_two() {
        print_list(sink, "swizzle(REVERSE,", [reversed], ")");
    } else if xor == 0 && group > 1 && group.is_power_of_two() && or < group {
        print_list(sink, "swizzle(BROADCAST,", [group, or], ")");
    } else {
        // Each bit of the lane's number is a constant, preserved or inverted.
        sink.push("swizzle(BITMASK_PERM,\"");
        for bit in [16, 8, 4, 2, 1] {
            let letters = if and & !or & bit != 0 { b"pi" } else { b"01" };
            sink.push([letters[((or ^ xor) & bit != 0) as usize]]);
        }
        sink.push("\")");
    }
}

/// Which operands `s_set_gpr_idx_on` makes relative.
fn print_index_mode(sink: &mut Sink, bits: u16) {
    if bits >= 16 {
        return sink.hex(bits as u64);
    }
    sink.push("gpr_idx(");
    let mut before = "";
    for (bit, name) in INDEX_MODES {
        if bits & bit != 0 {
            sink.push(before);
            sink.push(name);
            before = ",";
        }
    }
    sink.push(")");
}

/// A microcode version in the low byte, and three flags. LLVM prints them as an expression that
/// nests to the left.
fn print_version(sink: &mut Sink, bits: u16) {
    if bits & 0x1f00 != 0 {
        return sink.hex(bits as u64);
    }
    let flags = VERSION_FLAGS.iter().filter(|(flag, _)| bits & flag != 0);
    flags.clone().skip(1).for_each(|_| sink.push("("));
    match VERSIONS.iter().find(|(number, _)| *number == bits % 256) {
        Some((_, name)) => sink.push(name),
        None => sink.decimal(bits as u32 % 256),
    }
    let mut before = "|";
    for (_, name) in flags {
        sink.push(before);
        sink.push(name);
        before = ")|";
    }
}
