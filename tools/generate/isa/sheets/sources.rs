//! The fields that decide an instruction's length, from its record's pieces.

use super::reserved::is_reserved;
use crate::isa::model::{Format, Kind, Piece, Record, has_disassembler, has_long_literals};
use crate::isa::pieces::CODE_BITS;

pub const INLINE_ZERO: u32 = 128;
const LITERAL_64: u32 = 254;
const LITERAL_32: u32 = 255;

/// The fields that can name a scalar register, a constant or a literal.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Each one's lowest bit.
    pub places: Vec<u32>,
    /// Eight bits in a scalar instruction, and nine in a vector one.
    pub width: u32,
    /// The name in `src/isa/decode/form.rs`.
    pub literal: &'static str,
}

/// Where the low `width` bits of a piece's value start, if they are together in the first two words.
fn place(piece: &Piece, width: u32) -> Option<u32> {
    let &(start, _) = piece.wires.iter().find(|wire| wire.1 == 0)?;
    let is_whole = (0..width).all(|bit| piece.wires.contains(&(start + bit, bit)));
    (is_whole && start + width <= 64).then_some(start)
}

impl Sources {
    /// `fetches` is whether the hardware fetches a literal for a source in this encoding.
    pub fn of(record: &Record, processor: &str, fetches: bool) -> Sources {
        let format = record.format.expect("a real opcode");
        let is_arithmetic = !format.is_memory() && format != Format::Vinterp;
        let width = if format.is_scalar_alu() { 8 } else { 9 };
        // LLVM also reads a literal after a second part, such as DPP's word.
        let fetches = fetches && record.extension.is_none() && record.size <= 8;
        let (mut places, mut own, mut short, mut long) = (Vec::new(), None, false, false);
        for piece in &record.pieces {
            match (&piece.kind, place(piece, width)) {
                (Kind::Literal { value, .. }, _) => own = Some(value),
                (Kind::Source(source), Some(place)) if is_arithmetic => {
                    // LLVM's disassembler reads a constant in most fields that are for a register.
                    let is_taken =
                        |code| !source.refused.contains(code) || !has_disassembler(processor);
                    if is_taken(INLINE_ZERO) || is_taken(LITERAL_32) {
                        places.push(place);
                        short |= is_taken(LITERAL_32);
                        long |= is_taken(LITERAL_64) && has_long_literals(processor);
                    }
                }
                _ => {}
            }
        }
        places.sort();
        let literal = match own {
            Some(value) if value.ends_with("64") => "Always64",
            Some(_) => "Always32",
            None if fetches && long => "Either",
            None if fetches && short => "Maybe32",
            None => "Never",
        };
        Sources { places, width, literal }
    }

    /// Whether the decoder already refuses each code that the check of `piece` would: those that
    /// LLVM refuses, and those that ask for a literal which is not there. `is_long` says whether
    /// the processor has literals of 64 bits.
    pub fn settle(&self, piece: &Piece, is_long: bool) -> bool {
        let Kind::Source(source) = &piece.kind else { return false };
        let wires = piece.wires.iter().filter(|wire| wire.1 < CODE_BITS).count();
        let is_refused = |code| is_reserved(code) || code == LITERAL_32 && self.literal == "Never";
        place(piece, self.width).is_some_and(|place| self.places.contains(&place))
            && (wires, piece.base % (1 << CODE_BITS)) == (self.width as usize, 0)
            && (0..1 << self.width).all(|code| !source.refused.contains(code) || is_refused(code))
            && (!is_long || matches!(self.literal, "Either" | "Always64"))
    }

    /// The value of each in `bits`.
    pub fn values(&self, bits: u128) -> impl Iterator<Item = u128> {
        self.places.iter().map(move |place| bits >> place & ((1 << self.width) - 1))
    }
}
