//! gfx10.1 and gfx10.3. AMD's guides list none of these, which are from LLVM and from Mesa's ACO.

use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::check::Check::{self, *};
use crate::analysis::verify::class::{Class as C, any};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::fix::{Edit, Fix};
use crate::analysis::verify::spacing::code::{Chips, Code, Lack};
use crate::analysis::verify::spacing::family::{Family, Lone};
use crate::analysis::verify::spacing::hazard::{Hazard as H, Hazards, Side};
use crate::analysis::verify::spacing::sequence::{
    EXEC, Lasting as L, Primer, Role, Sequence, Uses::*,
};
use crate::isa::{Encoding, OperandName, VgprMsbs};
use crate::operand::DepctrField;

const ALL: Chips = Chips::all();

pub(super) static GFX10_3: Family = Family::new(Hazards::new(&[&[DENORM_MODE]]));

pub(super) static GFX10_1: Family = Family {
    sequences: &[MEMORY_SOURCES, SCALAR_SOURCES, LDS_THEN_MEMORY, MEMORY_THEN_LDS],
    lone: &[
        PERMLANE,
        Lone { chips: ALL, class: C::BRANCH, check: branch_offset },
        Lone { chips: ALL, class: C::FLAT, check: flat_offset },
        Lone { chips: ALL, class: C::CLAUSE, check: clause },
    ],
    replayed: C::SMEM,
    ..Family::new(Hazards::new(&[&[DENORM_MODE], IMAGES]))
};

const DENORM_MODE: H =
    H::new(DenormMode, ALL, C::FLOAT_ATOMIC, C::DENORM_MODE, 3).ended_by(any![VALU, WAIT, COPIES]);

/// An image instruction with its addresses in scattered VGPRs is longer than eight bytes.
#[rustfmt::skip]
const IMAGES: &[H] = &[
    H::new(ImageAddress, ALL, C::IMAGE, C::BUFFER, 1)
        .exactly(|it| u8::from(size(&it.first) >= 16 && it.second.field(OperandName::OFFSET).unwrap_or(0) & 6 != 0)),
    H::new(ImageAddress, ALL, C::SELECTS_LANE, C::IMAGE, 1)
        .exactly(|it| u8::from(!it.first.is(C::READS_LANE) && size(&it.second) > 8)),
];

pub(super) const VM_VSRC: &[Cure] = &[Cure::Depctr(DepctrField::VmVsrc, 0)];
pub(super) const SA_SDST: &[Cure] = &[Cure::Depctr(DepctrField::SaSdst, 0)];

/// An access that has finished has read its sources, though LLVM heeds only a wait for everything.
const fn source_of(check: Check, access: C, finished: C) -> L {
    let ended_by = any![VALU, COPIES, VM_VSRC_0, ALL_DONE].union(finished);
    L::new(check, Role::of(access, Reads), Role::of(any![SALU, SMEM], Writes), ended_by, VM_VSRC)
}

const MEMORY_SOURCES: Sequence = Sequence::new(
    ALL,
    &[
        source_of(SgprInUse, C::LOADS_VGPRS, C::LOADS_DONE),
        source_of(SgprInUse, C::ONLY_SENDS, C::STORES_DONE),
        source_of(SgprInUse, any![DS, FLAT], C::LDS_DONE),
        source_of(WiderInLlvm, any![VMEM, DS], C::empty()),
    ],
);

#[rustfmt::skip]
const SCALAR_SOURCES: Sequence = Sequence::new(ALL, &[
    L::new(SgprInUse, Role::of(C::SMEM, Reads), Role::of(C::VALU_WRITES_SCALAR, Writes), any![SALU, LDS_DONE], &[Cure::ScalarMove]),
    L::new(ExecInUse, Role::of(C::ANY, Reads).unless(any![VALU, COPIES]), Role::of(C::VALU_WRITES_EXEC, Writes),
        any![VALU_WRITES_SCALAR, HAS_SDST, SA_SDST_0], SA_SDST).among(EXEC),
]);

