//! The addresses that code computes from its own, and the literals that hold the distances.
//!
//! ```text
//! s_getpc_b64 s[0:1]           s_getpc_b64 s[0:1]            s_get_pc_i64 s[0:1]
//! s_add_u32   s0, s0, LOW      s_add_i32   s2, LOW, 4        s_add_nc_u64 s[0:1], s[0:1], ALL
//! s_addc_u32  s1, s1, HIGH     s_abs_i32   s2, s2
//!                              s_sub_u32   s0, s0, s2
//!                              s_subb_u32  s1, s1, 0
//! ```
//!
//! The first and the last are LLVM's, and the second is how Tensile goes backwards. Other
//! instructions may stand between these, but no branch and no place that one leads to.

use alloc::vec;
use alloc::vec::Vec;

use crate::Subtarget;
use crate::isa::{
    AccessKind, Disassembled, Flow, FullInstruction, Literal, OperandName, Register, Value,
};
use crate::operand::ConstantType;

/// How many instructions after `s_getpc_b64` may have a part in a sum.
pub(super) const REACH: usize = 32;

/// A bit for each scalar register, by its code as an operand.
pub(in crate::assemble) type Scalars = u128;

pub(in crate::assemble) fn scalars(register: Register, subtarget: &Subtarget) -> Scalars {
    let first = register.bits(subtarget).filter(|_| register.is_scalar());
    let run = (1 << register.dwords().clamp(1, 32)) - 1;
    first.map_or(0, |first| Scalars::unbounded_shl(run, first.into()))
}

/// The scalar registers that `instruction` accesses in this way.
pub(in crate::assemble) fn touched(
    instruction: &FullInstruction,
    kind: AccessKind,
    subtarget: &Subtarget,
) -> Scalars {
    let accesses = instruction.accesses();
    let own = accesses.iter().filter(|it| it.kind() == kind);
    own.fold(0, |all, it| all | scalars(it.register(), subtarget))
}

/// The scalar registers of the operand `name`.
pub(in crate::assemble) fn named(
    instruction: &FullInstruction,
    name: OperandName,
    subtarget: &Subtarget,
) -> Scalars {
    instruction.operand(name).and_then(|it| it.register()).map_or(0, |it| scalars(it, subtarget))
}

pub(in crate::assemble) fn is_getpc(instruction: &FullInstruction) -> bool {
    matches!(instruction.instruction().mnemonic(), "s_getpc_b64" | "s_get_pc_i64")
}

/// The address of the literal with which `step` ends.
pub(in crate::assemble) fn literal_address(step: &Disassembled) -> Option<u64> {
    let size =
        if let Literal::Bits64(_) = step.instruction()?.instruction().literal()? { 8 } else { 4 };
    Some(end_of(step) - size)
}

pub(in crate::assemble) fn end_of(step: &Disassembled) -> u64 {
    step.address().wrapping_add(step.size() as u64)
}

/// An address that some instructions compute. They are named by their places in the code.
#[derive(Clone, Debug)]
pub(in crate::assemble) struct Sum {
    /// What `s_getpc_b64` gives.
    pub(in crate::assemble) origin: u64,
    pub(in crate::assemble) target: u64,
    /// Those that follow `s_getpc_b64`, in order.
    pub(in crate::assemble) steps: Vec<usize>,
    /// The pair that has the address after the last.
    pub(in crate::assemble) result: Scalars,
    /// The one whose constant has the distance or its low half.
    pub(in crate::assemble) low: usize,
    /// The one whose constant has the high half, if that is added as the low one is.
    pub(in crate::assemble) high: Option<usize>,
    /// Whether the constants hold the distance from the target to the origin.
    pub(in crate::assemble) is_reversed: bool,
    /// What is added to the low constant on the way.
    pub(in crate::assemble) bias: i64,
}

/// Instructions that follow each other, for one processor.
#[derive(Clone, Copy)]
pub(in crate::assemble) struct Listing<'a> {
    pub(in crate::assemble) steps: &'a [Disassembled<'a>],
    pub(in crate::assemble) subtarget: &'a Subtarget,
}

/// A number in an SGPR or an operand, and how it comes from the constant of the first of `steps`.
struct Term {
    value: u32,
    steps: Vec<usize>,
    bias: i64,
    is_negated: bool,
}

impl<'a> Listing<'a> {
    /// The sums that start from the instruction at `first`, if it is `s_getpc_b64`. `is_entered`
    /// says whether a branch leads to an address.
    pub(in crate::assemble) fn sums(
        self,
        first: usize,
        is_entered: impl Fn(u64) -> bool,
    ) -> Vec<Sum> {
        let Some(counter) = self.steps[first].instruction().filter(is_getpc) else { return vec![] };
        let is_straight = |step: &&Disassembled| {
            !is_entered(step.address())
                && step.instruction().is_some_and(|it| it.instruction().flow() == Flow::Next)
        };
        let length = self.steps[first + 1..].iter().take(REACH).take_while(is_straight).count();
        let run = Listing { steps: &self.steps[..=first + length], ..self };

        let pair = named(&counter, OperandName::SDST, self.subtarget);
        let (mut sums, mut extension) = (Vec::new(), None);
        for (index, instruction) in run.after(first) {
            let written = touched(&instruction, AccessKind::Write, self.subtarget);
            // gfx12.0 gives 48 bits, and code copies the top one of them.
            if instruction.instruction().mnemonic() == "s_sext_i32_i16"
                && written == pair & pair << 1
                && written == named(&instruction, OperandName::SRC0, self.subtarget)
            {
                extension = Some(index);
                continue;
            }
            sums.extend(run.sum(first, index, pair).map(|mut sum| {
                sum.steps.extend(extension);
                sum.steps.sort_unstable();
                sum
            }));
            if written & pair != 0 {
                break;
            }
        }
        sums
    }

