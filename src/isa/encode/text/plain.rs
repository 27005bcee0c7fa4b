//! Tokens as compilers write them, read straight from the bytes.
//!
//! Each function gives what it read and the text after it, or `None` for any other spelling. It
//! never refuses: the general readers have the other spellings, and all of the errors.

use crate::RegisterFile;
use crate::isa::encode::arg::Arg;
use crate::isa::register::value::{HIGH, LOW, Register};
use crate::syntax::after_blanks;

/// Splits `text` at its first byte that is a blank, a control character or not ASCII.
#[inline(always)]
pub(super) const fn mnemonic(text: &[u8]) -> Option<(&[u8], &[u8])> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let mut length = 0;
    while let Some(eight) = some!(text.split_at_checked(length)).1.first_chunk() {
        // A byte below `!` wraps and one above `~` carries, so either sets its top bit.
        let eight = u64::from_le_bytes(*eight);
        let ends = (eight.wrapping_sub(ONES * b'!' as u64) | eight.wrapping_add(ONES)) & ONES << 7;
        if ends != 0 {
            return text.split_at_checked(length.wrapping_add(ends.trailing_zeros() as usize / 8));
        }
        length = length.wrapping_add(8);
    }
    while length < text.len() && text[length].is_ascii_graphic() {
        length += 1;
    }
    text.split_at_checked(length)
}

/// Whether an operand that `rest` follows is whole: no letter or operator can continue it.
#[inline(always)]
pub(super) const fn is_end(rest: &[u8]) -> bool {
    matches!(rest, [] | [b',', ..] | [b' ', b'a'..=b'z' | b':', ..])
        || matches!(after_blanks(rest), [] | [b'\n' | b'\r', ..])
}

/// One to three digits, unless the first is a zero before others.
#[inline(always)]
pub(super) const fn index(text: &[u8]) -> Option<(u16, &[u8])> {
    const fn digit(byte: u8) -> u16 {
        byte.wrapping_sub(b'0') as u16
    }
    let [first @ b'0'..=b'9', rest @ ..] = text else { return None };
    let (index @ 1.., [second @ b'0'..=b'9', rest @ ..]) = (digit(*first), rest) else {
        return Some((digit(*first), rest));
    };
    let index = 10 * index + digit(*second);
    match rest {
        [third @ b'0'..=b'9', rest @ ..] => Some((10 * index + digit(*third), rest)),
        _ => Some((index, rest)),
    }
}

/// A file's first registers, alone and as the starts of pairs.
struct Common<const N: usize> {
    singles: [Arg; N],
    pairs: [Arg; N],
}

static VGPRS: Common<255> = Common::new(RegisterFile::Vgpr);
static SGPRS: Common<104> = Common::new(RegisterFile::Sgpr);

impl<const N: usize> Common<N> {
    const fn new(file: RegisterFile) -> Common<N> {
        let (mut all, mut index) = (Common { singles: [Arg::BLANK; N], pairs: [Arg::BLANK; N] }, 0);
        while index < N {
            all.singles[index] = Arg::run(file, index as u16, 1);
            all.pairs[index] = Arg::run(file, index as u16, 2);
            index += 1;
        }
        all
    }
}

#[inline(never)]
const fn run(file: RegisterFile, first: u16, count: u8, into: &mut Arg) -> Option<()> {
    *into = Arg::register(some!(Register::new(file, first, count)));
    Some(())
}

#[inline(never)]
const fn half(file: RegisterFile, index: u16, width: u8, into: &mut Arg) -> Option<()> {
    *into = Arg::register(Register { width, ..some!(Register::new(file, index, 1)) });
    Some(())
}

