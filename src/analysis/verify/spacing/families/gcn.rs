//! gfx6 to gfx90c. The Instinct processors have these rules too.
//!
//! An error is a row of "Required Software-inserted Wait States" in AMD's guides, on the processors
//! where LLVM applies it. Those for gfx6 alone are from LLVM and from Mesa's ACO.

use crate::Counter;
use crate::analysis::verify::check::Check::{self, *};
use crate::analysis::verify::class::{Class as C, any};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::{Touch, is_data};
use crate::analysis::verify::spacing::code::Chips;
use crate::analysis::verify::spacing::family::Family;
use crate::analysis::verify::spacing::hazard::{Hazard as H, Hazards, Pair, Side};
use crate::analysis::verify::spacing::operands::{writes_scalar, writes_vector};
use crate::analysis::verify::spacing::sequence::{Lasting, Primer, Role, Sequence, Uses};
use crate::isa::{Flow, OperandName, Register};
use crate::operand::Hwreg;

const ALL: Chips = Chips::all();
const GFX6: Chips = Chips::GFX6;
const BEFORE_GFX8: Chips = GFX6.union(Chips::GFX7);
const FROM_GFX8: Chips = ALL.difference(BEFORE_GFX8);
const FROM_GFX9: Chips = FROM_GFX8.difference(Chips::GFX8);
pub(super) const FROM_GFX942: Chips = Chips::GFX942.union(Chips::GFX950);

pub(super) const ALU: C = any![VALU, MATRIX];
pub(super) const MEMORY: C = any![VMEM, LDS, EXPORT];
pub(super) const VECTOR: C = ALU.union(MEMORY);

/// The numbers of two hardware registers, and the bit of the first that skips vector instructions.
pub(super) const MODE: u8 = 1;
const TRAPSTS: u8 = 3;
const VSKIP: u8 = 28;

pub(super) static FAMILY: Family = Family {
    sequences: &[VCCZ_AFTER_LOAD, VCCZ_AFTER_HALF],
    replayed: any![SMEM, VMEM],
    ..Family::new(Hazards::new(&[HAZARDS, EARLY]))
};

#[rustfmt::skip]
pub(super) const HAZARDS: &[H] = &[
    H::new(Setreg, ALL, C::SETREG, any![SETREG, GETREG], 2).exactly(setreg),
    H::new(Setreg, ALL, C::SETVSKIP, C::GETREG, 2).exactly(|it| 2 * u8::from(it.second.hwreg().id() == MODE)),
    H::new(Setreg, FROM_GFX8, C::SETREG, C::RFE, 1).exactly(|it| u8::from(it.first.hwreg().id() == TRAPSTS)),
    H::new(Vskip, ALL, C::SETREG, VECTOR, 2).exactly(|it| 2 * u8::from(sets_vskip(it.first.hwreg()))),
    H::new(M0, FROM_GFX8, C::SALU_WRITES_M0, C::SENDS_M0, 1).through(writes_m0, Touch::reads),
    H::new(M0, FROM_GFX9, C::SALU_WRITES_M0, C::INDEXES_BY_M0, 1).through(writes_m0, Touch::reads)
        .exactly(|it| u8::from(!is_buffer_load(&it.second))),
    H::new(WiderInLlvm, FROM_GFX9, C::SALU_WRITES_M0, C::INDEXES_BY_M0, 1).through(writes_m0, Touch::reads),

    // A vector instruction writes a scalar register.
    H::new(ZeroFlag, ALL, C::VALU_WRITES_SCALAR, C::READS_ZERO_FLAG, 5).exactly(zero_flag),
    H::new(LaneSelect, ALL, C::VALU_WRITES_SCALAR, C::SELECTS_LANE, 4).through(writes_scalar, |it| it.is(OperandName::SRC1)),
    H::new(DivFmas, ALL, C::VALU_WRITES_VCC, C::DIV_FMAS, 4)
        .through(|it| it.writes() && it.place.overlaps(Place::VCC), Touch::reads),
    H::new(SgprToMemory, FROM_GFX8, C::VALU_WRITES_SCALAR, C::VMEM, 5).through(writes_scalar, is_source)
        .exactly(|it| 5 * u8::from(!is_replaced(it))),
    H::new(WiderInLlvm, FROM_GFX8, C::VALU_WRITES_SCALAR, C::VMEM, 5).through(writes_scalar, Touch::reads),
    after_exec(Dpp, ALL, C::DPP, 5),
    H::new(WiderInLlvm, ALL, C::VALU_WRITES_EXEC, C::DPP, 5),

    // It writes a vector register. DPP takes only its first source from other lanes.
    H::new(Dpp, ALL, ALU, C::DPP, 2).through(writes_vector, |it| it.is(OperandName::SRC0)),
    H::new(WiderInLlvm, ALL, VECTOR, C::DPP, 2).through(writes_vector, |_| true),

    // A store is still reading its data.
    H::new(StoreData, ALL.difference(GFX6), C::WIDE_STORE, ALU, 2).through(is_data, Touch::writes).exactly(store_data),
];

