//! The scalar register that some control instructions name: the seven-bit `SDST` field.
//!
//! The numbers are those that LLVM 22's assembler gives on each processor.

use crate::operand::dialect::*;
use crate::operand::names::Names;
use crate::syntax::{AsmError, AsmErrorKind, AsmText, Cursor, Word};
use crate::{Feature, Subtarget};

const WANTED: &str = "a scalar register that can be written, such as s0, m0 or null";

#[rustfmt::skip]
static SPECIAL: Names<128> = Names::new(WANTED, &[
    ("flat_scratch_lo", 102, GFX8 | GFX9),
    ("flat_scratch_hi", 103, GFX8 | GFX9),
    ("flat_scratch_lo", 104, GFX7),
    ("flat_scratch_hi", 105, GFX7),
    ("xnack_mask_lo",   104, GFX8 | GFX9),
    ("xnack_mask_hi",   105, GFX8 | GFX9),
    ("vcc_lo",          106, ALL),
    ("vcc_hi",          107, ALL),
    ("tba_lo",          108, TO_GFX8),
    ("tba_hi",          109, TO_GFX8),
    ("tma_lo",          110, TO_GFX8),
    ("tma_hi",          111, TO_GFX8),
    ("m0",              124, TO_GFX10),
    ("null",            124, FROM_GFX11),
    ("null",            125, GFX10),
    ("m0",              125, FROM_GFX11),
    ("exec_lo",         126, ALL),
    ("exec_hi",         127, ALL),
]);

/// Only `s_sendmsg_rtn_b64` takes a pair, so these start at gfx11.
#[rustfmt::skip]
static SPECIAL_PAIRS: Names<128> = Names::new("a pair of scalar registers, such as s[0:1]", &[
    ("vcc",  106, FROM_GFX11),
    ("null", 124, FROM_GFX11),
    ("exec", 126, FROM_GFX11),
]);

/// Registers that are named by a prefix and an index.
#[derive(Clone, Copy)]
struct Bank {
    prefix: &'static str,
    first: u8,
    last_index: u8,
}

/// Whether an operand is one register or two in a row. A pair is encoded as its first register.
#[derive(Clone, Copy)]
pub(super) enum Width {
    Single,
    Pair,
}

/// The scalar registers of one processor.
#[derive(Clone, Copy)]
pub(super) struct Registers {
    dialect: Dialect,
    has_xnack_mask: bool,
}

impl Registers {
    #[inline]
    pub(super) const fn of(subtarget: &Subtarget) -> Registers {
        let has_xnack_mask = subtarget.has(Feature::XNACK_SUPPORT);
        Registers { dialect: Dialect::of(subtarget), has_xnack_mask }
    }

    /// The number of `null`, which gfx10 and later have.
    #[inline]
    pub(super) const fn null(self) -> u8 {
        if self.dialect.is_in(GFX10) { 125 } else { 124 }
    }

    pub(super) const fn contains(self, number: u8, width: Width) -> bool {
        self.in_bank(number, width).is_some() || self.special_name(number, width).is_some()
    }

    /// Takes `s4`, `s[4]`, `s[4:5]`, `[s4, s5]`, the same with `ttmp`, or a special register.
    pub(super) const fn read(self, cursor: &mut Cursor, width: Width) -> Result<u8, AsmError> {
        let offset = cursor.offset();
        if !cursor.eat(b'[') {
            return self.read_named(cursor, width);
        }
        let first = attempt!(self.read_named(cursor, Width::Single));
        if let Width::Pair = width {
            attempt!(cursor.expect(b',', "`,` and a second register"));
            let second = attempt!(self.read_named(cursor, Width::Single));
            if second != first.wrapping_add(1) || first == self.null() {
                return Err(not_a_pair(offset));
            }
        }
        attempt!(cursor.expect(b']', "`]`"));
        if self.contains(first, width) { Ok(first) } else { Err(not_a_pair(offset)) }
    }

    pub(super) const fn print(self, text: &mut AsmText, number: u8, width: Width) {
        match (self.in_bank(number, width), width) {
            (Some((prefix, index)), Width::Single) => {
                text.push(prefix);
                text.push_decimal(index as u16);
            }
            (Some((prefix, index)), Width::Pair) => {
                text.push(prefix);
                text.push("[");
                text.push_decimal(index as u16);
                text.push(":");
                text.push_decimal(index as u16 + 1);
                text.push("]");
            }
            (None, _) => {
                if let Some(name) = self.special_name(number, width) {
                    text.push(name);
                }
            }
        }
    }

