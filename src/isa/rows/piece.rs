//! The rows of `tables/syntax.rs`: where each operand's bits are, and how it is written.
//!
//! A row says nothing about direction. A disassembler gathers an operand's value from its [`Bits`]
//! and looks up the text; an assembler can look up the value and scatter it to the same bits.

use super::modifier::Id;
use super::plain::Plain;
use super::run::Run;
use crate::isa::kinds::operand::{OperandKind, ValueType};
use crate::isa::register::value::LOW;
use crate::isa::sink::Snippet;

/// One operand in an instruction's text, with the fixed text that leads up to it.
pub(crate) struct Piece {
    /// Its next letter is that of a plain register.
    pub(crate) before: Snippet,
    /// The number of its `OperandName`, or `UNNAMED`.
    pub(crate) name: u8,
    pub(crate) bits: Bits,
    /// The value for which the text leaves it out, or [`ALWAYS`].
    pub(crate) hidden: u32,
    pub(crate) kind: Kind,
    pub(crate) plain: Plain,
    /// If its value is a number in its bits, how many bits are above the sign. 0 if it has no sign.
    above_sign: Option<u8>,
}

impl Piece {
    /// The number that it is, if it is one, from its gathered `bits`.
    #[inline(always)]
    pub(crate) fn number(&self, bits: u32) -> Option<i32> {
        let above = self.above_sign?.into();
        Some((bits as i32).wrapping_shl(above).wrapping_shr(above))
    }
}

/// In place of a hidden value. No field is so wide.
pub(crate) const ALWAYS: u32 = u32::MAX;

pub(crate) const fn piece(before: &str, name: u8, bits: Bits, hidden: u32, kind: Kind) -> Piece {
    let above_sign = match kind {
        Kind::Source(_) | Kind::Literal(_) | Kind::Text => None,
        Kind::Number(_, _, sign @ 1..) => Some(sign.leading_zeros() as u8),
        _ => Some(0),
    };
    let plain = Plain::of(&bits, &kind);
    let before = Snippet::joined(&[before]).with_next(plain.letter());
    Piece { before, name, bits, hidden, kind, plain, above_sign }
}

/// A tag of its own is quicker to test than one that is packed into a source.
#[repr(u8)]
pub(crate) enum Kind {
    /// A register or a constant.
    Source(Source),
    /// A number, which is a modifier's value or else an operand. Its sign is the bit that the last
    /// member has set, if any.
    Number(Option<Id>, Style, u32),
    /// A modifier with no value.
    Flag(Id),
    /// A modifier whose values have names.
    Choice(Id),
    /// A modifier whose value is a list of this many entries.
    List(Id, u8),
    /// `mul:` or `div:`.
    Scale,
    Lanes(Lanes),
    CachePolicy(Policy),
    /// The literal that the opcode always has.
    Literal(LiteralStyle),
    /// No operand: only the text that ends the instruction.
    Text,
}

/// Where an operand is in the code. Its value is the union of its runs, xored with `base`.
pub(crate) struct Bits {
    pub(super) first: Run,
    others: &'static [Run],
    /// The bits of `others` among the code's first 64, or all of those if any run lies elsewhere.
    /// They are mostly modifiers and mostly zero, so one test saves the loop over them.
    pub(super) unusual: u64,
    /// What the encoding takes for granted, such as that an 8-bit number means a VGPR.
    pub(super) base: u32,
}

pub(crate) const fn bits(first: Run, others: &'static [Run], base: u32) -> Bits {
    let (mut unusual, mut rest) = (if first.word < 2 { 0 } else { u64::MAX }, others);
    while let [run, later @ ..] = rest {
        unusual |= if run.word < 2 { run.in_head(run.mask) } else { u64::MAX };
        rest = later;
    }
    Bits { first, others, unusual, base }
}

impl Bits {
    /// The value in `code`, whose first 64 bits are `head`.
    #[inline(always)]
    pub(crate) fn gather(&self, code: &[u8], head: u64) -> u32 {
        if head & self.unusual != 0 {
            return self.gather_all(code);
        }
        head.rotate_right(self.first.rotation as u32) as u32 & self.first.mask ^ self.base
    }

