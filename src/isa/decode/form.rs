//! What an instruction's encoding looks like apart from its opcode. Many opcodes share a form.

use super::WaitKind;

// The fields that can name a scalar register, a constant or a literal.
/// Bits 7 to 0.
pub(super) const SSRC0: u8 = 1;
/// Bits 15 to 8.
pub(super) const SSRC1: u8 = 2;
/// Bits 8 to 0.
pub(super) const SRC: u8 = 4;
/// Bits 40 to 32.
pub(super) const SRC0: u8 = 8;
/// Bits 49 to 41.
pub(super) const SRC1: u8 = 16;
/// Bits 58 to 50.
pub(super) const SRC2: u8 = 32;

// What a source's code means for the length. The first two are the literal's size.
const LITERAL_32: u8 = 4;
const LITERAL_64: u8 = 8;
const NO_OPERAND: u8 = 16;

/// From the table of source operands in AMD's ISA guides. 230 and 231 are registers on gfx12.5,
/// and 254 is `lds_direct` up to gfx10.
static SOURCE_CODES: [u8; 512] = {
    let mut meanings = [0; 512];
    let mut code = 0;
    while code < meanings.len() {
        meanings[code] = match code {
            // 233 and 234 announce DPP8, 249 SDWA and 250 DPP16, which have rows of their own.
            209..=229 | 232..=234 | 249 | 250 => NO_OPERAND,
            254 => LITERAL_64,
            255 => LITERAL_32,
            _ => 0,
        };
        code += 1;
    }
    meanings
};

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
    /// The row gives the start of a grid of opcodes, which has this [`Shape`].
    Image(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    mask: u64,
    value: u64,
    variants: u16,
    pub(super) size: u8,
    pub(super) extra: u8,
    sources: u8,
    pub(super) literals: Literals,
    pub(super) role: Role,
}

/// A line of a sheet's `FORMS`.
///
/// - `variants`: a bit for each variant in `PROCESSORS` that has the instruction.
/// - `size`: in bytes, without a literal that depends on a source.
/// - `fixed`: a mask of the first 64 bits, and the value that they must have under it.
/// - `extra`: a line of `EXTRAS`, or 0.
pub(super) const fn form(
    variants: u16,
    size: u8,
    fixed: (u64, u64),
    extra: u8,
    sources: u8,
    literals: Literals,
    role: Role,
) -> Form {
    Form { mask: fixed.0, value: fixed.1, variants, size, extra, sources, literals, role }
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
    #[inline]
    pub(super) const fn has_immediate(&self) -> bool {
        match self.role {
            Role::Immediate | Role::Branch => true,
            Role::Wait(_) => self.mask as u16 == 0,
            Role::Plain | Role::Image(_) => false,
        }
    }

    /// Whether the variant has this form, and `bits` agree with it wherever they are `known`.
    #[inline(always)]
    pub(super) const fn fits(&self, variant: Variant, bits: u64, known: u64) -> bool {
        self.variants & variant.bit != 0 && (bits & self.mask ^ self.value) & known == 0
    }

    /// The size with any literal, or `None` if a source is no operand of this form.
    #[inline(always)]
    pub(super) const fn size_with(&self, variant: Variant, bits: u64) -> Option<usize> {
        let mut found = 0;
        if self.sources & SRC != 0 {
            found = SOURCE_CODES[bits as usize & 0x1ff];
        }
        if self.sources & (SRC0 | SRC1 | SRC2) != 0 {
            found |= self.source(SRC0, bits >> 32 & 0x1ff)
                | self.source(SRC1, bits >> 41 & 0x1ff)
                | self.source(SRC2, bits >> 50 & 0x1ff);
        } else if self.sources & (SSRC0 | SSRC1) != 0 {
            found = self.source(SSRC0, bits & 0xff) | self.source(SSRC1, bits >> 8 & 0xff);
        }
        if found == 0 {
            return Some(self.size as usize);
        }
        let no_literal = matches!(self.literals, Literals::Never);
        if found & NO_OPERAND != 0 || (found & LITERAL_32 != 0 && no_literal) {
            return None;
        }
        let asked = found & self.literals as u8 & variant.literals as u8;
        let literal = if asked & LITERAL_64 != 0 { LITERAL_64 } else { asked };
        Some(self.size as usize + literal as usize)
    }

    #[inline(always)]
    const fn source(&self, field: u8, code: u64) -> u8 {
        if self.sources & field != 0 { SOURCE_CODES[code as usize & 0x1ff] } else { 0 }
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
/// turns the fields that decide those counts into a place in a grid of opcodes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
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
    pub(super) const fn place(&self, bits: u64) -> usize {
        const fn field(bits: u64, lowest: u8, max: usize) -> usize {
            bits.wrapping_shr(lowest as u32) as usize & max
        }
        let address = field(bits, self.dim, 7) + 8 * field(bits, self.a16, 1);
        let channels = field(bits, self.dmask, 15).count_ones() as usize;
        let data = 4 * channels + 2 * field(bits, self.d16, 1) + field(bits, self.tfe, 1);
        self.by_address[address] as usize + self.by_data[data % 20] as usize
    }
}
