//! Registers whose number depends on a value: each is any register in its reach.
//!
//! `v_movrels_b32` and its kin add `m0` to a register's number, and after `s_set_gpr_idx_on` every
//! vector instruction adds an index to some of its operands. The code may bound the index, with a
//! constant or a mask. If it does not, the reach runs to the end of the file, but a compiler indexes
//! an array of a few registers while its other loads are in flight beyond that. So a result that the
//! code also reads by name is taken to lie beyond, unless it is loaded together with the array's start.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::clash::Clash;
use super::in_flight::Pending;
use super::tested::{Source, source};
use crate::analysis::verify::check::{Check, Severity};
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::{Place, Places};
use crate::analysis::verify::program::{Program, Touch};
use crate::isa::{Category, OperandName};

/// The operands that the bits of the mode stand for, from the lowest.
const BY_MODE: [OperandName; 4] =
    [OperandName::SRC0, OperandName::SRC1, OperandName::SRC2, OperandName::VDST];
const ALL_OPERANDS: u8 = 0b1111;

/// What `s_set_gpr_idx_on` has set.
#[derive(Clone, Copy, Default)]
struct Mode {
    operands: u8,
    most: Option<u16>,
}

/// An operand with all that it may touch.
struct Reach {
    touch: Touch,
    is_bounded: bool,
}

#[derive(Default)]
pub(super) struct Indexed {
    /// By the instruction.
    reaches: BTreeMap<usize, Vec<Reach>>,
    /// The registers that some instruction reads by name.
    named: Option<Places>,
}

impl Indexed {
    pub(super) fn new(program: &Program) -> Indexed {
        let mut indexed = Indexed::default();
        if !program.classes.contains(Class::INDEXES) {
            return indexed;
        }
        let blocks = program.flow.blocks();
        // A block is gone through again when more of its operands turn out to be indexed.
        let (mut at_start, mut due) = (vec![0; blocks.len()], Vec::from_iter(program.flow.order()));
        while let Some(number) = due.pop() {
            let (own, mut mode) = (blocks[number].instructions(), Mode::default());
            mode.operands = at_start[number];
            let mut bounds = Bounds::default();
            for index in own {
                indexed.add(program, index, mode, &bounds);
                mode = mode.after(program, index, &bounds);
                bounds.run(program, index);
            }
            for next in blocks[number].runs_next() {
                if mode.operands & !at_start[next] != 0 {
                    at_start[next] |= mode.operands;
                    due.push(next);
                }
            }
        }
        let named = indexed.named.insert(Places::EMPTY);
        program.all_touches().iter().filter(|it| it.reads()).for_each(|it| named.insert(it.place));
        indexed
    }

