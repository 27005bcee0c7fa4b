//! The pairs of instructions that need wait states between them.
//!
//! An error is a row of "Required Software-inserted Wait States" in AMD's guides to CDNA2 and CDNA4,
//! or of the matrix tables that `matrix.rs` names. A note is a pair that only LLVM keeps apart.

use super::hazard::family::*;
use super::hazard::{Hazard, Pair, Side};
use super::matrix;
use crate::RegisterFile;
use crate::analysis::verify::check::Check::*;
use crate::analysis::verify::class::Class as C;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::{Touch, is_accumulator, is_data};
use crate::isa::{AccessKind, Encoding, Flow, NarrowFloat, OperandName, Register};
use crate::operand::Hwreg;

const ALL: u8 = VEGA | GFX908 | FROM_GFX90A;
const FROM_GFX90A: u8 = GFX90A | FROM_GFX942;
const FROM_GFX942: u8 = GFX942 | GFX950;

const ALU: C = C::VALU.union(C::MFMA);
const MEMORY: C = C::VMEM.union(C::LDS).union(C::EXPORT);
const VECTOR: C = ALU.union(MEMORY);
const NOT_MATRIX: C = C::VALU.union(MEMORY);
const ONE_LANE: C = C::SELECTS_LANE.union(C::READS_LANE);
const AGPR_MOVE: C = C::AGPR_READ.union(C::AGPR_WRITE);
const INTO_AGPRS: C = C::MFMA.union(C::AGPR_WRITE);

/// The numbers of two hardware registers, and the bit of the first that skips vector instructions.
const MODE: u8 = 1;
const TRAPSTS: u8 = 3;
const VSKIP: u8 = 28;

use Hazard as H;

