//! gfx1200 and gfx1201. What they add to gfx11's rules is from LLVM and from Mesa's ACO.

use super::gfx10::{PERMLANE, SA_SDST};
use super::gfx11::{
    ANY_READ, NOP, SCALAR_WRITE, TO_GFX12_0, VA_SDST, VA_VCC, VECTOR_READ, VECTOR_WRITE, WMMA,
    scratch,
};
use crate::Counter;
use crate::analysis::verify::check::Check::{SgprRewrite, WiderInLlvm};
use crate::analysis::verify::class::{Class as C, any};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::spacing::code::Chips;
use crate::analysis::verify::spacing::family::Family;
use crate::analysis::verify::spacing::hazard::Hazards;
use crate::analysis::verify::spacing::sequence::{Lasting as L, NUMBERED, Primer, Sequence, VCC};

const ALL: Chips = Chips::all();

pub(super) static FAMILY: Family = Family {
    sequences: &[SGPRS, Sequence::new(ALL, &[scratch(&[Cure::Wait(Counter::Storecnt, 0), NOP])])],
    lone: &[PERMLANE],
    has_expert_mode: true,
    ..Family::new(Hazards::new(&[&[WMMA], TO_GFX12_0]))
};

/// These wait for every write of an SGPR before them. Flat, global and scratch accesses do not.
const SETTLES: C = any![SMEM, BUFFER, IMAGE];

/// ACO takes a scalar write to have landed after this many more scalar instructions.
const LANDED: u8 = 11;

/// The vector ALU keeps a copy of each pair of SGPRs that it has read, which may hide a later write.
#[rustfmt::skip]
const SGPRS: Sequence = Sequence::new(ALL, &[
    L::new(SgprRewrite, SCALAR_WRITE, ANY_READ, SETTLES.union(C::SA_SDST_0), SA_SDST)
        .among(NUMBERED).fading(C::SALU, LANDED, Some(WiderInLlvm)),
    L::new(SgprRewrite, SCALAR_WRITE, ANY_READ, SETTLES.union(any![SA_SDST_0, VALU_WRITES_VCC]), SA_SDST)
        .among(VCC).fading(C::SALU, LANDED, Some(WiderInLlvm)),
    // A scalar read waits for the vector ALU's writes.
    L::new(SgprRewrite, VECTOR_WRITE, VECTOR_READ, SETTLES.union(any![VA_SDST_0, SALU_READS_SGPR]), VA_SDST).among(NUMBERED),
    L::new(SgprRewrite, VECTOR_WRITE, VECTOR_READ, SETTLES.union(any![VA_VCC_0, SALU_READS_VCC, SALU_WRITES_VCC]), VA_VCC).among(VCC),
])
.primed_by(Primer { role: VECTOR_READ, ended_by: C::FORGETS_SGPRS, is_used_up: false, is_sticky: true })
.ending_with_function();
