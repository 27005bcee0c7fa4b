//! The words of a refusal, in `const`.

use super::error::{Cause, Detail, EncodeError};
use super::modifier::Modifier;
use super::names::suffix_named;
use crate::isa::operands::OperandName;
use crate::isa::register::value::Register;
use crate::isa::rows::form::{NO_FIELD, OFF, Role, Source, Wanted, takes};
use crate::isa::rows::modifier::{Bits, Syntax};
use crate::isa::rows::sort::{self, width};
use crate::syntax::AsmText;

/// Pushes each part.
macro_rules! say {
    ($text:expr; $($part:expr),*) => {{ $($text.push($part);)* }};
}

/// Alternatives, with `or` between them.
struct Choices<'a> {
    text: &'a mut AsmText,
    is_empty: bool,
}

impl Choices<'_> {
    /// Starts the next.
    const fn or(&mut self) -> &mut AsmText {
        if !core::mem::replace(&mut self.is_empty, false) {
            self.text.push(" or ");
        }
        self.text
    }
}

impl EncodeError {
    /// The message, in `const`. `Display` gives the same.
    pub const fn display(&self) -> AsmText {
        let mut text = AsmText::EMPTY;
        self.print(&mut text);
        text
    }

    pub(super) const fn print(&self, text: &mut AsmText) {
        let (wanted, sorts, row) = match self.detail {
            Detail::Text(error) => return error.print(text),
            Detail::Nearest(name) => {
                return say!(text; "unknown instruction; the nearest is ", name);
            }
            Detail::Argument { wanted, sorts, row } => (wanted, sorts, row),
            Detail::Nothing => (None, 0, NO_FIELD),
        };
        let name = match wanted {
            _ if row != NO_FIELD && !matches!(self.cause, Cause::TooFew) => {
                Modifier::in_row(row as usize).name()
            }
            Some(wanted) => wanted.name(),
            None => "this operand",
        };
        match (self.cause, wanted) {
            (Cause::Text | Cause::Unknown, _) => text.push("unknown instruction"),
            (Cause::NoSuchPair, _) => text.push("these two instructions do not make a pair"),
            (Cause::Unsupported, _) => text.push("this processor does not have this instruction"),
            (Cause::Suffix(bit), _) => {
                say!(text; "on this processor the instruction has no ", suffix_named(bit), " encoding");
            }
            (Cause::NotKnownYet, _) => say!(text; name, " needs a value that is known here"),
            (Cause::TooFew, Some(wanted)) => {
                say!(text; "too few operands: expected ");
                wanted.print(text);
            }
            (Cause::TooFew, None) => text.push("too few operands"),
            (Cause::TooMany, _) => text.push("too many operands: expected a modifier or the end"),
            (Cause::Operand, Some(wanted)) if sorts & wanted.refuses & sort::SIGNS != 0 => {
                let refused = sorts & wanted.refuses;
                let sign = match (refused & sort::NEG, refused & sort::ABS) {
                    (1.., _) => "negation",
                    (_, 1..) => "absolute value",
                    _ => "sext",
                };
                say!(text; name, " takes no ", sign);
            }
            (Cause::Operand | Cause::NoSuchRegister, Some(wanted)) => {
                say!(text; name, " must be ");
                wanted.print(text);
            }
            (Cause::Operand | Cause::NoSuchRegister | Cause::Range | Cause::Missing, None) => {
                text.push("the instruction has no such operand");
            }
            (Cause::PastV255, _) => {
                say!(text; name, " must start below v256: s_set_vgpr_msb reaches the rest")
            }
            (Cause::Lacks, _) => say!(text; "this processor does not have what ", name, " names"),
            (Cause::Range, Some(wanted)) => wanted.print_range(text, name, row),
            (Cause::Constant, wanted) => {
                say!(text; "the constant does not fit ", name, ", which takes ", constants_of(wanted));
            }
            (Cause::Modifier, Some(_)) => {
                say!(text; "this instruction does not take this kind of ", name)
            }
            (Cause::Modifier, None) => {
                say!(text; "on this processor the instruction does not take ", name)
            }
            (Cause::Repeated, _) => say!(text; name, " is given twice"),
            (Cause::Missing, Some(wanted)) => {
                let is_lanes = wanted.field == Modifier::QUAD_PERM.row;
                say!(text; "with these operands it needs ", name, if is_lanes { " or another choice of lanes" } else { "" });
            }
            (Cause::SecondLiteral, _) => {
                say!(text; name, " must be a register, an inline constant or the same literal: an instruction has one");
            }
            (Cause::Bus(limit, implied), _) => {
                say!(text; name, " must be a VGPR or an inline constant: the constant bus carries ");
                text.push(if limit == 1 { "one scalar value" } else { "two scalar values" });
                if let Some(register) = implied
                    && let Some(implied) = register.name()
                {
                    say!(text; ", and this instruction reads ", implied);
                }
            }
            (Cause::Banks(kind, slot), _) => {
                say!(text; "the two ", slot.plural(), " ", kind.rule())
            }
            (Cause::MixedFiles, _) => {
                say!(text; name, " and the other data must be all VGPRs or all AGPRs")
            }
            (Cause::Overlap, _) => {
                say!(text; name, " must be the same registers as vdst, or share none")
            }
            (Cause::Halves, _) => text.push("op_sel must agree with each .l and .h"),
            (Cause::PackedScalar, _) => {
                say!(text; name, " is scalar, so its op_sel and op_sel_hi must be 0")
            }
            (Cause::Compressed, _) => {
                say!(text; "with compr, ", name, " must be off or the register before it")
            }
            (Cause::Bypass, _) => {
                text.push("this hint is BYPASS at scope:SCOPE_SYS, and LU or WB at any other")
            }
            (Cause::GatherMask, _) => text.push("a gather's dmask must be 1, 2, 4 or 8"),
            (Cause::AtomicMask, _) => text.push("an atomic's dmask must be 1, 3 or 15"),
            (Cause::UnreturnedMask, _) => text.push("with off for vdata, dmask must be 1, 3 or 15"),
            (Cause::ImageData(dwords), _) => {
                say!(text; "with this dmask, d16 and tfe, ", name, " must be ");
                print_run(text, dwords, "a ", "VGPR");
            }
            (Cause::ImageAddress(dwords), _) => {
                text.push("with this dim and a16, the address must be ");
                print_run(text, dwords, "a ", "VGPR");
            }
        }
    }
}