#[rustfmt::skip]
pub(super) const HAZARDS: &[Hazard] = &[
    H::new(Setreg, ALL, C::SETREG, C::SETREG.union(C::GETREG), 2)
        .exactly(|it| 2 * u8::from(hwreg(&it.first).id() == hwreg(&it.second).id())),
    H::new(Setreg, ALL, C::SETVSKIP, C::GETREG, 2).exactly(|it| 2 * u8::from(hwreg(&it.second).id() == MODE)),
    H::new(Setreg, ALL, C::SETREG, C::RFE, 1).exactly(|it| u8::from(hwreg(&it.first).id() == TRAPSTS)),
    H::new(Vskip, ALL, C::SETREG, VECTOR, 2).exactly(|it| 2 * u8::from(sets_vskip(hwreg(&it.first)))),
    H::new(M0, ALL, C::SALU_WRITES_M0, C::NEEDS_M0, 1).through(|it| it.writes() && it.place == Place::M0, Touch::reads)
        .exactly(|it| u8::from(!is_buffer_load(&it.second))),
    H::new(WiderInLlvm, ALL, C::SALU_WRITES_M0, C::NEEDS_M0, 1).through(|it| it.writes() && it.place == Place::M0, Touch::reads),

    // A vector instruction writes a scalar register.
    H::new(ZeroFlag, ALL, C::VALU_WRITES_SCALAR, C::READS_ZERO_FLAG, 5).exactly(zero_flag),
    H::new(LaneSelect, ALL, C::VALU_WRITES_SCALAR, C::SELECTS_LANE, 4)
        .through(writes_scalar, |it| it.is(OperandName::SRC1)),
    H::new(DivFmas, ALL, C::VALU_WRITES_SCALAR, C::DIV_FMAS, 4)
        .through(|it| it.writes() && it.place.overlaps(Place::VCC), Touch::reads),
    H::new(SgprToMemory, ALL, C::VALU_WRITES_SCALAR, C::VMEM, 5)
        .through(writes_scalar, |it| it.reads() && !is_mask(it)).exactly(|it| 5 * u8::from(!is_replaced(it))),
    H::new(WiderInLlvm, ALL, C::VALU_WRITES_SCALAR, C::VMEM, 5).through(writes_scalar, Touch::reads),
    H::new(SgprToVector, FROM_GFX942, C::VALU_WRITES_SCALAR, ALU, 2)
        .through(writes_scalar, |it| it.reads() && !is_mask(it)).exactly(|it| 2 * u8::from(!is_carry(&it.second) && !is_replaced(it))),
    H::new(CarryIn, FROM_GFX942, C::VALU_WRITES_SCALAR, C::TAKES_CARRY, 2)
        .through(writes_scalar, |it| it.reads() && !is_mask(it)),
    H::new(WiderInLlvm, FROM_GFX942, C::VALU_WRITES_SCALAR, ALU, 2).through(writes_scalar, |it| it.reads() && !is_mask(it)),
    H::new(Dpp, ALL, C::VALU_WRITES_EXEC, C::DPP, 5),
    H::new(LaneAccess, FROM_GFX942, C::VALU_WRITES_EXEC, ONE_LANE, 4),
    H::new(Permlane, GFX950, C::VALU_WRITES_EXEC, C::PERMLANE, 4),
    H::new(MatrixSource, FROM_GFX90A, C::VALU_WRITES_EXEC, C::MFMA, 4),
    H::new(MatrixSource, GFX908, C::VALU_WRITES_EXEC, INTO_AGPRS, 4),

    // It writes a vector register.
    H::new(Dpp, ALL, ALU, C::DPP, 2).through(writes_vector, Touch::reads),
    H::new(WiderInLlvm, ALL, VECTOR, C::DPP, 2).through(writes_vector, |it| !it.writes()),
    H::new(LaneAccess, FROM_GFX942, ALU, C::READS_LANE, 1).through(writes_vector, Touch::reads),
    H::new(Permlane, GFX950, ALU, C::PERMLANE, 2).through(writes_vector, |it| !it.writes()),
    H::new(Transcendental, FROM_GFX942, C::TRANSCENDENTAL, ALU, 1)
        .through(writes_vector, Touch::reads).exactly(|it| u8::from(!it.second.is(C::TRANSCENDENTAL))),
    H::new(WiderInLlvm, FROM_GFX942, C::TRANSCENDENTAL, ALU, 1)
        .through(writes_vector, is_kept).exactly(|it| u8::from(!it.second.is(C::TRANSCENDENTAL))),
    H::new(PartialResult, FROM_GFX942, C::SELECTS_PART, ALU, 1)
        .through(writes_vector, |it| !it.writes()).exactly(|it| u8::from(moves_result(&it.first))),
    H::new(WiderInLlvm, FROM_GFX942, C::SELECTS_PART, ALU, 1)
        .through(writes_vector, Touch::writes).exactly(|it| u8::from(moves_result(&it.first))),
    H::new(PackedResult, FROM_GFX942, C::SELECTS_PART, ALU, 1)
        .through(writes_vector, |_| true).exactly(|it| u8::from(looks_moved_to_llvm(&it.first))),
    H::new(DotResult, FROM_GFX90A, C::DOT, VECTOR, 3).through(writes_vector, |_| true).exactly(dot_result),
    H::new(WiderInLlvm, FROM_GFX90A, C::DOT, VECTOR, 3).through(writes_vector, |_| true).exactly(dot_result_in_llvm),

    // A store is still reading its data.
    H::new(StoreData, ALL, C::WIDE_STORE, ALU, 2).through(is_data, Touch::writes).exactly(store_data),
    H::new(WiderInLlvm, FROM_GFX942, C::WIDE_STORE, ALU, 1)
        .through(is_data, Touch::writes).exactly(|it| u8::from(has_scalar_offset(&it.first))),

    // Matrix instructions from gfx90a.
    H::new(MatrixSource, FROM_GFX90A, C::VALU, C::MFMA, 2)
        .through(writes_vector, Touch::reads).exactly(|it| 2 * u8::from(!it.first.is(C::DOT))),
    H::new(MatrixChain, FROM_GFX90A, C::MFMA, C::MFMA, 20).through(Touch::writes, Touch::reads).exactly(matrix::chain),
    H::new(MatrixResult, FROM_GFX90A, C::MFMA, NOT_MATRIX, 20).through(Touch::writes, |_| true)
        .exactly(|it| if is_loaded(&it.second) { 0 } else { matrix::result(it) }),
    H::new(WiderInLlvm, FROM_GFX90A, C::MFMA, MEMORY, 20).through(Touch::writes, |it| !it.reads()).exactly(matrix::result),
    H::new(MatrixAccumulator, FROM_GFX90A, C::MFMA, C::VALU, 15).through(is_accumulator, Touch::writes).exactly(matrix::accumulator),
    H::new(WiderInLlvm, FROM_GFX90A, C::MFMA, MEMORY, 15).through(is_accumulator, Touch::writes).exactly(matrix::accumulator),
    H::new(WiderInLlvm, FROM_GFX90A, C::DGEMM, C::FMA_F64, 2),
    H::new(DgemmBetween, GFX90A, C::VALU, C::VMEM.union(C::LDS), 2).through(writes_vector, Touch::reads)
        .exactly(|it| 2 * u8::from(is_between(it, C::DGEMM))),

    // On gfx908 they write only AGPRs, which only two moves reach.
    H::new(MatrixSource, GFX908, C::VALU, INTO_AGPRS, 2)
        .through(|it| it.writes() && it.register.file() == RegisterFile::Vgpr, Touch::reads),
    H::new(MatrixChain, GFX908, C::MFMA, C::MFMA, 4).through(Touch::writes, Touch::reads).exactly(matrix::chain_on_gfx908),
    H::new(MatrixResult, GFX908, C::MFMA, AGPR_MOVE, 18).through(Touch::writes, |_| true).exactly(matrix::result_on_gfx908),
    H::new(MatrixAccumulator, GFX908, C::MFMA, C::AGPR_WRITE, 13)
        .through(is_accumulator, Touch::writes).exactly(matrix::accumulator_on_gfx908),
    H::new(AgprMove, GFX908, C::AGPR_WRITE, C::MFMA.union(C::AGPR_READ), 3)
        .through(Touch::writes, Touch::reads).exactly(|it| if it.second.uses(is_accumulator) { 1 } else { 3 }),
    H::new(AgprMove, GFX908, C::AGPR_READ, C::VMEM.union(C::LDS), 2).through(Touch::writes, Touch::reads),
    H::new(AgprMove, GFX908, C::VALU, C::VMEM.union(C::LDS), 2).through(writes_vector, Touch::reads)
        .exactly(|it| 2 * u8::from(is_between(it, AGPR_MOVE))),
];

