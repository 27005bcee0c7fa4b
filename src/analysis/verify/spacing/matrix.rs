//! The wait states around matrix instructions.
//!
//! They follow from an instruction's *passes*, the turns of four cycles that it takes, and its
//! unit. gfx942's are from table 37 of AMD's CDNA3 guide. Those of gfx908, gfx90a and gfx950, and
//! the passes, are what LLVM 22 leaves between each pair.

use super::hazard::family::{GFX942, GFX950};
use super::hazard::{Pair, Side};
use crate::analysis::verify::class::Class;
use crate::analysis::verify::program::is_accumulator;
use crate::isa::OperandName;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    /// Narrow inputs, and before gfx942 all but double precision.
    Xdl,
    Single,
    Double,
}

/// A matrix instruction's unit and passes.
pub(super) fn shape(side: &Side, family: u8) -> (Unit, u8) {
    let is_recent = family & (GFX942 | GFX950) != 0;
    let matrix = side.opcode().and_then(|opcode| opcode.matrix());
    let unit = match matrix {
        Some(matrix) if matrix.is_dgemm() => Unit::Double,
        Some(matrix) if is_recent && !matrix.is_xdl() => Unit::Single,
        _ => Unit::Xdl,
    };
    // The mnemonic has the sizes, as in `v_mfma_f32_16x16x32_bf16`.
    let mnemonic = side.mnemonic();
    let mut sizes = mnemonic.split('x');
    let rows = sizes.nth(1).unwrap_or_default();
    let depth = sizes.next().unwrap_or_default().split(|it: char| !it.is_ascii_digit()).next();
    let is_deep = !matches!(depth, Some("1" | "2" | "4")) || mnemonic.ends_with("xf32");
    // Formats 0 and 1 have eight bits, and take twice as long as the narrower ones.
    let has_bytes = mnemonic.ends_with("f8f6f4")
        && [OperandName::CBSZ, OperandName::BLGP].iter().any(|&it| side.field(it).unwrap_or(0) < 2);
    let is_quick = is_recent && is_deep && !has_bytes;
    let passes = match (unit, rows) {
        (Unit::Double, "4") => 4,
        (Unit::Double, _) if family == GFX950 => 16,
        (Unit::Double, _) => 8,
        (_, "4") => 2,
        (_, "16") => 8 >> u8::from(is_quick),
        _ => 16 >> u8::from(is_quick),
    };
    (unit, passes)
}

impl Pair<'_> {
    fn shape(&self) -> (Unit, u8) {
        shape(&self.first, self.family)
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
        let reader = shape(&self.second, self.family).0;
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
    let (first, second) = (pair.shape(), shape(&pair.second, pair.family));
    if !pair.second.uses(is_accumulator) {
        pair.until_written()
    } else if !pair.has_same_registers() {
        pair.until_overlapping()
    } else if first == (Unit::Double, 4) && second == first {
        4
    } else if !pair.is_on(GFX942 | GFX950) {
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
