//! What one instruction does with the registers that a wave starts with.
//!
//! A compiler reads unset registers on purpose: the high half of a product that it drops, the lanes that a
//! mask leaves out, a register of which it writes one lane. So a result counts as unset only after the plain
//! arithmetic of addresses and bounds, and only its low 32 bits do.

use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::Range;

use super::state::{Origin, State, first_of};
use crate::abi::{DescriptorField, InitialRegisters, KernelDescriptor, KernelInput::*};
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::{Program, Touch};
use crate::isa::{Flow, FullInstruction, OperandName, Register};
use crate::{Generation, RegisterFile};

/// The starts of those mnemonics, after `s_` or `v_`.
#[rustfmt::skip]
const ARITHMETIC: &[&str] = &[
    "mov_b", "readfirstlane", "add", "sub", "mul_i32", "mul_u", "mul_lo", "mad_i", "mad_u", "mad_co", "lshl",
    "lshr_b32", "lshrrev_b32", "ashr_i32", "ashrrev_i32", "bfe_u32", "bfe_i32", "cmp",
];

const ADDRESSES: [OperandName; 6] = [
    OperandName::VADDR,
    OperandName::SADDR,
    OperandName::ADDR,
    OperandName::SBASE,
    OperandName::SRSRC,
    OperandName::SOFFSET,
];

/// A fault at the instruction with the index `at`.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub(super) at: usize,
    pub(super) check: Check,
    pub(super) origin: Option<Origin>,
}

pub(super) struct Kernel<'a> {
    pub(super) program: &'a Program<'a>,
    pub(super) inputs: InitialRegisters,
    argument_bytes: Option<u32>,
    pub(super) has_scratch: bool,
    tests_pointers: OnceCell<bool>,
}

impl<'a> Kernel<'a> {
    pub(super) fn new(
        program: &'a Program<'a>,
        descriptor: &KernelDescriptor,
        argument_bytes: Option<u32>,
    ) -> Option<Kernel<'a>> {
        let is_enabled =
            descriptor.field(program.subtarget(), DescriptorField::EnablePrivateSegment) == Some(1);
        Some(Kernel {
            program,
            inputs: descriptor.initial_registers(program.subtarget())?,
            argument_bytes,
            has_scratch: is_enabled
                && (descriptor.scratch_bytes() > 0 || descriptor.uses_dynamic_stack()),
            tests_pointers: OnceCell::new(),
        })
    }

    /// Checks the instruction at `at`, which reads a watched register, and brings `state` past it. Says
    /// whether that may now watch more.
    #[inline(never)]
    pub(super) fn step(&self, at: usize, state: &mut State, faults: &mut Vec<Fault>) -> bool {
        let touches = self.program.touches(at);
        let (mut spoiled, mut copies_pointer, mut padding) = (None, false, 0..0);
        if let Some(instruction) = &self.program.instruction(at) {
            let reads = || touches.iter().filter(|it| it.reads());
            if reads().any(|it| state.unset.meets(it.place)) {
                spoiled = result_of_unset(instruction, touches, state, at);
                faults.extend(use_of_unset(instruction, touches, state, at, spoiled));
            } else if instruction.opcode().memory().is_some() {
                faults.extend(reads().find_map(|it| self.access(it, state, at)));
                match self.past_arguments(at, state) {
                    Some((_, true)) => {
                        faults.push(Fault { at, check: Check::PastArguments, origin: None })
                    }
                    Some((registers, false)) => padding = registers,
                    None => {}
                }
            } else if reads().any(|it| state.points_at_arguments(it.register)) {
                copies_pointer = instruction.instruction().mnemonic().starts_with("s_mov_b");
            }
        }
        for touch @ Touch { register, place, .. } in touches.iter().filter(|it| it.writes()) {
            state.set(touch);
            match spoiled {
                Some(origin) if !place.overlaps(Place::EXEC) => state.spoil(*register, origin),
                _ if copies_pointer && register.file() == RegisterFile::Sgpr => {
                    state.point_at_arguments(*register);
                }
                _ => {}
            }
        }
        for register in padding.clone().filter_map(Register::sgpr) {
            state.spoil(register, Origin { register, reader: at, is_padding: true });
        }
        spoiled.is_some() || copies_pointer || !padding.is_empty()
    }

    /// What is wrong with a memory access through `touch`, which is set.
    fn access(&self, touch: &Touch, state: &State, at: usize) -> Option<Fault> {
        let register = touch.register;
        let input = |register: Register| {
            let index = register.index().filter(|_| state.has_input(register))?;
            let mut all = self.inputs.iter().filter(|(_, it)| it.file() == RegisterFile::Sgpr);
            Some(all.find(|(_, it)| index.wrapping_sub(it.index()) < it.dwords().into())?.0)
        };
        if touch.is(OperandName::SRSRC) {
            // A prologue adds the wave's offset to the resource's first half.
            let last = input(Register::sgpr(register.index()? + 3)?);
            return (last == Some(PrivateSegmentBuffer)).then(|| self.scratch_access(at))?;
        }
        if register.dwords() != 2 || !touch.is(OperandName::SBASE) && !touch.is(OperandName::SADDR)
        {
            return None;
        }
        let is_pointer = state.points_at_arguments(register)
            || matches!(
                input(register)?,
                DispatchPtr | QueuePtr | KernargPreload | FlatScratchInit
            );
        let origin = Some(Origin { register, reader: at, is_padding: false });
        (!is_pointer).then_some(Fault { at, check: Check::NoPointer, origin })
    }

    /// Of a scalar load from the arguments at a constant offset, the registers that get bytes past them, and
    /// whether that is a fault in itself.
    ///
    /// The block lies on 16 bytes, so a compiler widens its last load as far as the next multiple of 16. It
    /// does not use what that adds.
    fn past_arguments(&self, at: usize, state: &State) -> Option<(Range<u16>, bool)> {
        let (bytes, touches) = (i64::from(self.argument_bytes?), self.program.touches(at));
        touches.iter().find(|it| {
            it.is(OperandName::SBASE)
                && it.register.dwords() == 2
                && state.points_at_arguments(it.register)
        })?;
        let result = touches.iter().find(|it| it.writes())?.register;
        if touches.iter().any(|it| it.is(OperandName::SOFFSET)) {
            return None;
        }
        let is_in_bytes = self.program.subtarget().generation().at_least(Generation::Gfx8);
        let start = i64::from(self.program.field(at, OperandName::OFFSET)?)
            * if is_in_bytes { 1 } else { 4 };
        let (first, dwords) = (result.index()?, i64::from(result.dwords()));
        let inside = ((bytes + 3) / 4 - start / 4).clamp(0, dwords);
        let is_fault = !(0..bytes).contains(&start) || start / 4 + dwords > (bytes + 15) / 16 * 4;
        Some((first + inside as u16..first + dwords as u16, is_fault))
    }

    /// For an access to scratch memory at `at`.
    ///
    /// A compiler turns some accesses through a generic pointer into a test of what it points at, and a
    /// branch for each answer. The branch for scratch memory is there even if the kernel has none.
    pub(super) fn scratch_access(&self, at: usize) -> Option<Fault> {
        let program = self.program;
        let tests_pointers = || {
            let apertures =
                [Register::SRC_PRIVATE_BASE, Register::SRC_FLAT_SCRATCH_BASE_HI].map(Place::of);
            let is_aperture = |it: &Touch| apertures.iter().any(|own| own.overlaps(it.place));
            // Before gfx9 the aperture comes from memory, and older compilers read it with `s_getreg`.
            !program.subtarget().generation().at_least(Generation::Gfx9)
                || program.classes.contains(Class::GETREG)
                || program.all_touches().iter().any(is_aperture)
        };
        let is_computed = || {
            program
                .touches(at)
                .iter()
                .any(|it| it.is(OperandName::VADDR) || it.is(OperandName::SADDR))
        };
        let is_sound =
            self.has_scratch || is_computed() && *self.tests_pointers.get_or_init(tests_pointers);
        (!is_sound).then_some(Fault { at, check: Check::NoScratch, origin: None })
    }
}

