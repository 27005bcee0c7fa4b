//! What gfx908, gfx90a, gfx942 and gfx950 add to `gcn.rs`.
//!
//! An error is a row of "Required Software-inserted Wait States" in AMD's guides to CDNA2 and CDNA4,
//! or of the matrix tables that `mfma.rs` names.

use alloc::format;

use super::gcn::{
    self, ALU, FROM_GFX942, MEMORY, VECTOR, after_exec, has_scalar_offset, is_replaced, is_source,
};
use super::mfma::{self, is_accumulator};
use crate::RegisterFile;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::check::Check::*;
use crate::analysis::verify::class::{Class as C, any};
use crate::analysis::verify::fix::Fix;
use crate::analysis::verify::program::{Touch, is_data};
use crate::analysis::verify::spacing::code::{Chips, Code, Lack};
use crate::analysis::verify::spacing::family::{Family, Lone};
use crate::analysis::verify::spacing::hazard::{Hazard as H, Hazards, Pair, Side};
use crate::analysis::verify::spacing::operands::{writes_scalar, writes_vector};
use crate::isa::{AccessKind, Encoding, NarrowFloat, OperandName};

const GFX908: Chips = Chips::GFX908;
const GFX950: Chips = Chips::GFX950;
const FROM_GFX90A: Chips = Chips::GFX90A.union(FROM_GFX942);

const NOT_MATRIX: C = C::VALU.union(MEMORY);
const AGPR_MOVE: C = any![AGPR_READ, AGPR_WRITE];
const INTO_AGPRS: C = any![MATRIX, AGPR_WRITE];

pub(super) static FAMILY: Family = Family {
    sequences: &[gcn::VCCZ_AFTER_HALF],
    lone: &[Lone { chips: FROM_GFX90A, class: C::SHIFT_64, check: shift_amount }],
    replayed: any![SMEM, VMEM],
    ..Family::new(Hazards::new(&[gcn::HAZARDS, HAZARDS]))
};

#[rustfmt::skip]
const HAZARDS: &[H] = &[
    // A vector instruction writes a scalar register.
    H::new(SgprToVector, FROM_GFX942, C::VALU_WRITES_SCALAR, ALU, 2)
        .through(writes_scalar, is_source).exactly(|it| 2 * u8::from(!is_carry(&it.second) && !is_replaced(it))),
    H::new(CarryIn, FROM_GFX942, C::VALU_WRITES_SCALAR, C::TAKES_CARRY, 2).through(writes_scalar, is_source),
    H::new(WiderInLlvm, FROM_GFX942, C::VALU_WRITES_SCALAR, ALU, 2).through(writes_scalar, is_source),
    after_exec(LaneAccess, FROM_GFX942, any![SELECTS_LANE, READS_LANE], 4),
    after_exec(Permlane, GFX950, C::PERMLANE, 4),
    after_exec(MatrixSource, FROM_GFX90A, C::MATRIX, 4),
    after_exec(MatrixSource, GFX908, INTO_AGPRS, 4),
    H::new(WiderInLlvm, FROM_GFX942, C::VALU_WRITES_EXEC, any![SELECTS_LANE, READS_LANE, PERMLANE], 4),
    H::new(WiderInLlvm, FROM_GFX90A, C::VALU_WRITES_EXEC, C::MATRIX, 4),
    H::new(WiderInLlvm, GFX908, C::VALU_WRITES_EXEC, INTO_AGPRS, 4),

    // It writes a vector register.
    H::new(LaneAccess, FROM_GFX942, ALU, C::READS_LANE, 1).through(writes_vector, Touch::reads),
    H::new(Permlane, GFX950, ALU, C::PERMLANE, 2).through(writes_vector, |it| !it.writes()),
    H::new(Transcendental, FROM_GFX942, C::TRANSCENDENTAL, ALU, 1)
        .through(writes_vector, Touch::reads).exactly(|it| u8::from(!it.second.is(C::TRANSCENDENTAL))),
    H::new(WiderInLlvm, FROM_GFX942, C::TRANSCENDENTAL, ALU, 1)
        .through(writes_vector, |it| it.kind == AccessKind::Keep).exactly(|it| u8::from(!it.second.is(C::TRANSCENDENTAL))),
    H::new(PartialResult, FROM_GFX942, C::SELECTS_PART, ALU, 1)
        .through(writes_vector, |it| !it.writes()).exactly(|it| u8::from(moves_result(&it.first))),
    H::new(WiderInLlvm, FROM_GFX942, C::SELECTS_PART, ALU, 1)
        .through(writes_vector, |_| true).exactly(|it| u8::from(moves_result(&it.first) || sdwa_part(&it.first).is_some())),
    H::new(PackedResult, FROM_GFX942, C::SELECTS_PART, ALU, 1)
        .through(writes_vector, |_| true).exactly(|it| u8::from(looks_moved_to_llvm(&it.first))),
    H::new(DotResult, FROM_GFX90A, C::DOT, VECTOR, 3).through(writes_vector, |_| true).exactly(dot_result),
    H::new(WiderInLlvm, FROM_GFX90A, C::DOT, VECTOR, 3).through(writes_vector, |_| true).exactly(dot_result_in_llvm),
    H::new(WiderInLlvm, Chips::GFX942, C::WIDE_STORE, ALU, 1)
        .through(is_data, Touch::writes).exactly(|it| u8::from(has_scalar_offset(&it.first))),

    // Matrix instructions from gfx90a.
    H::new(MatrixSource, FROM_GFX90A, C::VALU, C::MATRIX, 2)
        .through(writes_vector, Touch::reads).exactly(|it| 2 * u8::from(!it.first.is(C::DOT))),
    H::new(MatrixChain, FROM_GFX90A, C::MATRIX, C::MATRIX, 20).through(Touch::writes, Touch::reads).exactly(mfma::chain),
    H::new(MatrixMixed, FROM_GFX942, C::MATRIX, C::MATRIX, 17).through(Touch::writes, is_accumulator).exactly(mfma::mixed_chain),
    H::new(MatrixResult, FROM_GFX90A, C::MATRIX, NOT_MATRIX, 20).through(Touch::writes, |_| true)
        .exactly(|it| if is_loaded(&it.second) { 0 } else { mfma::result(it) }),
    H::new(WiderInLlvm, FROM_GFX90A, C::MATRIX, MEMORY, 20).through(Touch::writes, |it| !it.reads()).exactly(mfma::result),
    H::new(MatrixAccumulator, FROM_GFX90A, C::MATRIX, C::VALU, 15).through(is_accumulator, Touch::writes).exactly(mfma::accumulator),
    H::new(WiderInLlvm, FROM_GFX90A, C::MATRIX, MEMORY, 15).through(is_accumulator, Touch::writes).exactly(mfma::accumulator),
    H::new(WiderInLlvm, FROM_GFX90A, C::DGEMM, C::FMA_F64, 2),
    H::new(DgemmBetween, Chips::GFX90A, C::VALU, any![VMEM, LDS], 2).through(writes_vector, Touch::reads)
        .exactly(|it| 2 * u8::from(is_between(it, C::DGEMM))),

    // On gfx908 they write only AGPRs, which only two moves reach.
    H::new(MatrixSource, GFX908, C::VALU, INTO_AGPRS, 2)
        .through(|it| it.writes() && it.register.file() == RegisterFile::Vgpr, Touch::reads),
    H::new(MatrixChain, GFX908, C::MATRIX, C::MATRIX, 4).through(Touch::writes, Touch::reads).exactly(mfma::chain_on_gfx908),
    H::new(MatrixResult, GFX908, C::MATRIX, AGPR_MOVE, 18).through(Touch::writes, |_| true).exactly(mfma::result_on_gfx908),
    H::new(MatrixAccumulator, GFX908, C::MATRIX, C::AGPR_WRITE, 13)
        .through(is_accumulator, Touch::writes).exactly(mfma::accumulator_on_gfx908),
    H::new(AgprMove, GFX908, C::AGPR_WRITE, any![MATRIX, AGPR_READ], 3)
        .through(Touch::writes, Touch::reads).exactly(|it| if it.second.uses(is_accumulator) { 1 } else { 3 }),
    H::new(AgprMove, GFX908, C::AGPR_READ, C::VMEM, 2).through(Touch::writes, Touch::reads),
    // AMD's own kernels give the result to the LDS at once.
    H::new(WiderInLlvm, GFX908, C::AGPR_READ, C::LDS, 2).through(Touch::writes, Touch::reads),
    H::new(AgprMove, GFX908, C::VALU, any![VMEM, LDS], 2).through(writes_vector, Touch::reads)
        .exactly(|it| 2 * u8::from(is_between(it, AGPR_MOVE) && !(it.first.is(C::AGPR_READ) && it.second.is(C::LDS)))),
];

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

