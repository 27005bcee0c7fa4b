//! What an instruction's encoding looks like apart from its opcode. Many opcodes share a form.

use super::reserved::is_reserved;
use crate::isa::kinds::wait::WaitKind;
use crate::table::at;

/// A source's code can change an instruction's length, or make it no instruction, only if it is
/// from 192 to 255. Those codes have bits 6 and 7 set, and most others do not. So
/// `bits & bits >> 1` tests all of an instruction's sources at once, at bit 6 of each, and only the
/// few that pass are looked at one by one.
const HIGH_CODE_BIT: u32 = 6;

/// The fields that can name a scalar register, a constant or a literal, as the [`HIGH_CODE_BIT`] of
/// each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sources(u64);

/// Marks fields of 8 bits, where others have 9. No instruction has this bit in `bits & bits >> 1`.
const SCALAR: u64 = 1 << 63;

/// Fields of `width` bits, each given by its lowest.
pub(super) const fn sources(width: u32, mut places: &[u32]) -> Sources {
    let mut marks = if width == 8 { SCALAR } else { 0 };
    while let [lowest, rest @ ..] = places {
        marks |= 1 << (*lowest + HIGH_CODE_BIT);
        places = rest;
    }
    Sources(marks)
}

pub(super) const NO_SOURCES: Sources = Sources(0);

impl Sources {
    /// The code in the lowest of the fields that `marks` has.
    #[inline(always)]
    const fn first_code(self, marks: u64, bits: u64) -> u32 {
        let max = if self.0 & SCALAR != 0 { 0xff } else { 0x1ff };
        bits.wrapping_shr(marks.trailing_zeros().wrapping_sub(HIGH_CODE_BIT)) as u32 & max
    }
}

// A literal's length in bytes, which is also its bit in a value of `Literals`.
const LITERAL_32: u8 = 4;
const LITERAL_64: u8 = 8;

/// The literal that ends an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Literals {
    Never = 0,
    /// Four more bytes if a source asks for them.
    Maybe32 = LITERAL_32,
    /// Four or eight more bytes if a source asks for them.
    Either = LITERAL_32 | LITERAL_64,
    /// The form's last four bytes, which a source may share.
    Always32 = 1,
    /// The form's last eight bytes, which a source may share.
    Always64 = 2,
}

/// What the instruction's bits mean to the decoder and its callers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// The low 16 bits are an operand.
    Immediate,
    /// The low 16 bits count words from the next instruction.
    Branch,
    Wait(WaitKind),
    /// The opcode depends on the counts of registers, by this line of `SHAPES`.
    Image(u8),
}

/// See [`form`] for the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    mask: u64,
    value: u64,
    sources: Sources,
    pub(super) variants: u16,
    pub(super) size: u8,
    /// Where its literal starts, if it has one.
    pub(super) literal_place: u8,
    /// A line of the extra conditions, or 0, with [`IMAGE`]. So one test passes the usual form.
    pub(super) extra: u8,
    pub(super) literals: Literals,
    pub(super) role: Role,
}

/// In a form's `extra`: its role is an image's.
pub(super) const IMAGE: u8 = 0x80;

/// A line of a sheet's `FORMS`.
///
/// - `variants`: a bit for each variant in `PROCESSORS` that has the instruction.
/// - `size`: in bytes, without a literal that depends on a source.
/// - `fixed`: a mask of the first 64 bits, and the value that they must have under it.
/// - `extra`: a line of `EXTRAS`, or 0.
/// - `sources`: the fields that may ask for a literal or hold a reserved code.
pub(super) const fn form(
    variants: u16,
    size: u8,
    fixed: (u64, u64),
    extra: u8,
    sources: Sources,
    literals: Literals,
    role: Role,
) -> Form {
    let (mask, value) = fixed;
    let literal_place = match literals {
        Literals::Always32 => size - LITERAL_32,
        Literals::Always64 => size - LITERAL_64,
        _ => size,
    };
    assert!(extra < IMAGE);
    let extra = if matches!(role, Role::Image(_)) { extra | IMAGE } else { extra };
    Form { mask, value, sources, variants, size, literal_place, extra, literals, role }
}

/// The instruction set of one processor and wave size, among those of its sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variant {
    /// Its bit in a form's `variants`.
    pub(super) bit: u16,
    /// The widest that a source can ask for.
    pub(super) literals: Literals,
}

impl Form {
    /// Whether the low 16 bits are an operand. A wait that has none fixes them.
    #[inline]
    pub(super) const fn has_immediate(&self) -> bool {
        match self.role {
            Role::Immediate | Role::Branch => true,
            Role::Wait(_) => self.mask as u16 == 0,
            Role::Plain | Role::Image(_) => false,
        }
    }

    #[inline(always)]
    pub(super) const fn is_of(&self, variant: Variant) -> bool {
        self.variants & variant.bit != 0
    }

    /// Whether the variant has this form, and `bits` agree with it wherever they are `known`.
    #[inline(always)]
    pub(super) const fn fits(&self, variant: Variant, bits: u64, known: u64) -> bool {
        self.is_of(variant) && (bits & self.mask ^ self.value) & known == 0
    }