    fn add(&mut self, program: &Program, index: usize, mode: Mode, bounds: &Bounds) {
        let Some(instruction) = program.instruction(index) else { return };
        let mnemonic = instruction.instruction().mnemonic();
        let is_relative = mnemonic
            .get(1..)
            .is_some_and(|it| it.starts_with("_movrel") || it.starts_with("_swaprel"));
        let is_vector =
            matches!(instruction.opcode().category(), Category::Vector | Category::Matrix);
        let is_indexed = |touch: &&Touch| match touch.operand {
            None => false,
            Some(_) if mnemonic.contains("_movrels_") => touch.reads(),
            Some(_) if mnemonic.contains("_movreld_") => touch.writes(),
            Some(_) if is_relative => true,
            Some(name) => {
                let bit = BY_MODE.iter().position(|it| *it == name);
                is_vector
                    && touch.place.is_vector()
                    && bit.is_some_and(|it| mode.operands >> it & 1 != 0)
            }
        };
        if is_relative || mode.operands != 0 {
            let most = if is_relative { bounds.of(Source::Register(Place::M0)) } else { mode.most };
            let reach = |touch: &Touch| Reach {
                touch: Touch { place: touch.place.extended(most.unwrap_or(u16::MAX)), ..*touch },
                is_bounded: most.is_some(),
            };
            self.reaches.insert(
                index,
                program.touches(index).iter().filter(is_indexed).map(reach).collect(),
            );
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.reaches.is_empty()
    }

    /// Adds what the indexed operands of the instruction at `index` may use too early.
    pub(super) fn find(
        &self,
        program: &Program,
        index: usize,
        list: &[Pending],
        clashes: &mut Vec<Clash>,
    ) {
        for Reach { touch, is_bounded } in self.reaches.get(&index).into_iter().flatten() {
            let found = list.iter().filter_map(|it| Clash::of(program, index, touch, it));
            for mut clash in found.filter(|it| it.check.severity() == Severity::Error) {
                let Pending { key, producer, .. } = clash.pending;
                if !is_bounded && self.named.as_ref().is_some_and(|it| it.meets(key.place)) {
                    clash.check = match is_loaded_beside(program, touch.place.first(), producer) {
                        true => Check::IndexedRegister,
                        false => Check::BeyondArray,
                    };
                }
                clashes.push(clash);
            }
        }
    }
}

/// Whether `place` is loaded as `producer` loads, a few instructions from it with no wait between.
fn is_loaded_beside(program: &Program, place: Place, producer: u32) -> bool {
    const NEAR: usize = 32;
    let (steps, producer) = (&program.steps, producer as usize);
    let Some(own) = steps.get(producer) else { return true };
    let goes_on = |index: &usize| !steps[*index].class.contains(Class::WAIT);
    let before = (0..producer).rev().take(NEAR).take_while(goes_on);
    let after = (producer..steps.len()).take(NEAR).take_while(goes_on);
    let mut loads = before.chain(after).filter(|&it| steps[it].queues == own.queues);
    loads.any(|it| program.touches(it).iter().any(|it| it.writes() && it.place.overlaps(place)))
}

impl Mode {
    fn after(self, program: &Program, index: usize, bounds: &Bounds) -> Mode {
        let Some(instruction) = program.instruction(index).map(|it| it.instruction()) else {
            return self;
        };
        let writes_m0 =
            || program.touches(index).iter().any(|it| it.writes() && it.place == Place::M0);
        match (instruction.mnemonic(), instruction.bytes()) {
            ("s_set_gpr_idx_on", [_, operands, ..]) => Mode {
                operands: operands & ALL_OPERANDS,
                most: source(program, index, OperandName::SRC0).and_then(|it| bounds.of(it)),
            },
            ("s_set_gpr_idx_off", _) => Mode::default(),
            // The index and the operands are kept in `m0`.
            _ if self.operands != 0 && writes_m0() => Mode { operands: ALL_OPERANDS, most: None },
            _ => self,
        }
    }
}

/// The most that scalar registers can hold, as far as their block shows.
#[derive(Default)]
struct Bounds(Vec<(Place, u16)>);

impl Bounds {
    fn of(&self, source: Source) -> Option<u16> {
        match source {
            Source::Constant(value) => value.try_into().ok(),
            Source::Register(place) => self.0.iter().find(|it| it.0 == place).map(|it| it.1),
        }
    }

    fn run(&mut self, program: &Program, index: usize) {
        let most = |name| self.of(source(program, index, name)?);
        let most = match program.instruction(index).map(|it| it.instruction().mnemonic()) {
            Some("s_mov_b32") => most(OperandName::SRC0),
            Some("s_and_b32" | "s_min_u32") => {
                [OperandName::SRC0, OperandName::SRC1].into_iter().filter_map(most).min()
            }
            _ => None,
        };
        if program.steps[index].class.contains(Class::INDEXES | Class::SALU) {
            self.0.clear();
        }
        for touch in program.touches(index).iter().filter(|it| it.writes()) {
            self.0.retain(|it| !it.0.overlaps(touch.place));
            self.0.extend(
                most.filter(|_| touch.is(OperandName::SDST)).map(|most| (touch.place, most)),
            );
        }
    }
}
