//! Runs of memory instructions that xnack may replay.
//!
//! Scalar memory instructions with nothing between them are a *clause*, and so are vector ones.
//! After a page fault the whole clause runs again, so none of it may have overwritten a source.

use crate::Setting;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::Places;
use crate::analysis::verify::program::{Program, Touch};
use crate::isa::Register;

/// How many instructions of a clause LLVM looks back over. AMD's libraries ship what it misses
/// beyond that, and whoever compiles cannot mend it, so there the fault is only a note.
const LLVMS_REACH: usize = 5;

/// The clause that ends at the instruction last given to [`extend`](Clause::extend).
pub(super) struct Clause {
    start: usize,
    end: usize,
    read: Places,
    written: Places,
    has_result: bool,
    /// Whether its first instruction overwrites its own source, as only a lone one may.
    must_end: bool,
    /// Whether LLVM sees a source overwritten in it, and so lets nothing more join.
    is_ended_by_llvm: bool,
}

impl Clause {
    pub(super) const fn new() -> Clause {
        Clause {
            start: 0,
            end: 0,
            read: Places::EMPTY,
            written: Places::EMPTY,
            has_result: false,
            must_end: false,
            is_ended_by_llvm: false,
        }
    }

    /// What is wrong if the instruction at `index` joins it, for which earlier one and register.
    pub(super) fn refuses(
        &self,
        program: &Program,
        index: usize,
    ) -> Option<(Check, usize, Option<Register>)> {
        if !self.is_joined_by(program, index) || !self.has_result {
            return None;
        }
        let touches = program.touches(index);
        let mut results = touches.iter().filter(|it| it.writes());
        let overwrites = results.any(|it| self.read.meets(it.place)) || overwrites_itself(touches);
        if !overwrites && !self.must_end {
            let stores = program.steps[index].class.contains(Class::STORE);
            let reads_result =
                touches.iter().any(|it| !it.writes() && self.written.meets(it.place));
            let check = if stores { Check::StoreInClause } else { Check::WiderInLlvm };
            let is_refused =
                self.is_ended_by_llvm || program.steps[index].class.contains(Class::OF_HALVES);
            return (stores || reads_result || is_refused).then_some((check, index - 1, None));
        }
        let writer = if overwrites { index } else { self.start };
        let (reader, register) = (self.start..=index).rev().find_map(|reader| {
            Some((reader, overwritten(program.touches(writer), program.touches(reader))?))
        })?;
        // No guide says that a store is replayed after a later load, and LLVM lets that follow it.
        let is_store = program.steps[reader].class.contains(Class::STORE) && reader != writer;
        let check = match program.subtarget().target_id().xnack() {
            _ if is_store => Check::StoreInClause,
            Setting::On if index - reader > LLVMS_REACH => Check::ReplayInLongClause,
            Setting::On => Check::Replay,
            _ => Check::ReplayIfXnack,
        };
        Some((check, reader.min(index - 1), register))
    }

    fn is_joined_by(&self, program: &Program, index: usize) -> bool {
        let kind = |index: usize| program.steps[index].class & (Class::SMEM | Class::VMEM);
        self.end == index && self.start < index && kind(self.start) == kind(index)
    }

    /// Adds the memory instruction at `index`, or starts anew with it.
    pub(super) fn extend(&mut self, program: &Program, index: usize, is_padded: bool) {
        let touches = program.touches(index);
        if is_padded || !self.is_joined_by(program, index) {
            *self = Clause { start: index, must_end: overwrites_itself(touches), ..Clause::new() };
        }
        self.end = index + 1;
        self.is_ended_by_llvm |= program.steps[index].class.contains(Class::OF_HALVES)
            || touches.iter().any(|it| it.writes() && self.read.meets(it.place));
        for touch in touches {
            self.has_result |= touch.writes();
            if touch.reads() {
                self.read.insert(touch.place);
            } else if touch.writes() {
                self.written.insert(touch.place);
            }
        }
    }
}

/// The first register that `writer` writes and `reader` reads.
fn overwritten(writer: &[Touch], reader: &[Touch]) -> Option<Option<Register>> {
    writer.iter().filter(|it| it.writes()).find_map(|result| {
        let source =
            reader.iter().find(|it| it.reads() && it.place.whole().overlaps(result.place))?;
        Some(result.place.first_shared(source.place))
    })
}

fn overwrites_itself(touches: &[Touch]) -> bool {
    overwritten(touches, touches).is_some()
}