    /// The size with any literal, or `None` if a source is no operand of this form.
    #[inline(always)]
    pub(super) const fn size_with(&self, variant: Variant, bits: u64) -> Option<usize> {
        let mut unusual = bits & bits >> 1 & self.sources.0;
        if unusual == 0 {
            return Some(self.size as usize);
        } else if unusual & (unusual - 1) == 0
            && self.sources.first_code(unusual, bits) == 255
            && self.literals as u8 & LITERAL_32 != 0
        {
            // Nine times in ten it is this: one source, which asks for a word.
            return Some(self.size as usize + LITERAL_32 as usize);
        }
        let mut literal = 0;
        while unusual != 0 {
            match self.sources.first_code(unusual, bits) {
                code if is_reserved(code) => return None,
                255 if matches!(self.literals, Literals::Never) => return None,
                255 if literal == 0 => literal = self.literals as u8 & LITERAL_32,
                // Up to gfx10 this is `lds_direct`.
                254 if self.literals as u8 & variant.literals as u8 & LITERAL_64 != 0 => {
                    literal = LITERAL_64
                }
                _ => {}
            }
            unusual &= unusual - 1;
        }
        Some(self.size as usize + literal as usize)
    }
}

/// The conditions that few forms have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extra {
    /// Bits 127 to 64 must have `value` under `mask`.
    pub(super) mask: u64,
    pub(super) value: u64,
    /// If not zero, two of the first 64 bits, of which exactly one must be set.
    pub(super) one_of: u64,
}

impl Extra {
    #[inline]
    pub(super) const fn fits(&self, bits: u128) -> bool {
        let chosen = bits as u64 & self.one_of;
        (bits >> 64) as u64 & self.mask == self.value
            && (self.one_of == 0 || (chosen != 0 && chosen != self.one_of))
    }
}

/// LLVM has an image opcode for each count of address registers and of data registers. A shape
/// turns the fields that decide those counts into a place in `GRIDS`, which says how far the
/// opcode is past the lowest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// Where its cells start.
    pub(super) grid: u16,
    /// The position of each field's lowest bit.
    pub(super) dim: u8,
    pub(super) a16: u8,
    /// By `dim + 8 * a16`.
    pub(super) by_address: [u8; 16],
    pub(super) dmask: u8,
    pub(super) d16: u8,
    pub(super) tfe: u8,
    /// By `4 * channels + 2 * d16 + tfe`.
    pub(super) by_data: [u8; 20],
}

impl Shape {
    /// The cell of `GRIDS` for an instruction that starts with `bits`.
    pub(super) const fn place(&self, bits: u64) -> usize {
        const fn field(bits: u64, lowest: u8, max: usize) -> usize {
            bits.wrapping_shr(lowest as u32) as usize & max
        }
        let address = field(bits, self.dim, 7) + 8 * field(bits, self.a16, 1);
        let channels = field(bits, self.dmask, 15).count_ones() as usize;
        let data = 4 * channels + 2 * field(bits, self.d16, 1) + field(bits, self.tfe, 1);
        self.grid as usize + self.by_address[address] as usize + *at(&self.by_data, data) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NARROW: Variant = Variant { bit: 1, literals: Literals::Maybe32 };
    const WIDE: Variant = Variant { bit: 2, literals: Literals::Either };

    /// The length of a VOP3 instruction with these three sources.
    fn size(literals: Literals, variant: Variant, [a, b, c]: [u64; 3]) -> Option<usize> {
        let form = form(3, 8, (0, 0), 0, sources(9, &[32, 41, 50]), literals, Role::Plain);
        form.size_with(variant, a << 32 | b << 41 | c << 50)
    }

    #[test]
    fn sources_share_one_literal() {
        assert_eq!(size(Literals::Maybe32, NARROW, [0, 128, 256]), Some(8));
        assert_eq!(size(Literals::Maybe32, NARROW, [0, 0, 255]), Some(12));
        assert_eq!(size(Literals::Maybe32, NARROW, [255; 3]), Some(12));
        assert_eq!(size(Literals::Never, NARROW, [0, 255, 0]), None);
    }

    #[test]
    fn a_long_literal_needs_the_form_and_the_processor() {
        assert_eq!(size(Literals::Either, WIDE, [255, 254, 255]), Some(16));
        assert_eq!(size(Literals::Either, NARROW, [254, 0, 0]), Some(8));
        assert_eq!(size(Literals::Maybe32, WIDE, [254, 0, 0]), Some(8));
    }

    #[test]
    fn a_high_vgpr_is_not_a_reserved_code_or_a_literal() {
        assert_eq!(size(Literals::Maybe32, NARROW, [0, 209, 0]), None);
        assert_eq!(size(Literals::Maybe32, NARROW, [256 + 209, 256 + 250, 256 + 255]), Some(8));
    }

    #[test]
    fn a_form_fits_its_variants_where_the_known_bits_agree() {
        let form = form(1, 8, (0xf0, 0x50), 0, NO_SOURCES, Literals::Never, Role::Plain);
        assert!(form.fits(NARROW, 0x5f, u64::MAX) && !form.fits(WIDE, 0x5f, u64::MAX));
        assert!(!form.fits(NARROW, 0xd0, u64::MAX) && form.fits(NARROW, 0xd0, 0x7f));
    }

    #[test]
    fn an_extra_takes_exactly_one_of_its_two_bits() {
        let extra = Extra { mask: 0b11, value: 0b10, one_of: 0b11 };
        assert_eq!(
            [0, 1, 2, 3].map(|low| extra.fits(0b10 << 64 | low)),
            [false, true, true, false]
        );
        assert!(!extra.fits(0b11 << 64 | 1));
    }
}
