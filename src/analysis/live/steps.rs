//! What each instruction does to vector registers, as bits that are ready to apply.

use alloc::vec::Vec;
use core::mem::take;
use core::ops::Range;

use super::masks::{self, Assignment, EXEC, Mask};
use crate::RegisterFile;
use crate::isa::{AccessKind, Disassembled, FullInstruction, Register};

/// A count of VGPRs, and one of AGPRs.
pub(super) type Counts = [u16; 2];

/// How many words a set of registers has at most. Each has a bit for each half of 32 registers. The
/// even ones are for VGPRs and the odd ones for AGPRs.
pub(super) const WORDS: usize = 64;

/// Some halves of registers, all in one word.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Part {
    pub(super) halves: u64,
    pub(super) word: u8,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Write {
    pub(super) halves: u64,
    /// Those of them that keep nothing of their value in the lanes that are on.
    pub(super) replaced: u64,
    /// How many VGPRs those are, if they are known to be all of `halves` and whole VGPRs. Otherwise 0.
    pub(super) vgprs: u32,
    pub(super) word: u8,
}

/// One instruction. Nearly all write one part and read two at most; those that it lacks are empty.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Step {
    pub(super) write: Write,
    pub(super) reads: [Part; 2],
    /// The masks that it writes some of, [folded](masks::folded).
    pub(super) masks: u64,
    /// Its place in [`Steps::more`], if it has more parts or any assignment.
    more: u32,
    /// Whether it has more parts.
    pub(super) has_parts: bool,
    /// Whether it could make a mask whole, or must know if `exec` is.
    pub(super) concerns_whole: bool,
    /// Whether its reads pay no heed to `exec`, as that of `v_readlane_b32` does. Then all are in `more`.
    pub(super) reads_any_lane: bool,
}

/// Where the rest of a step is.
#[derive(Clone)]
struct More {
    writes: Range<u32>,
    reads: Range<u32>,
    assignments: Range<u32>,
}

/// The steps of any number of functions, by number.
#[derive(Default)]
pub(in crate::analysis) struct Steps {
    pub(super) all: Vec<Step>,
    /// For each, one past the highest VGPR that it names, and the same for AGPRs.
    named: Vec<Counts>,
    more: Vec<More>,
    writes: Vec<Write>,
    reads: Vec<Part>,
    assignments: Vec<Assignment>,
}

fn within<'a, T>(all: &'a [T], range: &Range<u32>) -> &'a [T] {
    &all[range.start as usize..range.end as usize]
}

/// Gives `take` the one or two parts of a vector register, and says where it ends.
#[inline(always)]
fn parts(register: Register, file: usize, mut take: impl FnMut(Part)) -> u16 {
    let (start, end) = register.halves();
    let (run, word) = (u64::MAX >> (64 - (end - start)), (2 * (start / 64)) as u8 + file as u8);
    take(Part { halves: run << (start % 64), word });
    if start % 64 + (end - start) > 64 {
        take(Part { halves: run >> (64 - start % 64), word: word + 2 });
    }
    end.div_ceil(2) as u16
}

impl Steps {
    /// Adds the step of `instruction`, and gives its number.
    #[inline(never)]
    pub(in crate::analysis) fn add(&mut self, instruction: &Disassembled) -> u32 {
        let number = self.all.len() as u32;
        if let Disassembled::Instruction(it) = instruction
            && let Some((simple, vgprs)) = Step::simple(it)
        {
            debug_assert!({
                let mut other = Steps::default();
                other.add_any(instruction);
                other.all[0].write.vgprs = simple.write.vgprs;
                (&other.all[0], other.named[0]) == (&simple, [vgprs, 0])
            });
            self.all.push(simple);
            self.named.push([vgprs, 0]);
        } else {
            self.add_any(instruction);
        }
        number
    }

    /// The general way, which fills in an empty step where it lies.
    #[inline(never)]
    fn add_any(&mut self, instruction: &Disassembled) {
        let number = self.all.len();
        self.all.push(Step::default());
        self.named.push([0; 2]);
        let Disassembled::Instruction(instruction) = instruction else { return };
        let (step, named) = (&mut self.all[number], &mut self.named[number]);
        let (writes, reads) = (&mut self.writes, &mut self.reads);
        let (first_write, first_read) = (writes.len(), reads.len());
        let (mut outputs, mut heeds_exec) = (heapless::Vec::<(Mask, u8), 4>::new(), false);
        instruction.for_each_access(
            #[inline(always)]
            |access| {
                let register = access.register();
                let file = match register.file() {
                    RegisterFile::Vgpr => 0,
                    RegisterFile::Agpr => 1,
                    _ if access.kind() == AccessKind::Write => {
                        let own = masks::of(register).map(|it| (it, register.dwords()));
                        return own.into_iter().for_each(|it| _ = outputs.push(it));
                    }
                    _ => return heeds_exec |= access.operand().is_none(),
                };
                let end = parts(
                    register,
                    file,
                    #[inline(always)]
                    |part| match access.kind() {
                        AccessKind::Read => step.add_read(part, reads),
                        AccessKind::Write => step.add_write(part, writes),
                        AccessKind::Keep => step.keep(part, &mut writes[first_write..]),
                    },
                );
                named[file] = named[file].max(end);
            },
        );

        if !heeds_exec && step.reads[0].halves != 0 {
            (step.reads_any_lane, step.concerns_whole) = (true, true);
            reads.extend(take(&mut step.reads).into_iter().filter(|it| it.halves != 0));
        }
        step.has_parts = writes.len() > first_write || reads.len() > first_read;
        if !step.has_parts && outputs.is_empty() {
            return;
        }
        let first = self.assignments.len() as u32;
        if !outputs.is_empty() {
            masks::assignments(instruction, &outputs, heeds_exec, |it| {
                let written = it.folded();
                step.masks |= written;
                step.concerns_whole |= it.may_make_whole() || written >> (EXEC % 64) & 1 != 0;
                self.assignments.push(it);
            });
        }
        step.more = self.more.len() as u32;
        self.more.push(More {
            writes: first_write as u32..writes.len() as u32,
            reads: first_read as u32..reads.len() as u32,
            assignments: first..self.assignments.len() as u32,
        });
    }