    fn after(self, index: usize) -> impl DoubleEndedIterator<Item = (usize, FullInstruction<'a>)> {
        (index + 1..self.steps.len())
            .filter_map(move |it| Some((it, self.steps[it].instruction()?)))
    }

    /// The source that the instruction adds to `registers`, or takes from them.
    fn other_source(
        self,
        it: &FullInstruction,
        registers: Scalars,
        subtracts: bool,
    ) -> Option<OperandName> {
        let is_own = |name| registers != 0 && named(it, name, self.subtarget) == registers;
        match (is_own(OperandName::SRC0), is_own(OperandName::SRC1)) {
            (true, false) => Some(OperandName::SRC1),
            (false, true) if !subtracts => Some(OperandName::SRC0),
            _ => None,
        }
    }

    /// The sum whose first addition is the instruction at `index`.
    fn sum(self, first: usize, index: usize, pair: Scalars) -> Option<Sum> {
        let (adder, origin) = (self.steps[index].instruction()?, end_of(&self.steps[first]));
        let result = named(&adder, OperandName::SDST, self.subtarget);
        let (subtracts, carrying): (_, &[_]) = match adder.instruction().mnemonic() {
            "s_add_u32" | "s_add_co_u32" => (false, &["s_addc_u32", "s_add_co_ci_u32"]),
            "s_sub_u32" | "s_sub_co_u32" => (true, &["s_subb_u32", "s_sub_co_ci_u32"]),
            "s_add_nc_u64" => {
                let distance = constant(&adder, self.other_source(&adder, pair, false)?)?;
                // A short literal cannot go backwards, whichever way it is widened.
                let is_short = matches!(adder.instruction().literal(), Some(Literal::Bits32(_)));
                let target = Some(origin.wrapping_add(distance))
                    .filter(|_| !is_short || distance >> 31 == 0)?;
                let (steps, low) = (vec![index], index);
                return Some(Sum {
                    origin,
                    target,
                    steps,
                    result,
                    low,
                    high: None,
                    is_reversed: false,
                    bias: 0,
                });
            }
            _ => return None,
        };
        let (low_half, high_half) = (pair & pair >> 1, pair & pair << 1);
        let term = self.term(first, index, self.other_source(&adder, low_half, subtracts)?)?;

        let is_concerned = |it: &FullInstruction| {
            it.accesses().iter().any(|it| it.register() == Register::SRC_SCC)
                || touched(it, AccessKind::Write, self.subtarget) & (high_half | result) != 0
        };
        let (last, carrier) = self.after(index).find(|(_, it)| is_concerned(it))?;
        let is_partner = carrying.contains(&carrier.instruction().mnemonic())
            && result & high_half == 0
            && named(&carrier, OperandName::SDST, self.subtarget) == result << 1;
        let high = self.other_source(&carrier, high_half, subtracts).filter(|_| is_partner)?;
        let distance = constant(&carrier, high)? << 32 | u64::from(term.value);

        let Term { mut steps, bias, is_negated, .. } = term;
        let (low, high) =
            (steps.first().copied().unwrap_or(index), steps.is_empty().then_some(last));
        steps.extend([index, last]);
        let target =
            origin.wrapping_add(if subtracts { distance.wrapping_neg() } else { distance });
        let is_reversed = subtracts != is_negated;
        Some(Sum {
            origin,
            target,
            steps,
            result: result | result << 1,
            low,
            high,
            is_reversed,
            bias,
        })
    }

    /// The source `name` of the instruction at `index`, if it is a constant or is made of one after
    /// the instruction at `first`.
    fn term(self, first: usize, index: usize, name: OperandName) -> Option<Term> {
        let user = self.steps[index].instruction()?;
        if let Some(value) = constant(&user, name) {
            return Some(Term { value: value as u32, steps: vec![], bias: 0, is_negated: false });
        }
        let register = named(&user, name, self.subtarget);
        let writes =
            |it: &FullInstruction| touched(it, AccessKind::Write, self.subtarget) & register != 0;
        let before = Listing { steps: &self.steps[..index], ..self };
        let (place, maker) = before.after(first).rfind(|(_, it)| writes(it))?;
        let has_literal =
            |name| matches!(maker.operand(name).map(|it| it.value()), Some(Value::Literal(_)));
        let (own, other) = match has_literal(OperandName::SRC1) {
            true => (OperandName::SRC1, OperandName::SRC0),
            false => (OperandName::SRC0, OperandName::SRC1),
        };
        let bias = match maker.instruction().mnemonic() {
            "s_mov_b32" => 0,
            "s_add_i32" | "s_add_co_i32" if !has_literal(other) => constant(&maker, other)? as i64,
            "s_abs_i32" => {
                let mut term = self.term(first, place, own).filter(|it| !it.steps.is_empty())?;
                term.is_negated ^= (term.value as i32) < 0;
                term.value = (term.value as i32).unsigned_abs();
                term.steps.push(place);
                return Some(term);
            }
            _ => return None,
        };
        let value = constant(&maker, own)?.wrapping_add_signed(bias) as u32;
        Some(Term { value, steps: vec![place], bias, is_negated: false })
    }
}

/// The source `name`, if it is a literal or a whole number.
fn constant(instruction: &FullInstruction, name: OperandName) -> Option<u64> {
    match instruction.operand(name)?.value() {
        Value::Literal(literal) => Some(literal.bits()),
        Value::Constant(constant) => {
            Some(constant.value(ConstantType::I64)).filter(|&it| (-16..=64).contains(&(it as i64)))
        }
        _ => None,
    }
}