fn writes_vector(touch: &Touch) -> bool {
    touch.writes() && touch.place.is_vector()
}

fn writes_scalar(touch: &Touch) -> bool {
    touch.writes() && !touch.place.is_vector()
}

fn is_kept(touch: &Touch) -> bool {
    touch.kind == AccessKind::Keep
}

/// `exec` as it masks every vector instruction, and not as a source.
fn is_mask(touch: &Touch) -> bool {
    touch.operand.is_none() && touch.place.overlaps(Place::EXEC)
}

fn is_carry(side: &Side) -> bool {
    let is_last = |it: &Touch| it.is(OperandName::SRC2) && !side.is(C::DIV_FMAS);
    side.is(C::TAKES_CARRY) && side.uses(|it| it.operand.is_none() || is_last(it))
}

/// Whether the shared register is where a load will put its result, long after it is issued.
fn is_loaded(side: &Side) -> bool {
    side.is(MEMORY) && side.uses(|it| !it.reads())
}

/// Whether the instruction just before the second is of `class`, and is not the first.
fn is_between(pair: &Pair, class: C) -> bool {
    let before = pair.second.index.checked_sub(1).filter(|&index| index != pair.first.index);
    before.is_some_and(|index| Side { index, ..pair.second }.is(class))
}

/// Whether a scalar instruction on the straight way between them writes all that they share anew.
/// The hardware makes that one wait, and the second then reads its result.
fn is_replaced(pair: &Pair) -> bool {
    let (program, between) = (pair.first.program, pair.first.index + 1..pair.second.index);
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
    side.mnemonic().starts_with("buffer_load")
}