/// The part of its destination that SDWA selects: 0 to 3 for a byte, and 4 or 5 for a half.
fn sdwa_part(side: &Side) -> Option<i32> {
    side.field(OperandName::DST_SEL).filter(|&part| part < 6)
}

/// Whether SDWA or `op_sel` puts its result elsewhere than at the bottom of the register.
fn moves_result(side: &Side) -> bool {
    const LOWEST: [i32; 2] = [0, 4];
    let Some(opcode) = side.opcode() else { return false };
    let selects = side.field(OperandName::OP_SEL).unwrap_or(0);
    // The destination's bit follows those of the sources.
    let sources = [OperandName::SRC0, OperandName::SRC1, OperandName::SRC2];
    let sources = sources.iter().filter(|&&name| opcode.operand_named(name).is_some()).count();
    match opcode.vector_alu().and_then(|alu| alu.narrow_result()) {
        Some(NarrowFloat::Fp4) => true,
        Some(_) => selects >> 2 != 0,
        None if opcode.encoding() == Some(Encoding::Vop3p) => side.is(C::WRITES_HIGH_HALF),
        None => {
            selects >> sources != 0 || sdwa_part(side).is_some_and(|part| !LOWEST.contains(&part))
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
    3 * u8::from(!adds_to_it && !is_loaded(&pair.second) && !pair.second.is(C::MATRIX))
}

/// LLVM also tells the encodings of one operation apart, and counts a load as a write.
fn dot_result_in_llvm(pair: &Pair) -> u8 {
    3 * u8::from(pair.first.opcode() != pair.second.opcode() && !pair.second.is(C::MATRIX))
}

/// A 64-bit shift checks its amount against the allocation as if that were a pair of VGPRs too, and
/// takes the last VGPR for one that is out of range. Allocating one more is the least change.
fn shift_amount(code: &mut Code, index: usize, _: &mut Budget) -> Result<(), AnalysisError> {
    let allocated = code.descriptor.map(|it| it.vgprs(code.program.subtarget()));
    let is_last = |it: &&Touch| {
        it.is(OperandName::SRC0)
            && it.register.file() == RegisterFile::Vgpr
            && it.register.index().map(|number| number + 1) == allocated
    };
    if let Some(amount) = code.program.touches(index).iter().find(is_last) {
        let fix = allocated.map(|it| Fix::directive(format!(".amdhsa_next_free_vgpr {}", it + 1)));
        code.add(Lack {
            check: ShiftAmount,
            cause: None,
            index,
            register: Some(amount.register),
            fix,
        });
    }
    Ok(())
}