const fn print_run(text: &mut AsmText, dwords: u8, article: &str, file: &str) {
    if dwords == 1 {
        return say!(text; article, file);
    }
    text.push_decimal(dwords as u16);
    say!(text; " ", file, "s");
}

const fn constants_of(wanted: Option<Wanted>) -> &'static str {
    use crate::isa::kinds::operand::ValueType::*;
    let (value, is_long) = match wanted {
        Some(Wanted { role: Role::Source(Source { value: Some(value), takes, .. }), .. }) => {
            (value, takes & takes::LITERAL_64 != 0)
        }
        Some(Wanted { role: Role::Literal(I32), min: 0, .. }) => return "an unsigned 32-bit number",
        Some(Wanted { role: Role::Literal(value), .. }) => (value, true),
        _ => (I32, false),
    };
    match value {
        I16 | F16 | Bf16 => "a 16-bit number",
        I64 if is_long => "a 64-bit integer",
        I64 => "a 32-bit integer",
        F64 if is_long => "a double",
        F64 => "a double whose low 32 bits are zero",
        _ => "a 32-bit number",
    }
}

impl Wanted {
    const fn name(&self) -> &'static str {
        match OperandName::numbered(self.name) {
            _ if self.field != NO_FIELD => Modifier::in_row(self.field as usize).name(),
            Some(name) => name.name(),
            None => "this operand",
        }
    }

    const fn takes(&self, sorts: u32) -> bool {
        self.refuses & sorts == 0
    }

    /// All that fits an operand.
    const fn print(&self, text: &mut AsmText) {
        let Role::Source(source) = self.role else {
            return text.push(if let Role::Literal(_) = self.role {
                "a number"
            } else {
                "an integer"
            });
        };
        let mut all = Choices { text, is_empty: true };
        if self.takes(sort::VGPR) || self.takes(sort::AGPR) {
            self.print_vectors(all.or(), source.dwords);
        }
        if self.takes(sort::SCALAR) {
            print_run(all.or(), if source.dwords == 0 { 1 } else { source.dwords }, "an ", "SGPR");
        } else {
            let mut rows = self.members & !OFF;
            while rows != 0 && (self.members & !OFF).count_ones() <= 4 {
                if let Some(name) = Register::in_row(rows.trailing_zeros() as usize).name() {
                    all.or().push(name);
                }
                rows &= rows - 1;
            }
        }
        if self.members & OFF != 0 {
            all.or().push("off");
        }
        if source.takes & takes::LITERAL != 0 {
            all.or().push("a constant");
        } else if self.takes(sort::INLINE) {
            all.or().push("an inline constant");
        }
    }

    const fn print_vectors(&self, text: &mut AsmText, dwords: u8) {
        let (article, file) = if self.takes(sort::VGPR) { ("a ", "VGPR") } else { ("an ", "AGPR") };
        match dwords {
            0 => text.push("half a VGPR"),
            1..=32 => print_run(text, dwords, article, file),
            _ => text.push("VGPRs"),
        }
        if self.takes(sort::VGPR | sort::AGPR) {
            text.push(if dwords == 1 { " or an AGPR" } else { " or AGPRs" });
        }
        let is_run = self.takes(width(dwords)) || dwords > 32;
        if !self.takes(if is_run { sort::ODD_RUN } else { sort::ODD_ONE }) {
            text.push(" from an even number");
        }
        if !self.takes(sort::UPPER) {
            text.push(" below v128");
        }
    }

    /// The values of a number, or of the modifier in `row`.
    const fn print_range(&self, text: &mut AsmText, name: &str, row: u8) {
        let (mut min, mut max, mut members) = (self.min as i64, self.max as i64, self.members);
        if row != NO_FIELD {
            let own = Modifier::in_row(row as usize).row();
            match (own.bits, own.syntax) {
                (Bits::Counted(least, most, _), _) => (min, max) = (least as i64, most as i64),
                (Bits::Listed(mut pairs), _) => {
                    (min, max, members) = (0, 31, 0);
                    while let [(value, _), rest @ ..] = pairs {
                        (members, pairs) = (members | 1u32.wrapping_shl(*value as u32), rest);
                    }
                }
                (_, Syntax::Flag) if min == 1 => {
                    return say!(text; "with these operands it needs ", name);
                }
                _ if max == 0 || members == 0 => {
                    return say!(text; "on this processor the instruction does not take ", name);
                }
                (_, Syntax::List(1, _)) => {
                    return say!(text; "this instruction does not take this ", name);
                }
                _ => {}
            }
        }
        say!(text; name, " must be ");
        if min == max || max < 32 && (members.count_ones() as i64) <= max.wrapping_sub(min) {
            let mut all = Choices { text, is_empty: true };
            while min <= max {
                if members.wrapping_shr(min as u32) & 1 != 0 {
                    self.print_value(all.or(), min, row);
                }
                min = min.wrapping_add(1);
            }
        } else {
            text.push("from ");
            self.print_value(text, min, row);
            text.push(" to ");
            self.print_value(text, max, row);
        }
    }

    const fn print_value(&self, text: &mut AsmText, value: i64, row: u8) {
        if row != NO_FIELD
            && let Syntax::Choice(names) = Modifier::in_row(row as usize).row().syntax
            && (value as usize) < names.len()
        {
            return text.push(names[value as usize]);
        }
        text.push_signed(value);
    }
}
