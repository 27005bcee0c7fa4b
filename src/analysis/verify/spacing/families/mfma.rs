//! The wait states around MFMAs.
//!
//! They follow from an instruction's *passes*, the turns of four cycles that it takes, and its
//! unit. gfx942's are from table 37 of AMD's CDNA3 guide. Those of gfx908, gfx90a and gfx950, and
//! the passes, are what LLVM 22 leaves between each pair.

use super::gcn::FROM_GFX942;
use crate::analysis::verify::class::{Class, lengths};
use crate::analysis::verify::program::Touch;
use crate::analysis::verify::spacing::code::Chips;
use crate::analysis::verify::spacing::hazard::{Pair, Side};
use crate::isa::OperandName;

const GFX942: Chips = Chips::GFX942;
const GFX950: Chips = Chips::GFX950;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    /// Narrow inputs, and before gfx942 all but double precision.
    Xdl,
    Single,
    Double,
}

/// Whether it is what a matrix instruction or a dot product adds to.
pub(super) fn is_accumulator(touch: &Touch) -> bool {
    touch.reads() && (touch.is(OperandName::SRC2) || touch.is(OperandName::VDST))
}

/// An MFMA's unit and passes.
fn shape(side: &Side, chip: Chips) -> (Unit, u8) {
    let is_recent = chip.intersects(FROM_GFX942);
    let passes = side.opcode().map_or(0, |opcode| lengths(opcode)[usize::from(is_recent)]);
    // Formats 0 and 1 have eight bits, and take twice as long as the narrower ones.
    let has_bytes = side.is(Class::HAS_FORMATS)
        && [OperandName::CBSZ, OperandName::BLGP].iter().any(|&it| side.field(it).unwrap_or(0) < 2);
    match side.is(Class::DGEMM) {
        true => (Unit::Double, passes << u8::from(chip == GFX950 && passes > 4)),
        false if is_recent && !side.is(Class::XDL) => (Unit::Single, passes),
        false => (Unit::Xdl, passes << u8::from(has_bytes)),
    }
}

/// How long a matrix instruction keeps the next one waiting, on any of the chips. That is not known
/// for a WMMA.
pub(in super::super) fn least_passes(side: &Side) -> u8 {
    let chips = side.code.chips & (Chips::GFX908 | Chips::GFX90A | FROM_GFX942);
    if chips.is_empty() { 0 } else { shape(side, chips).1 }
}

impl Pair<'_> {
    fn shape(&self) -> (Unit, u8) {
        shape(&self.first, self.chip)
    }

    /// Until the first's result is in its registers.
    fn until_written(&self) -> u8 {
        match self.shape() {
            (Unit::Double, 4) | (Unit::Single, _) => self.shape().1 + 2,
            (Unit::Xdl, passes @ 4..) if self.is_on(GFX950) => passes + 4,
            (_, passes) => passes + 3,
        }
    }

    fn has_same_registers(&self) -> bool {
        self.first.touch.map(|it| it.place) == self.second.touch.map(|it| it.place)
    }

    /// Until the second can add to registers of which the first wrote some.
    fn until_overlapping(&self) -> u8 {
        let reader = shape(&self.second, self.chip).0;
        match self.shape() {
            (Unit::Double, _) if reader == Unit::Xdl => 0,
            (Unit::Double, 4) => 4,
            (Unit::Double, passes) => passes + 1,
            (Unit::Single, passes) => passes,
            (Unit::Xdl, 2) if self.is_on(GFX950) && reader != Unit::Xdl => 3,
            (Unit::Xdl, passes) if self.is_on(GFX950) => passes + 2,
            (Unit::Xdl, passes) => passes + u8::from(self.is_on(GFX942) || reader == Unit::Double),
        }
    }
}

/// A matrix result, then a use by anything but a matrix instruction.
pub(super) fn result(pair: &Pair) -> u8 {
    let is_memory_read = !pair.second.is(Class::VALU) && pair.second.uses(|it| !it.writes());
    match pair.shape() {
        (Unit::Double, 4) if is_memory_read => 9,
        (Unit::Double, _) if is_memory_read => 18,
        (Unit::Double, 8..) if pair.second.uses(|it| it.writes()) => 11,
        _ => pair.until_written(),
    }
}

/// A matrix result, then a matrix instruction that reads it.
pub(super) fn chain(pair: &Pair) -> u8 {
    let (first, second) = (pair.shape(), shape(&pair.second, pair.chip));
    if !pair.second.uses(is_accumulator) {
        pair.until_written()
    } else if !pair.has_same_registers() {
        pair.until_overlapping()
    } else if first == (Unit::Double, 4) && second == first {
        4
    } else if !pair.is_on(FROM_GFX942) {
        0
    } else if first.1 != second.1 {
        // A sum is passed straight on only between instructions of the same length.
        pair.until_overlapping()
    } else if first.1 == 2 {
        2
    } else {
        0
    }
}

/// A sum that is passed straight on to another operation of the same length. The guide allows that,
/// but a change proposed for LLVM finds that it takes five wait states after four passes.
pub(super) fn mixed_chain(pair: &Pair) -> u8 {
    let (unit, passes) = pair.shape();
    let is_as_long = unit != Unit::Double && passes == shape(&pair.second, pair.chip).1;
    let is_mixed = is_as_long && pair.has_same_registers() && !pair.has_one_operation();
    if is_mixed { passes + 1 } else { 0 }
}

/// A matrix instruction that is still reading its accumulator, then a write of that.
pub(super) fn accumulator(pair: &Pair) -> u8 {
    match pair.shape() {
        (Unit::Xdl, passes) => passes - 1,
        _ => 0,
    }
}

/// On gfx908, a matrix result, then a matrix instruction that reads it.
pub(super) fn chain_on_gfx908(pair: &Pair) -> u8 {
    match pair.second.uses(is_accumulator) {
        _ if pair.has_same_registers() => 0,
        true => 2,
        false => 4,
    }
}

/// On gfx908, a matrix result, then a move out of or into its AGPRs.
pub(super) fn result_on_gfx908(pair: &Pair) -> u8 {
    let passes = pair.shape().1;
    if pair.second.is(Class::AGPR_READ) { passes + 2 } else { passes - 1 }
}

/// On gfx908, a matrix instruction that is still reading its accumulator, then a move into that.
pub(super) fn accumulator_on_gfx908(pair: &Pair) -> u8 {
    pair.shape().1.saturating_sub(3)
}
