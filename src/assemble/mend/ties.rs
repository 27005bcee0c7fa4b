//! Whether the numbers that count on distances still hold in a new version, and what they must become.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::layout::{Added, Version, function_at};
use super::plan::Rewrite;
use crate::analysis::mend::Tie;
use crate::analysis::sum;
use crate::assemble::program::{Item, ItemId, Program, branch_offset};
use crate::assemble::write::{NOP, WrittenFunction};
use crate::isa::Disassembler;
use crate::operand::{AluDependency, AluSkip, DelayAlu};

/// Addresses of the original. Nothing may be added after the first, up to the last.
pub(super) type Span = RangeInclusive<u64>;

/// A tie that does not hold.
pub(super) struct Strain {
    /// What makes it hold, each with the address of an instruction in the original.
    pub(super) rewrites: Vec<(u64, Rewrite)>,
    /// What must keep its length if that cannot be done. `None` for a mere hint.
    pub(super) span: Option<Span>,
    /// Whether nothing will show that the rewrites have been made.
    pub(super) is_blind: bool,
}

impl Strain {
    fn fixed(span: Span) -> Option<Strain> {
        Some(Strain { rewrites: Vec::new(), span: Some(span), is_blind: false })
    }
}

pub(super) struct Comparison<'a> {
    program: &'a Program,
    old: &'a Version,
    new: &'a Version,
    functions: [Vec<WrittenFunction<'a>>; 2],
}

fn code_at<'a>(
    functions: &[WrittenFunction<'a>],
    address: u64,
) -> Option<(WrittenFunction<'a>, &'a [u8])> {
    let function = functions[function_at(functions, address)?];
    Some((function, &function.code[(address - function.address) as usize..]))
}

fn word_at(functions: &[WrittenFunction], address: u64) -> Option<u32> {
    code_at(functions, address)?.1.first_chunk().map(|it| u32::from_le_bytes(*it))
}

/// What lies between a jump and its target, with the target's own cures.
fn between(at: u64, to: u64) -> Span {
    if to <= at { to.saturating_sub(1)..=at } else { at..=to }
}

fn with_immediate(word: u32, immediate: u16) -> u32 {
    word & !0xffff | u32::from(immediate)
}

impl<'a> Comparison<'a> {
    /// `program` is the one that `old` was written from.
    pub(super) fn new(program: &'a Program, old: &'a Version, new: &'a Version) -> Self {
        let functions = [old, new].map(|it| it.written.functions().collect());
        Comparison { program, old, new, functions }
    }

    /// The cures between two addresses of the original.
    fn added(&self, after: u64, last: u64) -> &[Added] {
        let ends = self.old.position(after).zip(self.old.position(last));
        ends.map_or(&[], |(after, last)| self.new.added(after, last))
    }

    fn moved(&self, address: u64) -> u64 {
        self.old.address_in(self.new, address)
    }

    /// Whether the new address `now` stands for the original's `to`, and passes none of its cures.
    fn leads(&self, now: u64, to: u64) -> bool {
        let target = self.old.position(to);
        self.new.position(now) == target && target.is_none_or(|it| now <= self.new.landing(it))
    }

    pub(super) fn strain(&self, tie: &Tie) -> Option<Strain> {
        match *tie {
            Tie::Branch { at, to } => self.branch(at, to),
            Tie::Jump { at, to } => self.jump(at, to),
            Tie::Sum { at, last, to } => self.sum(at, last, to),
            Tie::Entry { at, to } => {
                let start = code_at(&self.functions[1], self.moved(at))?.0.address;
                if self.leads(start + (to - at), to) {
                    None
                } else {
                    Strain::fixed(at.saturating_sub(1)..=to)
                }
            }
            Tie::Unknown { at, last } if self.added(at, last).is_empty() => None,
            Tie::Unknown { at, last } => Strain::fixed(at..=last),
            Tie::Clause { at, ref members } => self.clause(at, members),
            Tie::Delay { at, delayed, awaited } => self.delay(at, delayed, awaited),
        }
    }

    /// For the instruction at `at` to become `change` of what it was, unless it is that or a cure by now.
    fn rewrite(
        &self,
        at: u64,
        span: Option<Span>,
        change: impl FnOnce(u32) -> Option<u32>,
    ) -> Option<Strain> {
        let (old, now) =
            (word_at(&self.functions[0], at)?, word_at(&self.functions[1], self.moved(at))?);
        let wanted = change(old);
        let rewrites = || Vec::from_iter(wanted.map(|word| (at, Rewrite::Word(word))));
        (wanted != Some(now) && old >> 16 == now >> 16).then(|| Strain {
            rewrites: rewrites(),
            span,
            is_blind: false,
        })
    }