    const fn read_named(self, cursor: &mut Cursor, width: Width) -> Result<u8, AsmError> {
        let word = attempt!(cursor.expect_word(WANTED));
        let [sgprs, trap_temporaries] = self.banks();
        let (bank, digits) = if let Some(rest) = word.strip_prefix(sgprs.prefix) {
            (sgprs, rest.bytes)
        } else if let Some(rest) = word.strip_prefix(trap_temporaries.prefix) {
            (trap_temporaries, rest.bytes)
        } else {
            return self.special(word, width);
        };
        let (first, last) = match decimal(digits) {
            _ if digits.is_empty() => attempt!(bank.read_range(cursor)),
            Some(index) if index <= bank.last_index => (index, index),
            Some(_) => return Err(AsmError::range(word.offset, INDEX, 0, bank.last_index as u16)),
            None => return self.special(word, width),
        };
        match width {
            Width::Single if first != last => {
                Err(word.error(AsmErrorKind::UnexpectedToken, "a single register"))
            }
            Width::Pair if first % 2 != 0 || last != first + 1 => Err(not_a_pair(word.offset)),
            _ => Ok(bank.first.wrapping_add(first)),
        }
    }

    const fn special(self, word: Word, width: Width) -> Result<u8, AsmError> {
        let number = attempt!(special_names(width).resolve(word, self.dialect));
        if self.special_name(number, width).is_some() {
            Ok(number)
        } else {
            Err(self.dialect.lacks("xnack_mask", word.offset))
        }
    }

    const fn special_name(self, number: u8, width: Width) -> Option<&'static str> {
        match special_names(width).name(number, self.dialect) {
            Some(name) if !self.has_xnack_mask && matches!(name.as_bytes(), [b'x', ..]) => None,
            name => name,
        }
    }

    /// The bank's prefix, and the index in it.
    const fn in_bank(self, number: u8, width: Width) -> Option<(&'static str, u8)> {
        let [sgprs, trap_temporaries] = self.banks();
        let bank = if number < trap_temporaries.first { sgprs } else { trap_temporaries };
        let index = number.wrapping_sub(bank.first);
        let aligned = matches!(width, Width::Single) || index % 2 == 0;
        if index <= bank.last_index && aligned { Some((bank.prefix, index)) } else { None }
    }

    #[inline]
    const fn banks(self) -> [Bank; 2] {
        let (sgprs, first_ttmp, ttmps) = match self.dialect {
            Dialect::Gfx6 | Dialect::Gfx7 => (104, 112, 12),
            Dialect::Gfx8 => (102, 112, 12),
            Dialect::Gfx9 | Dialect::Gfx94 => (102, 108, 16),
            _ => (106, 108, 16),
        };
        [
            Bank { prefix: "s", first: 0, last_index: sgprs - 1 },
            Bank { prefix: "ttmp", first: first_ttmp, last_index: ttmps - 1 },
        ]
    }
}

const INDEX: &str = "the register's index";

impl Bank {
    /// Takes `[4]` or `[4:5]`.
    const fn read_range(self, cursor: &mut Cursor) -> Result<(u8, u8), AsmError> {
        attempt!(cursor.expect(b'[', "the register's index"));
        let first = attempt!(cursor.byte_in(INDEX, 0, self.last_index));
        let last = if cursor.eat(b':') {
            attempt!(cursor.byte_in(INDEX, 0, self.last_index))
        } else {
            first
        };
        attempt!(cursor.expect(b']', "`]`"));
        Ok((first, last))
    }
}

#[inline]
const fn special_names(width: Width) -> &'static Names<128> {
    match width {
        Width::Single => &SPECIAL,
        Width::Pair => &SPECIAL_PAIRS,
    }
}

/// The value of decimal digits, or 255 if it is more.
const fn decimal(mut digits: &[u8]) -> Option<u8> {
    let mut value = 0u8;
    while let [digit @ b'0'..=b'9', rest @ ..] = digits {
        (value, digits) = (value.saturating_mul(10).saturating_add(*digit - b'0'), rest);
    }
    if digits.is_empty() { Some(value) } else { None }
}

const fn not_a_pair(offset: usize) -> AsmError {
    let wanted = "two registers in a row from an even one, such as s[0:1]";
    AsmError::new(AsmErrorKind::UnexpectedToken, offset, wanted)
}