fn hwreg(side: &Side) -> Hwreg {
    Hwreg::from_bits(side.program.immediate(side.index).unwrap_or(0))
}

fn sets_vskip(register: Hwreg) -> bool {
    register.id() == MODE
        && (register.offset()..register.offset() + register.bit_width()).contains(&VSKIP)
}

fn zero_flag(pair: &Pair) -> u8 {
    let uses = |side: &Side, pick: &dyn Fn(&Touch) -> bool| {
        side.program.touches(side.index).iter().any(pick)
    };
    let flags = [(Place::VCC, Register::SRC_VCCZ), (Place::EXEC, Register::SRC_EXECZ)];
    let is_stale = flags.iter().any(|&(mask, flag)| {
        uses(&pair.first, &|it| it.writes() && it.place.overlaps(mask))
            && uses(&pair.second, &|it| it.register == flag)
    });
    5 * u8::from(is_stale)
}

/// Whether SDWA or `op_sel` puts its result elsewhere than at the bottom of the register.
fn moves_result(side: &Side) -> bool {
    const WHOLE_DWORD: i32 = 6;
    let Some(opcode) = side.opcode() else { return false };
    let selects = side.field(OperandName::OP_SEL).unwrap_or(0);
    // The destination's bit follows those of the sources.
    let sources = [OperandName::SRC0, OperandName::SRC1, OperandName::SRC2];
    let sources = sources.iter().filter(|&&name| opcode.operand_named(name).is_some()).count();
    match opcode.vector_alu().and_then(|alu| alu.narrow_result()) {
        Some(NarrowFloat::Fp4) => true,
        Some(_) => selects >> 2 != 0,
        None if opcode.encoding() == Some(Encoding::Vop3p) => side.mnemonic().contains("_mixhi_"),
        None => {
            selects >> sources != 0
                || side.field(OperandName::DST_SEL).is_some_and(|it| it != WHOLE_DWORD)
        }
    }
}

/// LLVM 22 keeps a packed instruction's first `op_sel_hi` in the bit that elsewhere moves a result.
fn looks_moved_to_llvm(side: &Side) -> bool {
    side.field(OperandName::OP_SEL_HI).is_some_and(|selects| selects & 1 != 0)
}

/// Only the same operation is given a dot product at once, and only as the sum to add to.
fn dot_result(pair: &Pair) -> u8 {
    let adds_to_it =
        pair.has_one_operation() && pair.second.uses(|it| !it.reads() || is_accumulator(it));
    3 * u8::from(!adds_to_it && !is_loaded(&pair.second) && !pair.second.is(C::MFMA))
}

/// LLVM also tells the encodings of one operation apart, and counts a load as a write.
fn dot_result_in_llvm(pair: &Pair) -> u8 {
    3 * u8::from(pair.first.opcode() != pair.second.opcode() && !pair.second.is(C::MFMA))
}

fn has_scalar_offset(side: &Side) -> bool {
    side.program.touches(side.index).iter().any(|it| it.is(OperandName::SOFFSET))
}

fn store_data(pair: &Pair) -> u8 {
    // An image store needs none with a resource of 256 bits, which is the only kind on gfx9.
    let is_image = pair.first.opcode().is_some_and(|opcode| opcode.image().is_some());
    if is_image || has_scalar_offset(&pair.first) {
        0
    } else {
        1 + u8::from(pair.is_on(FROM_GFX942))
    }
}
