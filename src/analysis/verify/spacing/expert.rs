//! gfx12's expert mode, in which the hardware no longer keeps the vector ALU and the memory
//! instructions from one another's VGPRs.
//!
//! Code waits for two counters instead. `va_vdst` counts the vector instructions that have not
//! finished, and `vm_vsrc` the memory instructions that have not read their sources. Each counts
//! several *units*, and only within one is work done in order. So a wait for N ends the hazard of an
//! instruction that has at least N younger ones of its own unit.
//!
//! The units are those of `SIInsertWaitcnts` in LLVM 24. There a WMMA of gfx12.5 whose result has
//! eight VGPRs or more belongs to the plain unit, and also finishes after all that came before it.

use alloc::vec::Vec;

use super::code::{Code, Lack, Purpose};
use super::operands;
use super::paths::Carrier;
use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::{Program, Touch};
use crate::isa::{AccessKind, Counters};
use crate::operand::{Depctr, DepctrField, Hwreg};

/// The hardware register `SCHED_MODE`. The lower of its two first bits turns off other checks too.
const SCHED_MODE: u8 = 26;
const EXPERT: u64 = 0b10;
const UNKNOWN_MODE: u64 = 0b01;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unit {
    Plain,
    Double,
    Transcendental,
    Xdl,
    Lds,
    /// `flat_*`, `global_*` and `scratch_*`.
    Flat,
    /// Buffers and images.
    Texture,
}

impl Unit {
    fn of(program: &Program, index: usize) -> Option<Unit> {
        let class = program.steps[index].class;
        let is_long = |it: &Touch| it.writes() && it.register.dwords() >= 8;
        let is_in_turn = class.contains(Class::XDL) && program.touches(index).iter().any(is_long);
        let units = [
            (Class::XDL, if is_in_turn { Unit::Plain } else { Unit::Xdl }),
            (Class::TRANSCENDENTAL, Unit::Transcendental),
            (Class::DPMACC, Unit::Double),
            (any![VALU, MATRIX], Unit::Plain),
            (Class::DS, Unit::Lds),
            (any![BUFFER, IMAGE], Unit::Texture),
        ];
        let is_flat = class.contains(Class::VMEM) && !class.contains(Class::TENSOR);
        let unit = units.iter().find(|it| class.intersects(it.0)).map(|it| it.1);
        unit.or(is_flat.then_some(Unit::Flat))
    }

    fn field(self) -> DepctrField {
        if self < Unit::Lds { DepctrField::VaVdst } else { DepctrField::VmVsrc }
    }
}

/// An instruction's use of some VGPRs that may not be over.
#[derive(Clone, Copy)]
struct Hold {
    place: Place,
    unit: Unit,
    writes: bool,
    cause: usize,
    /// The fewest younger instructions of its unit, on any path.
    younger: u8,
    /// The same of any unit of the vector ALU.
    issued: u8,
    /// One that has finished has read its sources too. These are the counters that tell, and the
    /// fewest younger instructions on them.
    counters: Counters,
    behind: u8,
}

impl Hold {
    fn is_like(&self, other: &Hold) -> bool {
        (self.place, self.unit, self.writes, self.counters)
            == (other.place, other.unit, other.writes, other.counters)
    }
}

#[derive(Clone, Default)]
struct State {
    may_be_expert: bool,
    holds: Vec<Hold>,
}

/// The bits of the mode that the instruction at `index` sets, and their value if that is known.
fn mode_set(program: &Program, index: usize) -> Option<(u64, Option<u64>)> {
    let instruction = program.instruction(index)?.instruction();
    let register = Hwreg::from_bits(instruction.immediate()?);
    let bits = ((1 << register.bit_width()) - 1) << register.offset() & (EXPERT | UNKNOWN_MODE);
    let value = instruction.literal().map(|it| it.bits() << register.offset() & bits);
    (register.id() == SCHED_MODE && bits != 0).then_some((bits, value))
}

