//! gfx11's fault in wave64 when one instruction's sources were written under two values of `exec`.
//!
//! ```text
//! v_mov_b32 v0, 0          ; the early write
//! s_mov_b64 exec, -1       ; with at most two vector instructions between the writes
//! v_mov_b32 v1, 0          ; the late write
//! v_add_f32 v2, v0, v1     ; after at most four more
//! ```

use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::spacing::code::{Code, Lack};
use crate::analysis::verify::spacing::operands::{reads_vector, writes_vector};
use crate::operand::DepctrField;

/// A memory instruction waits for the vector instructions before it.
pub(super) const DRAINS_VA_VDST: Class = any![VMEM, DS, EXPORT, VA_VDST_0];
pub(super) const VA_VDST: &[Cure] = &[Cure::Depctr(DepctrField::VaVdst, 0)];

const MOST_BETWEEN_WRITES: u8 = 2;
const MOST_AFTER_LATE: u8 = 4;

/// What a path has met on its way back.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Met {
    vectors: u8,
    /// A bit for each of the reader's touches whose last write it has passed.
    written: u32,
    /// The vector instructions after the latest of those writes, which is the late one.
    late: Option<u8>,
    has_exec: bool,
}

pub(super) fn check(
    code: &mut Code,
    index: usize,
    budget: &mut Budget,
) -> Result<(), AnalysisError> {
    let program = code.program;
    let sources = || program.touches(index).iter().enumerate().filter(|(_, it)| reads_vector(it));
    if sources().all(|(_, a)| sources().all(|(_, b)| a.place == b.place)) {
        return Ok(());
    }
    let mut found = None;
    code.walk_back(index, Met::default(), budget, |met, class, at| {
        let touches = at.map_or(&[][..], |at| program.touches(at));
        if class.intersects(DRAINS_VA_VDST) {
            return false;
        } else if class.intersects(any![VALU, MATRIX]) {
            for (bit, source) in sources() {
                let writes =
                    touches.iter().any(|it| writes_vector(it) && it.place.overlaps(source.place));
                if writes && met.written & 1 << bit == 0 {
                    met.written |= 1 << bit;
                    met.late = met.late.or(Some(met.vectors));
                    found = found.or(at.filter(|_| met.has_exec).map(|at| (at, source.register)));
                }
            }
            met.vectors += 1;
        } else if class.contains(Class::SALU) && met.late.is_some() {
            met.has_exec |= touches.iter().any(|it| it.writes() && it.place.overlaps(Place::EXEC));
        }
        met.vectors <= met.late.map_or(MOST_AFTER_LATE, |late| late + 1 + MOST_BETWEEN_WRITES)
    })?;
    if let Some((cause, register)) = found {
        let (check, fix) = (Check::SplitSources, code.insertion(VA_VDST));
        code.add(Lack { check, cause: Some(cause), index, register: Some(register), fix });
    }
    Ok(())
}
