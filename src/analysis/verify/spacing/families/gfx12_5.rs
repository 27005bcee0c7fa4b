//! gfx1250 and gfx1251, as LLVM 24 guards them.
//!
//! Their vector ALU goes on beside a WMMA or a transcendental, and does not check their registers.

use super::gcn::{ALU, MODE};
use super::gfx10::{PERMLANE, SA_SDST, VM_VSRC};
use super::gfx11::{SCALAR_WRITE, VA_SDST, VECTOR_WRITE, WMMA, is_factor, scratch};
use crate::Counter;
use crate::analysis::verify::check::Check::*;
use crate::analysis::verify::class::{Class as C, any, lengths};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::program::Touch;
use crate::analysis::verify::spacing::code::{Chips, Code};
use crate::analysis::verify::spacing::family::Family;
use crate::analysis::verify::spacing::hazard::{Hazard as H, Hazards, Pair, Side};
use crate::analysis::verify::spacing::operands::{
    MOST_TENSORS, SCRATCH_BASE_REGISTERS, reads_vector,
};
use crate::analysis::verify::spacing::sequence::{
    Lasting as L, Role, Scalars, Sequence, Uses::*, sgpr,
};
use crate::isa::{OperandName, Register};
use crate::operand::DepctrField as Field;

const ALL: Chips = Chips::all();

pub(super) static FAMILY: Family = Family {
    sequences: &[
        STATUS,
        ASYNC_BARRIER,
        SCRATCH_BASE,
        TENSORS,
        Sequence::new(ALL, &[scratch(&[Cure::Wait(Counter::Storecnt, 0)])]),
    ],
    lone: &[PERMLANE],
    has_expert_mode: true,
    ..Family::new(Hazards::new(&[&[WMMA], HAZARDS]))
};

#[rustfmt::skip]
const HAZARDS: &[H] = &[
    H::new(Transcendental, ALL, C::TRANSCENDENTAL, ALU, 1).in_vectors().through(Touch::writes, is_named_read).exactly(transcendental),
    H::new(Transcendental, ALL, C::TRANSCENDENTAL, ALU, 1).in_vectors().through(is_named_read, is_result).exactly(transcendental),

    H::new(MatrixChain, ALL, C::XDL, C::XDL, 17).in_vectors().through(Touch::writes, reads_vector)
        .exactly(|it| if is_factor(&it.second) { beside(it) + 1 } else { 0 }),
    H::new(MatrixResult, ALL, C::XDL, C::VALU, 16).in_vectors().through(Touch::writes, |it| it.reads() || it.writes()).exactly(beside),
    H::new(MatrixInput, ALL, C::XDL, C::VALU, 16).in_vectors().through(reads_vector, Touch::writes)
        .exactly(|it| if is_factor(&it.first) { beside(it) } else { 0 }),
    // LLVM does not guard the sum that a WMMA reads. That was seen to go wrong where it is wider than the result.
    H::new(MatrixAccumulator, ALL, C::NARROWS_SUM, C::VALU, 16).in_vectors().through(is_sum, Touch::writes).exactly(beside),
    H::new(NarrowerInLlvm, ALL, C::XDL, C::VALU, 16).in_vectors().through(is_sum, Touch::writes).exactly(beside),

    // LLVM guards only a write of the mode's first bit alone.
    H::new(ModeWrite, ALL, ALU, C::SETREG, 2).in_vectors().exactly(|it| mode_write(it, it.second.immediate() == u16::from(MODE))),
    H::new(NarrowerInLlvm, ALL, ALU, C::SETREG, 2).in_vectors().exactly(|it| mode_write(it, it.second.hwreg().id() == MODE)),
];

const WORK: Role = Role::of(any![SALU, VALU, MATRIX, SMEM, VMEM, LDS], Nothing);

#[rustfmt::skip]
const STATUS: Sequence = Sequence::new(ALL, &[L::new(StatusRead, WORK, Role::of(C::READS_STATUS, Nothing), C::ALU_IDLE, &[
    Cure::Depctr(Field::HoldCnt, 0), Cure::Depctr(Field::SaSdst, 0), Cure::Depctr(Field::VaVdst, 0), Cure::Depctr(Field::VaSdst, 0),
    Cure::Depctr(Field::VaSsrc, 0), Cure::Depctr(Field::VaVcc, 0), Cure::Depctr(Field::VmVsrc, 0),
])]);

