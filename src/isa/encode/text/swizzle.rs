//! `swizzle(...)`, the offset of `ds_swizzle_b32`, as LLVM's `AMDGPUModifierSyntax` has it.

use crate::syntax::{AsmError, AsmErrorKind, Cursor};
use crate::{Generation, Subtarget};

const MODES: &str = "QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP, REVERSE, FFT or ROTATE";

/// The swizzle in which a lane reads lane `(own & and | or) ^ xor`.
const fn masks(and: u16, or: u16, xor: u16) -> u16 {
    and | or << 5 | xor << 10
}

/// Takes a comma and a number.
const fn next(
    cursor: &mut Cursor,
    subject: &'static str,
    min: u8,
    max: u8,
) -> Result<u16, AsmError> {
    attempt!(cursor.expect(b',', "`,`"));
    Ok(attempt!(cursor.byte_in(subject, min, max)) as u16)
}

const fn group(cursor: &mut Cursor, min: u8, max: u8) -> Result<u16, AsmError> {
    let offset = cursor.offset();
    match attempt!(next(cursor, "the size of a group", min, max)) {
        size if size.is_power_of_two() => Ok(size),
        _ => Err(AsmError::new(
            AsmErrorKind::OutOfRange,
            offset,
            "the size of a group must be a power of two",
        )),
    }
}

/// Five letters, for the bits of a lane's number from the highest: `0`, `1`, `p` to preserve it or
/// `i` to invert it.
const fn letters(cursor: &mut Cursor) -> Result<u16, AsmError> {
    attempt!(cursor.expect(b',', "`,`"));
    let wrong = cursor.unexpected("five of 0, 1, p and i in quotes");
    let [b'"', a, b, c, d, e, b'"', ..] = *cursor.rest() else { return Err(wrong) };
    let (mut bits, mut rest) = (0, &[a, b, c, d, e] as &[u8]);
    while let [letter, later @ ..] = rest {
        bits = bits << 1
            | match letter {
                b'0' => 0,
                b'1' => masks(0, 1, 0),
                b'p' => masks(1, 0, 0),
                b'i' => masks(1, 0, 1),
                _ => return Err(wrong),
            };
        rest = later;
    }
    cursor.skip(7);
    Ok(bits)
}

/// Takes what follows `swizzle(`.
#[inline(never)]
pub(super) const fn read(cursor: &mut Cursor, on: &Subtarget) -> Result<u16, AsmError> {
    let mode = attempt!(cursor.expect_word(MODES));
    let bits = if mode.is("QUAD_PERM") {
        let (mut bits, mut lane) = (0x8000, 0);
        while lane < 4 {
            bits |= attempt!(next(cursor, "a lane", 0, 3)) << (2 * lane);
            lane += 1;
        }
        bits
    } else if mode.is("BITMASK_PERM") {
        attempt!(letters(cursor))
    } else if mode.is("BROADCAST") {
        let size = attempt!(group(cursor, 2, 32));
        let lane = attempt!(next(cursor, "the lane", 0, size.wrapping_sub(1) as u8));
        masks(32u16.wrapping_sub(size), lane, 0)
    } else if mode.is("SWAP") {
        masks(31, 0, attempt!(group(cursor, 1, 16)))
    } else if mode.is("REVERSE") {
        masks(31, 0, attempt!(group(cursor, 2, 32)).wrapping_sub(1))
    } else if !mode.is("FFT") && !mode.is("ROTATE") {
        return Err(mode.error(AsmErrorKind::UnknownName, MODES));
    } else if !on.generation().at_least(Generation::Gfx9) {
        return Err(mode.error(AsmErrorKind::Unsupported, "this swizzle"));
    } else if mode.is("FFT") {
        0xe000 | attempt!(next(cursor, "the mask", 0, 31))
    } else {
        let direction = attempt!(next(cursor, "the direction", 0, 1));
        0xc000 | masks(0, attempt!(next(cursor, "the distance", 0, 31)), direction)
    };
    attempt!(cursor.expect(b')', "`)`"));
    Ok(bits)
}