/// A load into the LDS is of both kinds, and is taken as neither.
const fn across_branch(earlier: C, later: C) -> Primer {
    let role = Role::of(earlier, Nothing).unless(C::COPIES);
    Primer {
        role,
        ended_by: later.union(any![STORES_DONE, COPIES]),
        is_used_up: false,
        is_sticky: false,
    }
}

const fn after_branch(later: C) -> L {
    let (first, second) =
        (Role::of(C::BRANCH, Nothing), Role::of(later, Nothing).unless(C::COPIES));
    L::new(LdsBranch, first, second, any![DS, VMEM, STORES_DONE], &[Cure::Wait(Counter::Vscnt, 0)])
}

const LDS_THEN_MEMORY: Sequence =
    Sequence::new(ALL, &[after_branch(C::VMEM)]).primed_by(across_branch(C::DS, C::VMEM));
const MEMORY_THEN_LDS: Sequence =
    Sequence::new(ALL, &[after_branch(C::DS)]).primed_by(across_branch(C::VMEM, C::DS));

pub(super) const PERMLANE: Lone = Lone { chips: ALL, class: C::PERMLANE, check: permlane };

/// A vector instruction must follow `v_cmpx` first, and a `v_nop` is dropped too early to count.
fn permlane(code: &mut Code, index: usize, budget: &mut Budget) -> Result<(), AnalysisError> {
    let mut cause = None;
    if code.all.contains(C::VALU_WRITES_EXEC) {
        code.walk_back(index, (), budget, |(), class, at| {
            cause = cause.or(at.filter(|_| class.contains(C::VALU_WRITES_EXEC)));
            class.contains(C::V_NOP) || !class.intersects(any![VALU, MATRIX, COPIES])
        })?;
    }
    let source = code.program.touches(index).iter().find(|it| it.is(OperandName::SRC0));
    if cause.is_some() {
        // With other high bits, a move to the same number might be one to another VGPR.
        let is_plain =
            code.program.instruction(index).is_some_and(|it| it.vgpr_msbs() == VgprMsbs::default());
        let fix = source
            .filter(|_| is_plain)
            .and_then(|it| code.insertion(&[Cure::VectorMove(it.register)]));
        code.add(Lack { check: Permlane, cause, index, register: None, fix });
    }
    Ok(())
}

fn size(side: &Side) -> usize {
    side.code.program.flow.instructions()[side.index].size()
}

/// An `s_nop` after the branch makes its offset one more.
fn branch_offset(code: &mut Code, index: usize, _: &mut Budget) -> Result<(), AnalysisError> {
    let branch = Side::at(code, index);
    let is_plain = branch.opcode().and_then(|it| it.encoding()) == Some(Encoding::Sopp);
    if is_plain && branch.immediate() == 0x3f && index + 1 < code.classes.len() {
        let fix = code.insertion(&[Cure::WaitStates(1)]);
        code.add(Lack {
            check: BranchOffset,
            cause: Some(index),
            index: index + 1,
            register: None,
            fix,
        });
    }
    Ok(())
}

fn flat_offset(code: &mut Code, index: usize, _: &mut Budget) -> Result<(), AnalysisError> {
    if code.program.field(index, OperandName::OFFSET).is_some_and(|offset| offset != 0) {
        code.add(Lack { check: FlatOffset, cause: None, index, register: None, fix: None });
    }
    Ok(())
}

/// A clause only speeds code up, so it can go.
fn clause(code: &mut Code, index: usize, _: &mut Budget) -> Result<(), AnalysisError> {
    let length = usize::from(Side::at(code, index).immediate() & 0x3f) + 1;
    let mut members = (index + 1..code.classes.len()).take(length).map(|it| Side::at(code, it));
    if members.any(|it| it.is(C::IMAGE) && size(&it) > 8) {
        let fix = Fix::new(Edit::Replace, [Cure::WaitStates(1)], code.program.subtarget());
        code.add(Lack { check: ImageAddress, cause: None, index, register: None, fix });
    }
    Ok(())
}
