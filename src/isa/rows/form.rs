//! The rows of `tables/forms.rs`. They hold no pointer, so a `const` can copy one out of the table
//! and leave the table behind.

use super::modifier::Id;
use super::run::{Run, run};
use crate::isa::kinds::operand::ValueType;
use crate::isa::register::value::Register;

/// Machine code as it is put together. A word's number needs only a mask to be in range.
pub(crate) type Words = [u32; 8];

/// A place for one operand or modifier.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) wanted: Wanted,
    /// What the wires hold is the value xored with this.
    pub(crate) base: u16,
    /// 1 if a scalar register in it takes the constant bus.
    pub(crate) on_bus: u8,
    first: Run,
    /// Any that are not needed are empty.
    others: [Run; 5],
}

/// What may stand in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wanted {
    /// A union of the constants in `sort.rs`. For a modifier, a bit for each row from its field's.
    pub(crate) refuses: u32,
    /// For a source, a bit for each named register that it takes, and [`OFF`]. For a number, a bit
    /// for each value below 32.
    pub(crate) members: u32,
    pub(crate) min: i32,
    pub(crate) max: u32,
    /// The number of its `OperandName`, or `UNNAMED`.
    pub(crate) name: u8,
    /// The row of a modifier's field, or [`NO_FIELD`].
    pub(crate) field: u8,
    pub(crate) role: Role,
}

/// Among the named registers, the word `off`.
pub(crate) const OFF: u32 = 1 << 31;
pub(crate) const NO_FIELD: u8 = u8::MAX;
/// In place of dwords: an image's data or address, whose width the modifiers decide.
pub(crate) const ANY_WIDTH: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Source(Source),
    Number(Notation),
    /// The literal that the opcode always has. It is unsigned if `min` is zero.
    Literal(ValueType),
    /// The row of its field, and what its wires hold when it is not written.
    Modifier(u8, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) packing: Packing,
    /// Zero for a half.
    pub(crate) dwords: u8,
    pub(crate) value: Option<ValueType>,
    /// A union of the constants in [`takes`].
    pub(crate) takes: u8,
}

/// The bits of [`Source::takes`].
pub(crate) mod takes {
    bit_constants!(u8:
        ON_BUS LITERAL LITERAL_64
        // It has no bits for `neg` and `abs`, which change a constant's own sign instead.
        FOLDS
    );
}

/// The common arguments whose sorts do not settle whether they fit, a bit each.
pub(crate) mod kind {
    bit_constants!(u8:
        VCC VCC_LO EXEC EXEC_LO NULL OFF
        // An integer from 0 to 65535.
        SHORT
        // An integer that is a literal in a 32-bit source, on every processor.
        DWORD
    );
}

/// The odd layouts of `code` in `piece.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    Plain,
    PackedHalf,
    OrVcc,
    Export,
}

/// How a number among the operands is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Integer,
    Branch,
    Waitcnt,
    Depctr,
    DelayAlu,
    Hwreg,
    Sendmsg,
    ExportTarget,
    IndexMode,
    Version,
    /// `attr3.y`, with the channel in the low two bits.
    Attribute,
    /// `p10`, `p20` or `p0`.
    Parameter,
}

pub(crate) const fn source(
    packing: Packing,
    dwords: u8,
    value: Option<ValueType>,
    takes: u8,
) -> Role {
    Role::Source(Source { packing, dwords, value, takes })
}

pub(crate) const fn modifier(field: Id, default: u8) -> Role {
    Role::Modifier(field as u8, default)
}

pub(crate) const fn slot(
    name: u8,
    role: Role,
    runs: &[Run],
    base: u16,
    sorts: u32,
    members: u32,
    (min, max): (i32, u32),
) -> Slot {
    let (mut first, mut others) = (run(0, 0, 0), [run(0, 0, 0); 5]);
    if let [widest, rest @ ..] = runs {
        first = *widest;
        others.split_at_mut(rest.len()).0.copy_from_slice(rest);
    }
    let (on_bus, field) = match role {
        Role::Source(source) => (source.takes & takes::ON_BUS, NO_FIELD),
        Role::Modifier(field, _) => (0, field),
        _ => (0, NO_FIELD),
    };
    let wanted = Wanted { refuses: !sorts, members, min, max, name, field, role };
    Slot { wanted, base, on_bus, first, others }
}

impl Run {
    /// Its bits of `value`, where they lie in their word.
    #[inline(always)]
    const fn placed(self, value: u32) -> u32 {
        (value & self.mask).rotate_left(self.rotation as u32)
    }
}

impl Slot {
    pub(crate) const BLANK: Slot = slot(0, Role::Number(Notation::Integer), &[], 0, 0, 0, (0, 0));

    /// The first run's mask and rotation, if it is in the first two words.
    pub(crate) const fn low_run(&self) -> Option<(u32, u8)> {
        if self.first.word < 2 { Some((self.first.mask, self.first.rotation)) } else { None }
    }

    /// The bits of a value that the other runs hold.
    pub(crate) const fn later_bits(&self) -> u32 {
        let [a, b, c, d, e] = self.others;
        a.mask | b.mask | c.mask | d.mask | e.mask
    }