    #[cold]
    #[inline(never)]
    fn gather_all(&self, code: &[u8]) -> u32 {
        self.others
            .iter()
            .fold(self.first.gather(code) ^ self.base, |value, run| value ^ run.gather(code))
    }
}

/// The bits of a [`Source`]'s value. The low nine are a source code of AMD's ISA guides.
pub(crate) mod code {
    /// The low eight bits number a vector register.
    pub(crate) const VECTOR: u32 = 1 << 8;
    /// That register is an AGPR.
    pub(crate) const ACCUMULATOR: u32 = 1 << 9;
    /// It is the high half.
    pub(crate) const HIGH: u32 = 1 << 10;
    pub(crate) const NEG: u32 = 1 << 11;
    pub(crate) const ABS: u32 = 1 << 12;
    pub(crate) const SEXT: u32 = 1 << 13;

    // The rest are for three odd layouts. The bit that names the layout comes from `base`.
    /// A half in a 32-bit encoding: a vector register has seven bits, and the eighth is [`HIGH`].
    pub(crate) const PACKED_HALF: u32 = 1 << 24;
    /// An SDWA comparison's destination, which is `vcc` if [`MEANS_VCC`] is set.
    pub(crate) const OR_VCC: u32 = 1 << 25;
    pub(crate) const MEANS_VCC: u32 = ACCUMULATOR;
    /// An export's source. It is `off` unless [`ENABLED`]. If [`COMPRESSED`], it shares a register
    /// with its neighbour, whose number is the eight bits from [`COMPRESSED_NUMBER`].
    pub(crate) const EXPORT: u32 = 1 << 26;
    pub(crate) const ENABLED: u32 = 1 << 14;
    pub(crate) const COMPRESSED: u32 = 1 << 15;
    pub(crate) const COMPRESSED_NUMBER: u32 = 16;
}

/// An operand that names a register or a constant, whether it is read or written.
pub(crate) struct Source {
    /// The `Register::width` of a vector register in it.
    pub(crate) vector_width: u8,
    /// The dwords of a scalar one.
    pub(crate) dwords: u8,
    /// The bits of an SGPR's number that count. A misaligned run starts where it would if aligned.
    pub(crate) aligned: u8,
    pub(crate) is_output: bool,
    pub(crate) takes: OperandKind,
    pub(crate) value: Option<ValueType>,
    /// Which two bits of `s_set_vgpr_msb` extend it, or 4.
    pub(crate) msb_field: u8,
    /// `None` where it would never be printed, which saves the pointer's relocation.
    remark: Option<&'static Remark>,
}

impl Source {
    /// The values from `first` to `last` that LLVM comments on, each as the bit of its remainder by 64.
    pub(super) const fn remarked_within(&self, first: u32, last: u32) -> u64 {
        let Some(Remark(Set(words), _)) = self.remark else { return 0 };
        let (mut word, mut all) = (first as usize / 64, 0);
        while word <= last as usize / 64 {
            all |= words[word];
            word += 1;
        }
        all
    }

    /// LLVM's comment on a value that the operand cannot take.
    #[inline(always)]
    pub(crate) const fn remark_on(&self, value: u32) -> Option<&'static str> {
        match self.remark {
            Some(Remark(codes, comment)) if codes.contains(value) => Some(comment),
            _ => None,
        }
    }
}

/// `dwords` is 0 for a half.
pub(crate) const fn source(
    dwords: u8,
    is_output: bool,
    (takes, value): (OperandKind, Option<ValueType>),
    msb_field: u8,
    remark: &'static Remark,
) -> Kind {
    let (vector_width, dwords) = if dwords == 0 { (LOW, 1) } else { (dwords, dwords) };
    // No run of scalar registers is longer.
    let dwords = if dwords > 16 { 16 } else { dwords };
    let aligned = match dwords {
        1 => !0,
        2 => !1,
        _ => !3,
    };
    Kind::Source(Source {
        vector_width,
        dwords,
        aligned,
        is_output,
        takes,
        value,
        msb_field,
        remark: if matches!(remark.0, Set::EMPTY) { None } else { Some(remark) },
    })
}