/// What follows a file's letter: `1`, `[4:7]` or `2.l`.
#[inline(always)]
const fn numbered<'a>(
    (file, singles, pairs): (RegisterFile, &[Arg], &[Arg]),
    text: &'a [u8],
    into: &mut Arg,
) -> Option<&'a [u8]> {
    if let Some((index, rest)) = index(text) {
        match rest {
            [b'.', letter @ (b'l' | b'h'), rest @ ..] => {
                some!(half(file, index, if *letter == b'l' { LOW } else { HIGH }, into));
                return Some(rest);
            }
            _ if (index as usize) < singles.len() => *into = singles[index as usize],
            _ => some!(run(file, index, 1, into)),
        }
        return Some(rest);
    }
    let [b'[', rest @ ..] = text else { return None };
    let (first, [b':', rest @ ..]) = some!(index(rest)) else { return None };
    let (last, [b']', rest @ ..]) = some!(index(rest)) else { return None };
    match last.wrapping_sub(first) {
        1 if (first as usize) < pairs.len() && Register::new(file, first, 2).is_some() => {
            *into = pairs[first as usize]
        }
        more @ ..32 => some!(run(file, first, more as u8 + 1, into)),
        _ => return None,
    }
    Some(rest)
}

/// A register with a number, which goes to `into`. The caller checks that no letter follows.
#[inline(always)]
pub(super) const fn register<'a>(text: &'a [u8], into: &mut Arg) -> Option<&'a [u8]> {
    use RegisterFile::{Agpr, Sgpr, Vgpr};
    match text {
        [b'v', rest @ ..] => numbered((Vgpr, &VGPRS.singles, &VGPRS.pairs), rest, into),
        [b's', rest @ ..] => numbered((Sgpr, &SGPRS.singles, &SGPRS.pairs), rest, into),
        // In an image instruction, `a16` is a modifier.
        [b'a', b'1', b'6', rest @ ..] if !matches!(rest, [b'0'..=b'9', ..]) => None,
        [b'a', rest @ ..] => numbered((Agpr, &[], &[]), rest, into),
        _ => None,
    }
}

/// `off`, or one of the commonest named registers. The caller checks that no letter follows.
#[inline(always)]
pub(super) const fn named(text: &[u8]) -> Option<(&'static Arg, &[u8])> {
    Some(match text {
        [b'v', b'c', b'c', b'_', b'l', b'o', rest @ ..] => (&Arg::VCC_LO, rest),
        [b'v', b'c', b'c', rest @ ..] => (&Arg::VCC, rest),
        [b'e', b'x', b'e', b'c', b'_', b'l', b'o', rest @ ..] => (&Arg::EXEC_LO, rest),
        [b'e', b'x', b'e', b'c', rest @ ..] => (&Arg::EXEC, rest),
        [b'n', b'u', b'l', b'l', rest @ ..] => (&Arg::NULL, rest),
        [b'o', b'f', b'f', rest @ ..] => (&Arg::OFF, rest),
        [b'm', b'0', rest @ ..] => (&Arg::M0, rest),
        _ => return None,
    })
}

/// Each byte's value as a hexadecimal digit, or 16.
const DIGITS: [u8; 256] = {
    let (mut table, mut byte) = ([16; 256], 0u8);
    while byte < 128 {
        if let Some(value) = (byte as char).to_digit(16) {
            table[byte as usize] = value as u8;
        }
        byte += 1;
    }
    table
};

/// From 1 to 15 digits, which cannot overflow.
#[inline(always)]
const fn digits(text: &[u8], radix: u8) -> Option<(i64, &[u8])> {
    let (mut value, mut length) = (0i64, 0);
    while length < text.len() && DIGITS[text[length] as usize] < radix {
        let digit = DIGITS[text[length] as usize];
        (value, length) = (value.wrapping_mul(radix as i64).wrapping_add(digit as i64), length + 1);
    }
    if let 1..16 = length { Some((value, some!(text.split_at_checked(length)).1)) } else { None }
}

/// `12`, `-12` or `0xc`. The caller checks what follows with [`is_end`].
#[inline(always)]
pub(super) const fn integer(text: &[u8]) -> Option<(i64, &[u8])> {
    match text {
        [b'0', b'x', rest @ ..] => digits(rest, 16),
        [b'0', rest @ ..] => Some((0, rest)),
        [b'1'..=b'9', ..] => digits(text, 10),
        [b'-', rest @ ..] if matches!(rest, [b'1'..=b'9', ..]) => {
            let (value, rest) = some!(digits(rest, 10));
            Some((value.wrapping_neg(), rest))
        }
        _ => None,
    }
}