    /// Sets the bits for `value`.
    #[inline(always)]
    pub(crate) const fn scatter(&self, value: u32, words: &mut Words) {
        let bits = value ^ self.base as u32;
        words[self.first.word as usize % 8] |= self.first.placed(bits);
        if bits & !self.first.mask != 0 {
            let [a, b, c, d, e] = self.others;
            words[a.word as usize % 8] |= a.placed(bits);
            if b.mask != 0 {
                words[b.word as usize % 8] |= b.placed(bits);
                words[c.word as usize % 8] |= c.placed(bits);
                words[d.word as usize % 8] |= d.placed(bits);
                words[e.word as usize % 8] |= e.placed(bits);
            }
        }
    }

    /// Sets the bits of the code that hold these bits of its value.
    #[cfg(feature = "analysis")]
    pub(crate) const fn mark(&self, bits: u32, words: &mut Words) {
        self.scatter(bits ^ self.base as u32, words);
    }

    /// Changes a modifier's bits from `default`, which its wires hold, to those for `value`.
    #[inline(always)]
    pub(crate) const fn change(&self, default: u32, value: u32, words: &mut Words) {
        // No modifier with a default is in more pieces.
        let (bits, [a, b, ..]) = (value ^ self.base as u32 ^ default, self.others);
        words[self.first.word as usize % 8] ^= self.first.placed(bits);
        words[a.word as usize % 8] ^= a.placed(bits);
        words[b.word as usize % 8] ^= b.placed(bits);
    }

    /// The value in `code`. A run that only repeats the first is passed over.
    #[inline]
    pub(crate) fn gather(&self, code: &[u8]) -> u32 {
        let others = self.others.iter().take_while(|run| run.mask != 0);
        let rest = others.fold(0, |bits, run| bits | run.gather(code));
        (self.first.gather(code) | rest & !self.first.mask) ^ self.base as u32
    }

    /// Whether any bit of the code is its own.
    #[inline]
    pub(crate) const fn is_wired(&self) -> bool {
        self.first.mask != 0
    }

    /// The value of a modifier that is not written.
    #[inline]
    pub(crate) const fn default(&self) -> u32 {
        match self.wanted.role {
            Role::Modifier(_, default) => default as u32 ^ self.base as u32,
            _ => 0,
        }
    }
}

/// How many scalar values a vector instruction may read.
#[derive(Clone, Copy)]
pub(crate) struct Bus {
    /// Besides `implied`.
    pub(crate) room: u8,
    /// What it reads without naming it.
    pub(crate) implied: Option<Register>,
}

pub(crate) const NO_BUS: Bus = Bus { room: u8::MAX, implied: None };

pub(crate) const fn bus(limit: u8, implied: Option<Register>) -> Bus {
    Bus { room: limit - implied.is_some() as u8, implied }
}

/// A layout without its first word, which has the opcode. Many layouts share a shape.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// The words after the first, with every operand zero and every modifier at its default.
    pub(crate) words: [u32; 3],
    /// Where its slots start in `LISTS`: those of the operands, and then those of the modifiers.
    pub(crate) slots: u16,
    /// A bit for each modifier that must be written.
    pub(crate) required: u16,
    /// A union of the constants in [`rule`].
    pub(crate) rules: u16,
    pub(crate) bus: Bus,
    /// In bytes, without a literal.
    pub(crate) size: u8,
    pub(crate) operands: u8,
    /// The same if they are all that it needs: it has at most two words, no modifier that must be
    /// written, and no rule about operands alone. Otherwise 255.
    pub(crate) plain: u8,
    pub(crate) modifiers: u8,
    /// A bit for each suffix that its mnemonic may have: none, `_e32`, `_e64`, `_sdwa`, `_dpp`
    /// and `_e64_dpp`.
    pub(crate) suffixes: u8,
    /// In a pair, how many operands come before the `::`.
    pub(crate) split: u8,
    /// A bit for each of the operands that must be all VGPRs or all AGPRs.
    pub(crate) together: u8,
}

/// The bits of [`Shape::rules`]. `encode/rules.rs` has the rules.
pub(crate) mod rule {
    bit_constants!(u16:
        PAIR IMAGE GATHER ACCUMULATES HALVES PACKED_SCALARS COMPRESSES TOGETHER
        // These are facts that need no check.
        LANE_BY_M0 NOTATED BRANCHES
    );
    pub(crate) const FACTS: u16 = LANE_BY_M0 | NOTATED | BRANCHES;
}

#[allow(clippy::too_many_arguments)]
pub(crate) const fn shape(
    size: u8,
    words: [u32; 3],
    (slots, operands, modifiers): (u16, u8, u8),
    required: u16,
    suffixes: u8,
    split: u8,
    together: u8,
    bus: Bus,
    rules: u16,
) -> Shape {
    let rules = if together == 0 { rules } else { rules | rule::TOGETHER };
    let is_plain = size <= 8 && required == 0 && rules & !(rule::FACTS | rule::HALVES) == 0;
    Shape {
        plain: if is_plain { operands } else { u8::MAX },
        words,
        slots,
        required,
        rules,
        bus,
        size,
        operands,
        modifiers,
        suffixes,
        split,
        together,
    }
}