#[rustfmt::skip]
const EARLY: &[H] = &[
    H::new(SgprToMemory, GFX6, C::VALU_WRITES_SCALAR, C::SMEM, 4).through(writes_scalar, Touch::reads),
    H::new(SgprToMemory, GFX6, C::SALU_WRITES_SCALAR, C::SCALAR_BUFFER, 4).through(Touch::writes, |it| it.is(OperandName::SBASE)),
    H::new(WiderInLlvm, GFX6, C::SALU_WRITES_SCALAR, C::SCALAR_BUFFER, 4).through(Touch::writes, Touch::reads),
    H::new(LaneAccess, GFX6, C::INTERPOLATES, C::READS_LANE, 1).through(writes_vector, Touch::reads),
    // ACO guards these two on every processor up to gfx9.
    H::new(NarrowerInLlvm, BEFORE_GFX8, C::VALU_WRITES_SCALAR, C::VMEM, 5).through(writes_scalar, is_source),
    H::new(NarrowerInLlvm, BEFORE_GFX8, C::SALU_WRITES_M0, C::SENDS_M0, 1).through(writes_m0, Touch::reads),
];

/// A scalar write of `exec` waits for the vector one, and the second then takes its result.
pub(super) const fn after_exec(check: Check, chips: Chips, second: C, states: u8) -> H {
    H::new(check, chips, C::VALU_WRITES_EXEC, second, states).ended_by(C::SALU_WRITES_EXEC)
}

const BRANCH_ON_VCC: Role = Role::of(C::BRANCHES_ON_VCC, Uses::Nothing);

/// A scalar load spoils `vccz` as it finishes, so only a write of `vcc` after the wait mends that.
const VCCZ_AFTER_LOAD: Sequence = Sequence::new(
    BEFORE_GFX8,
    &[Lasting::new(
        StaleVccz,
        Role::of(any![SMEM, WRITES_ALL_OF_VCC], Uses::Nothing),
        BRANCH_ON_VCC,
        C::WRITES_ALL_OF_VCC,
        &[Cure::Wait(Counter::Lgkmcnt, 0), Cure::RewriteVcc],
    )],
)
.primed_by(Primer {
    role: Role::of(C::SMEM, Uses::Nothing),
    ended_by: C::LDS_DONE,
    is_used_up: false,
    is_sticky: false,
});

pub(super) const VCCZ_AFTER_HALF: Sequence = Sequence::new(
    ALL,
    &[Lasting::new(
        StaleVccz,
        Role::of(C::WRITES_HALF_OF_VCC, Uses::Nothing),
        BRANCH_ON_VCC,
        C::WRITES_ALL_OF_VCC,
        &[Cure::RewriteVcc],
    )],
);

fn writes_m0(touch: &Touch) -> bool {
    touch.writes() && touch.place == Place::M0
}

/// A read, but not of `exec` as it masks every vector instruction.
pub(super) fn is_source(touch: &Touch) -> bool {
    touch.reads() && !(touch.operand.is_none() && touch.place.overlaps(Place::EXEC))
}

fn setreg(pair: &Pair) -> u8 {
    let states = if pair.is_on(BEFORE_GFX8) && pair.second.is(C::SETREG) { 1 } else { 2 };
    states * u8::from(pair.first.hwreg().id() == pair.second.hwreg().id())
}

/// Whether a scalar instruction on the straight way between them writes all that they share anew.
/// The hardware makes that one wait, and the second then reads its result.
pub(super) fn is_replaced(pair: &Pair) -> bool {
    let (program, between) = (pair.first.code.program, pair.first.index + 1..pair.second.index);
    let replaces = |index: usize| {
        let covers =
            |it: &Touch| it.writes() && pair.first.uses(|own| it.place.contains(own.place));
        program.steps[index].class.contains(C::SALU) && program.touches(index).iter().any(covers)
    };
    let is_straight =
        |index| program.instruction(index).is_some_and(|it| it.instruction().flow() == Flow::Next);
    between.len() < 5 && between.clone().all(is_straight) && between.into_iter().any(replaces)
}

/// The guides list a buffer's store from the LDS, and not its load into it. AMD's own kernels leave
/// no wait state before that.
fn is_buffer_load(side: &Side) -> bool {
    side.is(C::BUFFER) && side.is(C::LOADS_INTO_LDS)
}

fn sets_vskip(register: Hwreg) -> bool {
    register.id() == MODE
        && (register.offset()..register.offset() + register.bit_width()).contains(&VSKIP)
}

fn zero_flag(pair: &Pair) -> u8 {
    let flags =
        [(C::VALU_WRITES_VCC, Register::SRC_VCCZ), (C::VALU_WRITES_EXEC, Register::SRC_EXECZ)];
    let is_stale = flags.iter().any(|&(writer, flag)| {
        pair.first.is(writer) && pair.second.touches().iter().any(|it| it.register == flag)
    });
    5 * u8::from(is_stale)
}

pub(super) fn has_scalar_offset(side: &Side) -> bool {
    side.touches().iter().any(|it| it.is(OperandName::SOFFSET))
}

fn store_data(pair: &Pair) -> u8 {
    // An image store needs none with a resource of 256 bits, the only kind that LLVM makes.
    if pair.first.is(C::IMAGE) {
        0
    } else if has_scalar_offset(&pair.first) {
        // The guides ask for none, but without one the data was seen to be spoilt on gfx950.
        u8::from(pair.is_on(Chips::GFX950))
    } else {
        1 + u8::from(pair.is_on(FROM_GFX942))
    }
}
