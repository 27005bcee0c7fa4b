//! gfx11.0 and gfx11.5. The rule for WMMA is in AMD's guides, and the others are from LLVM and from
//! Mesa's ACO. gfx12 keeps several.

use super::gcn::ALU;
use super::gfx10::{PERMLANE, SA_SDST, VM_VSRC};
use super::split_sources;
use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::check::Check::{self, *};
use crate::analysis::verify::class::{Class as C, any};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::program::Touch;
use crate::analysis::verify::spacing::code::{Chips, Code, Lack};
use crate::analysis::verify::spacing::family::{Family, Lone};
use crate::analysis::verify::spacing::hazard::{Hazard as H, Hazards, Pair, Remedy::Put, Side};
use crate::analysis::verify::spacing::operands::{WAIT_VDST, reads_vector, writes_vector};
use crate::analysis::verify::spacing::sequence::{
    Lasting as L, NUMBERED, Primer, Role, Scalars, Sequence, Uses::*, VCC, scalars,
};
use crate::isa::{AccessKind, Flow, OperandName};
use crate::operand::DepctrField;

const ALL: Chips = Chips::all();

pub(super) static FAMILY: Family = Family {
    sequences: &[
        MASKS,
        MASKS_IN_LLVM,
        Sequence::new(ALL, &[scratch(&[Cure::Wait(Counter::Vscnt, 0), NOP])]),
    ],
    lone: &[
        PERMLANE,
        Lone { chips: Chips::GFX11_WAVE64, class: ALU, check: split_sources::check },
        Lone { chips: Chips::GFX11_5, class: C::EXPORT, check: export_priority },
    ],
    ..Family::new(Hazards::new(&[&[TRANSCENDENTAL, WMMA], TO_GFX12_0]))
};

pub(super) const NOP: Cure = Cure::WaitStates(1);
pub(super) const VA_SDST: &[Cure] = &[Cure::Depctr(DepctrField::VaSdst, 0)];
pub(super) const VA_VCC: &[Cure] = &[Cure::Depctr(DepctrField::VaVcc, 0)];

const TRANSCENDENTAL: H = H::new(Transcendental, Chips::GFX11_0, C::TRANSCENDENTAL, ALU, 6)
    .in_vectors()
    .through(writes_vector, Touch::reads)
    .exactly(|it| 6 * u8::from(it.way.transcendentals < 2))
    .ended_by(split_sources::DRAINS_VA_VDST)
    .cured_by(Put(split_sources::VA_VDST));

pub(super) const WMMA: H = H::new(MatrixChain, ALL, C::MATRIX, C::MATRIX, 1)
    .in_vectors()
    .through(Touch::writes, reads_vector)
    .exactly(|it| u8::from(is_factor(&it.second)));

#[rustfmt::skip]
pub(super) const TO_GFX12_0: &[H] = &[
    H::new(FreeVgprs, ALL, C::ANY, C::FREES_VGPRS, 1).exactly(|it| u8::from(!it.first.is(C::NOP))),
    H::new(LdsDirect, ALL, ALU, C::LDS_DIRECT, 15).in_vectors().through(is_in_use, Touch::writes).exactly(direct_load)
        .ended_by(any![VMEM, DS, EXPORT, VA_VDST_0]).cured_by(Put(split_sources::VA_VDST)),
    held_by(LdsDirect, C::LOADS_VGPRS, C::LOADS_DONE),
    held_by(LdsDirect, C::ONLY_SENDS, C::STORES_DONE),
    held_by(LdsDirect, any![DS, FLAT], C::LDS_DONE),
    held_by(WiderInLlvm, any![VMEM, DS], C::empty()),
];

/// A direct load from the LDS overwrites a VGPR of an access that has not `finished`.
const fn held_by(check: Check, access: C, finished: C) -> H {
    H::new(check, ALL, access, C::LDS_DIRECT, 1)
        .in_vectors()
        .through(is_in_use, Touch::writes)
        .exactly(|it| u8::from(!it.second.is(C::VM_VSRC_0)))
        .ended_by(any![EXPORT, VM_VSRC_0, ALL_DONE].union(finished))
        .cured_by(Put(VM_VSRC))
}

fn is_in_use(touch: &Touch) -> bool {
    touch.kind != AccessKind::Keep && touch.place.is_vector()
}

/// The load waits until no more vector instructions are unfinished than its own field says. That
/// tells nothing if one is transcendental, as those finish out of turn.
fn direct_load(pair: &Pair) -> u8 {
    match pair.second.field(WAIT_VDST).unwrap_or(0) as u8 {
        1.. if pair.first.is(C::TRANSCENDENTAL) || pair.way.transcendentals > 0 => 15,
        unfinished => unfinished,
    }
}