const ARRIVAL: Role = Role::of(C::ASYNC_BARRIER, Nothing);

#[rustfmt::skip]
const ASYNC_BARRIER: Sequence = Sequence::new(ALL, &[
    L::new(AsyncBarrier, Role::of(any![VMEM, LDS], Nothing), ARRIVAL, C::VM_VSRC_0, VM_VSRC),
    L::new(AsyncBarrier, ARRIVAL, WORK, C::VM_VSRC_0, VM_VSRC),
]);

const fn scratch_base(write: Role, wait: C, cure: &'static [Cure]) -> L {
    let read = Role::of(C::READS_SCRATCH_BASE, Own(mistaken_for_base));
    let writes = any![SALU_WRITES_SCALAR, VALU_WRITES_SCALAR];
    L::new(ScratchBase, write, read, wait, cure)
        .among(sgpr(102) | sgpr(103))
        .fading(writes, 10, None)
}

#[rustfmt::skip]
const SCRATCH_BASE: Sequence = Sequence::new(ALL, &[
    scratch_base(SCALAR_WRITE, C::SA_SDST_0, SA_SDST),
    scratch_base(VECTOR_WRITE, C::VA_SDST_0, VA_SDST),
]);

const TENSOR: Role = Role::of(C::TENSOR, Nothing);

#[rustfmt::skip]
const TENSORS: Sequence = Sequence::new(ALL, &[
    L::new(WiderInLlvm, TENSOR, TENSOR, C::FEW_TENSORS, &[Cure::Wait(Counter::Tensorcnt, MOST_TENSORS)]),
]);

fn is_named_read(touch: &Touch) -> bool {
    touch.reads() && touch.operand.is_some()
}

fn is_result(touch: &Touch) -> bool {
    touch.writes() && (touch.place.is_vector() || touch.is(OperandName::VDST))
}

fn is_sum(touch: &Touch) -> bool {
    reads_vector(touch) && touch.is(OperandName::SRC2)
}

fn transcendental(pair: &Pair) -> u8 {
    u8::from(!pair.second.is(C::TRANSCENDENTAL))
}

fn mode_write(pair: &Pair, is_of_mode: bool) -> u8 {
    2 * u8::from(is_of_mode && !pair.first.is(C::V_NOP))
}

/// How many vector instructions can be issued while the first, a WMMA, is at work.
fn beside(pair: &Pair) -> u8 {
    const FORMATS: [OperandName; 2] = [
        OperandName::from_name("matrix_a_fmt").unwrap(),
        OperandName::from_name("matrix_b_fmt").unwrap(),
    ];
    const FP4: i32 = 4;
    let (wmma, is_slow) = (&pair.first, pair.is_on(Chips::GFX1251));
    let cycles = wmma.opcode().map_or(0, |opcode| lengths(opcode)[usize::from(is_slow)]);
    let is_wide = wmma.is(C::HAS_FORMATS) && FORMATS.iter().any(|&it| wmma.field(it) != Some(FP4));
    match cycles << u8::from(is_wide) {
        4 => 1,
        cycles if wmma.is(C::SPARSE) && !is_slow => cycles / 4,
        cycles => cycles / 2,
    }
}

/// The forwarding of results takes the two halves of the scratch base for `s102` and `s103`.
fn mistaken_for_base(code: &Code, index: usize) -> Scalars {
    let side = Side::at(code, index);
    let halves = [Register::SRC_FLAT_SCRATCH_BASE_LO, Register::SRC_FLAT_SCRATCH_BASE_HI];
    let reads = |half: usize| match side.is(C::GETREG) {
        true => side.hwreg().id() == SCRATCH_BASE_REGISTERS[half],
        false => side.touches().iter().any(|it| it.register == halves[half]),
    };
    (0..2).filter(|&half| reads(half)).fold(0, |all, half| all | sgpr(102 + half as u32))
}