/// The codes that LLVM decodes although the operand cannot take them, and the comment that it
/// prints after such a register.
pub(crate) struct Remark(pub(crate) Set, pub(crate) &'static str);

/// A set of the values below 1024.
#[derive(PartialEq)]
pub(crate) struct Set(pub(crate) [u64; 16]);

impl Set {
    const EMPTY: Set = Set([0; 16]);

    /// Only the low ten bits of `value` count.
    #[inline(always)]
    pub(crate) const fn contains(&self, value: u32) -> bool {
        self.0[value as usize / 64 % 16] >> (value % 64) & 1 != 0
    }
}

/// Which choices of lanes DPP has. A double-precision instruction has only one.
#[derive(Clone, Copy)]
pub(crate) enum Lanes {
    Gfx8,
    Gfx90a,
    Gfx10,
    DoubleGfx90a,
    DoubleGfx12,
}

/// The modifiers of a cache policy.
#[derive(Clone, Copy)]
pub(crate) enum Policy {
    /// `glc`, `slc`, `dlc` and `scc`.
    Coherence,
    /// `sc0`, `nt` and `sc1`.
    Scope,
    /// `th`, with the names of a row of `HINTS`, and `scope`. LLVM may print one more space first.
    Hint { kind: u8, is_spaced: bool },
}

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Decimal,
    Hex,
    /// Decimal up to 64, as an inline constant would be, and then hexadecimal.
    Constant,
    Waitcnt,
    Depctr,
    DelayAlu,
    Hwreg,
    Sendmsg,
    BufferFormat,
    ExportTarget,
    /// Decimal up to 10.
    TruthTable,
    /// `p10`, `p20` or `p0`.
    Parameter,
    /// `attr3`, and then `.y`.
    Attribute,
    Channel,
    Swizzle,
    /// `gpr_idx(...)`.
    IndexMode,
    /// The operand of `s_version`.
    Version,
}

/// The names of an interpolation's parameters and of an attribute's channels.
pub(crate) const PARAMETERS: [(u16, &str); 3] = [(0, "p10"), (1, "p20"), (2, "p0")];
pub(crate) const CHANNELS: [(u16, &str); 4] = [(0, ".x"), (1, ".y"), (2, ".z"), (3, ".w")];

/// The bits of `gpr_idx(...)`.
pub(crate) const INDEX_MODES: [(u16, &str); 4] =
    [(1, "SRC0"), (2, "SRC1"), (4, "SRC2"), (8, "DST")];

/// The named values of `s_version`'s low byte, and its flags.
pub(crate) const VERSIONS: [(u16, &str); 4] = [
    (0, "UC_VERSION_GFX7"),
    (4, "UC_VERSION_GFX10"),
    (6, "UC_VERSION_GFX11"),
    (9, "UC_VERSION_GFX12"),
];
pub(crate) const VERSION_FLAGS: [(u16, &str); 3] = [
    (0x2000, "UC_VERSION_W64_BIT"),
    (0x4000, "UC_VERSION_W32_BIT"),
    (0x8000, "UC_VERSION_MDP_BIT"),
];

#[derive(Clone, Copy)]
pub(crate) enum LiteralStyle {
    Hex,
    /// As a 32-bit source shows it.
    Constant,
    /// A double-precision number.
    Double,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::rows::run::run;

    #[test]
    fn runs_gather_from_any_word_to_any_place() {
        const OTHERS: &[Run] = &[run(63, 1, 11), run(64, 2, 0)];
        let operand = bits(run(4, 4, 2), OTHERS, 0x100);
        let code = [0xa0, 0, 0, 0, 0, 0, 0, 0x80, 0x01, 0, 0, 0];
        assert_eq!(operand.gather(&code, 0x8000_0000_0000_00a0), 0x100 | 1 << 11 | 0xa << 2 | 1);
    }

    #[test]
    fn the_mask_of_other_runs_is_their_place_in_the_code() {
        const OTHERS: &[Run] = &[run(8, 1, 12), run(61, 1, 11)];
        assert_eq!(bits(run(32, 9, 0), OTHERS, 0).unusual, 1 << 8 | 1 << 61);
    }
}