/// Where the result comes from, if it is worked out from an unset register.
fn result_of_unset(
    instruction: &FullInstruction,
    touches: &[Touch],
    state: &State,
    at: usize,
) -> Option<Origin> {
    let mnemonic = instruction.instruction().mnemonic();
    let (unit, operation) = mnemonic.split_at_checked(2)?;
    let sources = || touches.iter().filter(|it| it.reads() && it.operand.is_some());
    // With two scalar registers these work on masks of lanes.
    let is_field = (operation.starts_with("and_b32") || operation.starts_with("or_b32"))
        && (unit == "v_" || sources().count() == 1);
    let is_arithmetic = is_field || ARITHMETIC.iter().any(|it| operation.starts_with(it));
    if !is_arithmetic || instruction.opcode().extension().is_some() {
        return None;
    }
    let origin = sources().find_map(|it| state.origin(first_of(it.register), at))?;
    // Any other use of padding is reported where it stands.
    (!origin.is_padding || operation.starts_with("mov_b")).then_some(origin)
}

/// The fault, if an unset register decides where it goes or what memory it reaches, or if it uses what
/// was loaded from past the arguments.
fn use_of_unset(
    instruction: &FullInstruction,
    touches: &[Touch],
    state: &State,
    at: usize,
    result: Option<Origin>,
) -> Option<Fault> {
    let (opcode, mnemonic) = (instruction.opcode(), instruction.instruction().mnemonic());
    let low_halves = || {
        touches
            .iter()
            .filter(|it| it.reads())
            .filter_map(|it| state.origin(first_of(it.register), at))
    };
    // A compiler may copy or spill all that it loaded.
    let only_moves = mnemonic.contains("_mov_b") || mnemonic.starts_with("v_writelane");
    if let Some(origin) = low_halves().find(|it| it.is_padding && !only_moves) {
        return Some(Fault { at, check: Check::PastArguments, origin: Some(origin) });
    }
    let (check, origin) = if opcode.memory().is_some() {
        // These move data between lanes, and an image's address may be padded.
        let has_none = mnemonic.contains("permute")
            || mnemonic.contains("swizzle")
            || opcode.image().is_some();
        let is_address =
            |it: &Touch| it.operand.map_or(it.place == Place::M0, |name| ADDRESSES.contains(&name));
        let mut addresses = touches.iter().filter(|it| it.reads() && is_address(it) && !has_none);
        (Check::UnsetAddress, addresses.find_map(|it| state.origin(it.register, at)))
    } else if instruction.instruction().flow() != Flow::Next
        || mnemonic.starts_with("s_and_saveexec")
    {
        // In wave32 a mask of 64 bits may have no high half.
        (Check::UnsetBranch, low_halves().next())
    } else {
        (Check::UnsetBranch, result.filter(|_| mnemonic.starts_with("v_cmpx")))
    };
    origin.map(|origin| Fault { at, check, origin: Some(origin) })
}