/// Whether the shared register is a WMMA's A, B or index.
pub(super) fn is_factor(side: &Side) -> bool {
    let is_index = |it: &Touch| it.is(OperandName::SRC2) && side.is(C::SPARSE);
    side.uses(|it| it.is(OperandName::SRC0) || it.is(OperandName::SRC1) || is_index(it))
}

/// The message frees the wave's scratch too.
pub(super) const fn scratch(cure: &'static [Cure]) -> L {
    let (first, second) = (Role::of(C::SCRATCH_STORE, Nothing), Role::of(C::FREES_VGPRS, Nothing));
    L::new(ScratchInFlight, first, second, C::STORES_DONE, cure)
}

pub(super) const SCALAR_WRITE: Role = Role::of(C::SALU_WRITES_SCALAR, Writes);
pub(super) const VECTOR_WRITE: Role = Role::of(C::VALU_WRITES_SCALAR, Writes);
pub(super) const VECTOR_READ: Role = Role::of(C::VALU_READS_SGPR, Reads);
pub(super) const ANY_READ: Role =
    Role::of(any![SALU_READS_SGPR, SALU_READS_VCC, VALU_READS_SGPR], Reads);

#[rustfmt::skip]
const fn rewrites(check: Check) -> [L; 3] {
    [
        L::new(check, SCALAR_WRITE, ANY_READ, C::SA_SDST_0, SA_SDST).among(NUMBERED | VCC),
        L::new(check, VECTOR_WRITE, VECTOR_READ, any![VA_SDST_0, VA_VDST_0], VA_SDST).among(NUMBERED),
        L::new(check, VECTOR_WRITE, VECTOR_READ, any![VA_VCC_0, VA_VDST_0], VA_VCC).among(VCC),
    ]
}

const fn masks(rows: &'static [L], ended_by: C) -> Sequence {
    let role = Role::of(C::TAKES_CARRY, Own(mask));
    let primer = Primer { role, ended_by, is_used_up: true, is_sticky: false };
    Sequence::new(Chips::GFX11_WAVE64, rows).primed_by(primer).ending_with_function()
}

/// For ACO the vector ALU forgets a mask when it reads another SGPR, and for LLVM it never does.
const MASKS: Sequence = masks(&rewrites(MaskRewrite), C::VALU_READS_SGPR);
const MASKS_IN_LLVM: Sequence = masks(&rewrites(WiderInLlvm), C::empty());

fn mask(code: &Code, index: usize) -> Scalars {
    let has_own = !code.classes[index].contains(C::DIV_FMAS);
    let is_mask =
        |it: &&Touch| it.reads() && (it.operand.is_none() || has_own && it.is(OperandName::SRC2));
    code.program.touches(index).iter().filter(is_mask).fold(0, |all, it| all | scalars(it.register))
}

/// After its last export a wave must drop to priority 0 for two wait states. If it goes on, it must
/// also wait for the exports there.
fn export_priority(code: &mut Code, index: usize, _: &mut Budget) -> Result<(), AnalysisError> {
    let mut later = (index + 1..code.classes.len()).map(|it| Side::at(code, it)).peekable();
    if later.peek().is_none_or(|it| it.is(C::EXPORT)) {
        return Ok(());
    }
    let (program, subtarget) = (code.program, code.program.subtarget());
    let instruction = |side: &Side| program.instruction(side.index).map(|it| it.instruction());
    let is_lowered = later.next_if(|it| it.is(C::SETPRIO) && it.immediate() == 0).is_some();
    let (mut states, mut wait) = (0, None);
    while let Some(side) = later.next_if(|it| it.is(any![NOP, WAIT])) {
        let counts = instruction(&side)
            .and_then(|it| it.wait(subtarget))
            .map(|it| it.awaited_counts(subtarget));
        if counts.is_some_and(|mut counts| counts.any(|it| it == (Counter::Expcnt, 0))) {
            wait = Some(side.index);
        }
        states += if side.is(C::NOP) { 1 + usize::from(side.immediate() & 0xf) } else { 0 };
    }
    let ends = later.next().is_some_and(|it| {
        it.is(C::FREES_VGPRS) || instruction(&it).is_some_and(|it| it.flow() == Flow::End)
    });
    code.guards.extend(wait);
    if !is_lowered || states < 2 || !ends && wait.is_none() {
        let (low, pause) = (Cure::Priority(0), Cure::WaitStates(2));
        let fix = match ends {
            true => code.insertion(&[low, pause]),
            false => {
                code.insertion(&[low, Cure::Wait(Counter::Expcnt, 0), pause, Cure::Priority(2)])
            }
        };
        code.add(Lack {
            check: ExportPriority,
            cause: Some(index),
            index: index + 1,
            register: None,
            fix,
        });
    }
    Ok(())
}