    fn branch(&self, at: u64, to: u64) -> Option<Strain> {
        let item = self.old.written.item_at(at)?;
        if matches!(self.program.items(item.section())[item.index()], Item::Branch(..)) {
            return None;
        }
        let (landing, from) = (self.new.landing(self.old.position(to)?), self.moved(at));
        let words = branch_offset(landing.wrapping_sub(from) as i64).ok();
        self.rewrite(at, Some(between(at, to)), |old| Some(with_immediate(old, words? as u16)))
    }

    fn jump(&self, at: u64, to: u64) -> Option<Strain> {
        let (function, code) = code_at(&self.functions[1], self.moved(at))?;
        let disassembler = Disassembler::new(&function.subtarget)?;
        let now = disassembler
            .decode(code, self.moved(at))
            .ok()?
            .instruction()?
            .instruction()
            .flow()
            .target();
        let holds = now.is_some_and(|it| self.leads(it, to));
        if holds { None } else { Strain::fixed(between(at, to)) }
    }

    fn sum(&self, at: u64, last: u64, to: u64) -> Option<Strain> {
        let (from, is_parted) = (self.moved(at), !self.added(at, last).is_empty());
        let (function, code) = code_at(&self.functions[1], from)?;
        let disassembler = Disassembler::new(&function.subtarget)?;
        let own = disassembler.instructions(code, from).map_while(Result::ok);
        let end = self.moved(last);
        let now = sum(&Vec::from_iter(own.take_while(|it| it.address() <= end)), 0);
        // A target that the linker makes, such as the GOT, has no position.
        let target = self.old.position(to);
        let holds = now.is_some_and(|it| self.leads(it.address, to));
        if is_parted && (!holds || target.is_none()) {
            return Some(Strain {
                rewrites: self.shifts(at, last),
                span: Some(at..=last),
                is_blind: holds,
            });
        }
        let span = if is_parted { at..=last } else { between(if to < at { last } else { at }, to) };
        if holds { None } else { Strain::fixed(span) }
    }

    /// A distance that is measured from a literal must grow by what has come between that and `s_getpc_b64`.
    fn shifts(&self, at: u64, last: u64) -> Vec<(u64, Rewrite)> {
        let written = &self.old.written;
        let Some((first, end)) = written.item_at(at).zip(written.item_at(last)) else {
            return Vec::new();
        };
        let items = self.program.items(first.section());
        let shift = |index: usize| {
            let Item::Literal(literal) = items.get(index)? else { return None };
            let address = written.start_of(ItemId::new(first.section(), index))?;
            let bytes = 4 * self.added(at, address).len() as u32;
            (literal.1.kind.is_relative() && bytes > 0).then_some((address, Rewrite::Shift(bytes)))
        };
        (first.index()..=end.index()).filter_map(shift).collect()
    }

    /// No wait may stand in a clause, so it ends before the first cure. One of a single instruction goes.
    fn clause(&self, at: u64, members: &[u64]) -> Option<Strain> {
        let last = *members.last()?;
        let cure = self.added(at, last).first()?;
        let before = members.iter().take_while(|&&it| self.old.position(it) < Some(cure.position));
        let length = before.count() as u32;
        self.rewrite(at, Some(at..=last), |old| {
            Some(if length < 2 { NOP } else { old & !0x3f | (length - 1) })
        })
    }

    /// What is out of the hint's reach now is dropped, and the hardware then stalls by itself.
    fn delay(&self, at: u64, delayed: [u64; 2], awaited: [Option<u64>; 2]) -> Option<Strain> {
        let first = awaited.into_iter().flatten().fold(at, u64::min);
        self.added(first, delayed[1]).first()?;
        self.rewrite(at, None, |old| {
            let value = DelayAlu::from_bits(old as u16);
            let [first, second] =
                [(value.first()?, 0), (value.second()?, 1)].map(|(own, which)| {
                    let between =
                        awaited[which].map_or(&[][..], |it| self.added(it, delayed[which]));
                    match between.iter().filter(|it| it.is_vector).count() {
                        0 => Some(own),
                        more => AluDependency::from_bits(own as u8 + more.min(4) as u8)
                            .filter(|&it| it as u8 <= AluDependency::ValuDep4 as u8),
                    }
                });
            let skip = value.skip()? as usize + self.added(at, delayed[1]).len();
            let second = second.zip(u8::try_from(skip).ok().and_then(AluSkip::from_bits));
            let none = AluDependency::NoDep;
            let (second, skip) = second.filter(|it| it.0 != none).unwrap_or((none, AluSkip::Same));
            Some(with_immediate(old, DelayAlu::new(first.unwrap_or(none), skip, second).bits()))
        })
    }
}
