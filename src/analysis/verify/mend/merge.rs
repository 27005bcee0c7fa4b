//! The fewest instructions for the cures that stand at one place.

use alloc::vec;
use alloc::vec::Vec;

use crate::analysis::verify::class::Class;
use crate::analysis::verify::cure::{Cure, Listing, most_nop_states};
use crate::analysis::verify::program::Program;
use crate::operand::Depctr;
use crate::{Counter, Subtarget};

/// What two runs of `s_nop`, or of `v_nop`, come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Padding {
    /// The second was found with the first in place.
    Sum,
    /// Each was found without the other.
    Longest,
}

/// Cures of one rank do the same thing, more or less. Those of a lower one come first: a move may need
/// a wait, and some instructions need an `s_nop` right before them.
fn rank(cure: Cure) -> (u8, u8) {
    match cure {
        Cure::Priority(0) => (0, 0),
        Cure::Wait(counter, _) => (1, counter as u8),
        Cure::Depctr(field, _) => (2, field as u8),
        Cure::ScalarMove => (3, 0),
        Cure::RewriteVcc => (4, 0),
        Cure::VectorMove(_) => (5, 0),
        Cure::VectorNops(_) => (6, 0),
        Cure::WaitStates(_) => (7, 0),
        Cure::Priority(_) => (8, 0),
    }
}

/// Adds `cure` to `cures`, which have been put together in this way.
pub(crate) fn merge(cures: &mut Vec<Cure>, cure: Cure, padding: Padding) {
    match cures.binary_search_by_key(&rank(cure), |&it| rank(it)).map(|it| (it, cure)) {
        Err(place) => cures.insert(place, cure),
        Ok((place, cure)) => match (&mut cures[place], cure) {
            (Cure::Wait(_, own), Cure::Wait(_, count))
            | (Cure::Depctr(_, own), Cure::Depctr(_, count)) => *own = count.min(*own),
            (Cure::WaitStates(own), Cure::WaitStates(count))
            | (Cure::VectorNops(own), Cure::VectorNops(count)) => {
                *own = if padding == Padding::Sum {
                    own.saturating_add(count)
                } else {
                    count.max(*own)
                };
            }
            _ => {}
        },
    }
}

/// How many instructions `waits` take, which are all of `Cure::Wait`.
pub(super) fn wait_instructions(waits: &[Cure], subtarget: &Subtarget) -> u8 {
    use Counter::*;
    let among = |counters: &[Counter]| {
        waits.iter().filter(|it| matches!(it, Cure::Wait(own, _) if counters.contains(own))).count()
    };
    let saved = match subtarget.has_split_waits() {
        true => among(&[Dscnt]).min(among(&[Loadcnt, Storecnt])),
        false => among(&[Vmcnt, Expcnt, Lgkmcnt]).saturating_sub(1),
    };
    (waits.len() - saved) as u8
}

/// What the wait or `s_nop` at `index` does, if writing that anew loses nothing.
pub(super) fn cures_of(program: &Program, index: usize) -> Option<Vec<Cure>> {
    let (class, subtarget) = (program.steps[index].class, program.subtarget());
    let instruction = program.instruction(index)?.instruction();
    let immediate = instruction.immediate()?;
    let cures = if class.contains(Class::NOP) {
        let is_plain = immediate < most_nop_states(subtarget).into();
        return is_plain.then(|| vec![Cure::WaitStates(immediate as u8 + 1)]);
    } else if class.contains(Class::DEPCTR) {
        let counts = Depctr::from_bits(immediate).counts(subtarget);
        Vec::from_iter(counts.map(|(field, count)| Cure::Depctr(field, count)))
    } else {
        let counts = instruction.wait(subtarget)?.awaited_counts(subtarget);
        counts.map(|(counter, count)| Cure::Wait(counter, count)).collect()
    };
    // A bit that no field has may also wait for something when it is clear.
    let &[a, b, c, d] = &Listing::of(&cures, subtarget)?.code[..] else { return None };
    (instruction.bytes()[2..] == [c, d] && u16::from_le_bytes([a, b]) & !immediate == 0)
        .then_some(cures)
}

/// `own` with `cure`, if that is still one instruction.
pub(super) fn tightened(own: &[Cure], cure: Cure, subtarget: &Subtarget) -> Option<Vec<Cure>> {
    let mut both = own.to_vec();
    merge(&mut both, cure, Padding::Sum);
    let is_one = match (own.first()?, cure) {
        (Cure::Wait(..), Cure::Wait(..)) => wait_instructions(&both, subtarget) == 1,
        (Cure::Depctr(..), Cure::Depctr(..)) => true,
        _ => matches!(both[..], [Cure::WaitStates(it)] if it <= most_nop_states(subtarget)),
    };
    is_one.then_some(both)
}