    /// How many registers the steps with these numbers name.
    pub(super) fn named(&self, numbers: &[u32]) -> Counts {
        let each = numbers.iter().map(|&number| self.named[number as usize]);
        // The largest pair, as one number, has the most AGPRs. If those are none, it has the most VGPRs too.
        let both = |[vgprs, agprs]: Counts| u32::from(agprs) << 16 | u32::from(vgprs);
        let most = each.clone().map(both).fold(0, u32::max);
        match (most >> 16) as u16 {
            0 => [most as u16, 0],
            agprs => [each.map(|it| it[0]).fold(0, u16::max), agprs],
        }
    }

    /// For a step that writes some mask, or concerns a whole one.
    #[inline]
    pub(super) fn assignments(&self, step: &Step) -> &[Assignment] {
        within(&self.assignments, &self.more[step.more as usize].assignments)
    }

    /// For a step that has more.
    #[inline]
    pub(super) fn parts(&self, step: &Step) -> (&[Write], &[Part]) {
        let more = &self.more[step.more as usize];
        (within(&self.writes, &more.writes), within(&self.reads, &more.reads))
    }
}

#[cfg(feature = "cli")]
impl Steps {
    /// Room that is never touched takes no memory, and growing would copy what is there.
    pub(in crate::analysis) fn with_capacity(steps: usize) -> Steps {
        let (all, named, more) =
            (Vec::with_capacity(steps), Vec::with_capacity(steps), Vec::with_capacity(steps));
        Steps { all, named, more, ..Steps::default() }
    }

    pub(in crate::analysis) fn len(&self) -> usize {
        self.all.len()
    }

    pub(in crate::analysis) fn clear(&mut self) {
        let Steps { all, named, more, writes, reads, assignments } = self;
        all.clear();
        named.clear();
        more.clear();
        writes.clear();
        reads.clear();
        assignments.clear();
    }
}

impl Step {
    /// The step, and the VGPRs that it names, of an instruction that needs nothing `more`. Two in three are such.
    #[inline(always)]
    fn simple(instruction: &FullInstruction) -> Option<(Step, u16)> {
        let (mut write, mut first, mut second, mut named) =
            (Write::default(), Part::default(), Part::default(), 0);
        instruction.for_each_simple_vgpr(
            #[inline(always)]
            |register, is_written| {
                let (start, vgprs) = (u32::from(register.index()?), u32::from(register.dwords()));
                let spare = 32u32.checked_sub(start % 32 + vgprs)?;
                let halves = u64::MAX >> (2 * spare) & u64::MAX << (start % 32 * 2);
                let word = (start / 32 * 2) as u8;
                named = named.max(start + vgprs);
                match is_written {
                    true if write.halves == 0 => {
                        write = Write { halves, replaced: halves, vgprs, word }
                    }
                    false if first.halves == 0 || first.word == word => {
                        first = Part { halves: first.halves | halves, word }
                    }
                    false if second.halves == 0 || second.word == word => {
                        second = Part { halves: second.halves | halves, word }
                    }
                    _ => return None,
                }
                Some(())
            },
        )?;
        Some((Step { write, reads: [first, second], ..Step::default() }, named as u16))
    }

    #[inline(always)]
    fn add_read(&mut self, part: Part, more: &mut Vec<Part>) {
        match self.reads.iter_mut().find(|it| it.halves == 0 || it.word == part.word) {
            Some(own) => *own = Part { halves: own.halves | part.halves, ..part },
            None => more.push(part),
        }
    }

    #[inline(always)]
    fn add_write(&mut self, Part { halves, word }: Part, more: &mut Vec<Write>) {
        let write = Write { halves, replaced: halves, vgprs: 0, word };
        if self.write.halves == 0 { self.write = write } else { more.push(write) }
    }

    /// `part` is of the register that was written last.
    fn keep(&mut self, part: Part, more: &mut [Write]) {
        let mut writes = more.iter_mut().rev().chain([&mut self.write]);
        if let Some(write) = writes.find(|it| it.word == part.word) {
            write.replaced &= !part.halves;
        }
    }
}