pub(super) fn find(code: &mut Code, budget: &mut Budget) -> Result<(), AnalysisError> {
    if !code.all.contains(Class::SETREG) {
        return Ok(());
    }
    let (program, mut sets_mode) = (code.program, false);
    for index in
        (0..program.steps.len()).filter(|&it| program.steps[it].class.contains(Class::SETREG))
    {
        let Some((bits, value)) = mode_set(program, index) else { continue };
        sets_mode = true;
        if value.unwrap_or(bits) & UNKNOWN_MODE != 0 {
            code.add(Lack { check: Check::Mode, cause: None, index, register: None, fix: None });
        }
    }
    if sets_mode { code.carry_forward(&mut Expert, State::default(), budget) } else { Ok(()) }
}

struct Expert;

impl Carrier for Expert {
    type State = State;

    fn join(known: &mut State, more: &State) -> bool {
        let mut has_grown = more.may_be_expert && !known.may_be_expert;
        known.may_be_expert |= more.may_be_expert;
        for hold in &more.holds {
            match known.holds.iter_mut().find(|it| it.is_like(hold)) {
                Some(own)
                    if own.younger <= hold.younger
                        && own.issued <= hold.issued
                        && own.behind <= hold.behind =>
                {
                    continue;
                }
                Some(own) => {
                    let nearer = if hold.younger < own.younger { hold } else { &*own };
                    let (issued, behind) =
                        (own.issued.min(hold.issued), own.behind.min(hold.behind));
                    *own = Hold { issued, behind, ..*nearer };
                }
                None => known.holds.push(*hold),
            }
            has_grown = true;
        }
        has_grown
    }

    fn run(
        &mut self,
        code: &mut Code,
        block: &Block,
        state: &mut State,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        let program = code.program;
        for index in block.instructions() {
            budget.spend(state.holds.len())?;
            let class = code.classes[index];
            let waits =
                [code.inserted(index).and_then(|it| it.depctr), operands::depctr(program, index)];
            waits.into_iter().flatten().for_each(|wait| state.wait(wait));
            for cure in code.cures_before(index) {
                if let Cure::Wait(counter, count) = *cure {
                    state.finish(counter, count);
                }
            }
            if class.contains(Class::WAIT) {
                state.wait_for_counters(code, index);
            } else if class.contains(Class::SETREG) {
                if let Some((_, value)) = mode_set(program, index).filter(|it| it.0 & EXPERT != 0) {
                    state.may_be_expert = value.is_none_or(|value| value & EXPERT != 0);
                }
            } else if class.intersects(any![VALU, MATRIX, VMEM, LDS, EXPORT]) {
                if state.may_be_expert && !class.contains(Class::PREFETCH) {
                    state.check(code, index);
                }
                state.issue(program, index);
            }
        }

        // A join compares every two.
        budget.spend(state.holds.len().pow(2) / 8)
    }

    fn pass_call(&self, _: &Block, state: &mut State) {
        state.holds.clear();
    }
}

impl State {
    fn wait(&mut self, wait: Depctr) {
        self.holds.retain(|it| it.younger < wait.count(it.unit.field()));
    }

    fn finish(&mut self, counter: Counter, count: u8) {
        // `xcnt` tells only that an address has been translated.
        if counter != Counter::Xcnt {
            self.holds.retain(|it| !it.counters.contains(counter) || it.behind < count);
        }
    }

    fn wait_for_counters(&mut self, code: &mut Code, index: usize) {
        let (subtarget, before) = (code.program.subtarget(), self.holds.len());
        let wait = code.program.instruction(index).and_then(|it| it.instruction().wait(subtarget));
        let counts = wait.into_iter().flat_map(|wait| wait.awaited_counts(subtarget));
        counts.for_each(|(counter, count)| self.finish(counter, count));
        if code.classes[index].contains(Class::ALU_IDLE) {
            self.holds.clear();
        }
        if code.purpose == Purpose::Guards && self.holds.len() < before {
            code.guards.insert(index);
        }
    }

    fn check(&mut self, code: &mut Code, index: usize) {
        let own = Unit::of(code.program, index);
        let is_alu = own.is_some_and(|unit| unit.field() == DepctrField::VaVdst);
        for (field, check) in
            [(DepctrField::VaVdst, Check::VaVdst), (DepctrField::VmVsrc, Check::VmVsrc)]
        {
            // The hardware still orders the vector ALU's own work.
            if is_alu && field == DepctrField::VaVdst {
                continue;
            }
            let touches =
                code.program.touches(index).iter().filter(|it| it.kind != AccessKind::Keep);
            let clashes = touches.filter(|it| it.place.is_vector()).flat_map(|touch| {
                // A load writes its result after an earlier one of its unit has read its sources.
                let clashes = move |hold: &&Hold| {
                    hold.place.overlaps(touch.place)
                        && (hold.writes || touch.writes())
                        && hold.unit.field() == field
                        && Some(hold.unit) != own
                };
                self.holds.iter().filter(clashes).map(move |hold| (*hold, touch.place))
            });
            if let Some((hold, place)) = clashes.min_by_key(|(hold, _)| hold.younger) {
                let fix = code.insertion(&[Cure::Depctr(field, hold.younger)]);
                let register = hold.place.first_shared(place);
                code.add(Lack { check, cause: Some(hold.cause), index, register, fix });
                self.holds.retain(|it| it.unit.field() != field || it.younger < hold.younger);
            }
        }
    }

    /// The vector ALU writes a register in the order of the program, so the latest write counts.
    fn supersede(&mut self, place: Place) {
        let older =
            Vec::from_iter(self.holds.extract_if(.., |it| it.writes && it.place.overlaps(place)));
        for hold in older {
            self.holds.extend(hold.place.around(place).map(|place| Hold { place, ..hold }));
        }
    }

    fn issue(&mut self, program: &Program, cause: usize) {
        let class = program.steps[cause].class;
        let (Some(unit), Some(instruction)) =
            (Unit::of(program, cause), program.instruction(cause))
        else {
            return;
        };
        let (counters, turns) =
            (instruction.counters(), 1 + u8::from(class.contains(Class::SCALED)));
        let is_alu = unit.field() == DepctrField::VaVdst;
        let is_last = unit == Unit::Plain && class.contains(Class::XDL);
        // A counter cannot pass its highest count, so the oldest of more than that has finished.
        self.holds.retain_mut(|hold| {
            hold.issued = hold.issued.saturating_add(if is_alu { turns } else { 0 });
            hold.younger = match hold.unit {
                Unit::Plain if is_last => hold.issued,
                own if own == unit || is_last && own < Unit::Lds => hold.younger + turns,
                _ => hold.younger,
            };
            if !counters.is_empty() && hold.counters.iter().all(|it| counters.contains(it)) {
                hold.behind = hold.behind.saturating_add(1);
            }
            hold.younger < hold.unit.field().max()
        });
        // A move of a VGPR to itself, which is another hazard's guard, leaves the same value there.
        let touches = program.touches(cause);
        let changes = is_alu
            && !(class.contains(Class::V_MOV)
                && matches!(touches, [to, from, ..] if to.place == from.place));
        for touch in touches.iter().filter(|it| it.place.is_vector()) {
            if changes && touch.writes() {
                self.supersede(touch.place);
            }
            if touch.reads() && !class.contains(Class::PREFETCH) || changes && touch.writes() {
                let (place, writes) = (touch.place, touch.writes());
                let hold =
                    Hold { place, unit, writes, cause, younger: 0, issued: 0, counters, behind: 0 };
                match self.holds.iter_mut().find(|it| it.is_like(&hold)) {
                    Some(older) => *older = hold,
                    None => self.holds.push(hold),
                }
            }
        }
    }
}
