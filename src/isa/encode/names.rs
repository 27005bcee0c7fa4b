//! From a mnemonic to its layouts.

use crate::isa::rows::spelling::{PLACES, caseless, place};
use crate::isa::tables::forms::{INDEX, LAYOUTS, NAMES, SETS, SPANS, TEXT};
use crate::table::row_of;

/// A row of `LAYOUTS`.
pub(super) type Row = [u8; 8];

/// The bits of `Shape::suffixes`.
pub(super) const NO_SUFFIX: u8 = 1;
const SUFFIXES: [(u8, &str); 5] =
    [(32, "_e64_dpp"), (2, "_e32"), (4, "_e64"), (8, "_sdwa"), (16, "_dpp")];

/// Longer than any mnemonic, and than any two of a pair.
pub(super) const LONGEST: usize = 64;

/// A mnemonic without its suffix, and the suffix's bit.
#[inline(always)]
pub(super) const fn stem(mnemonic: &[u8]) -> (&[u8], u8) {
    // One comparison of the last four letters rules out each suffix.
    const fn ending(name: &[u8]) -> u32 {
        if let Some(last) = name.last_chunk() { u32::from_le_bytes(*last) | 0x2020_2020 } else { 0 }
    }
    let last = ending(mnemonic);
    macro_rules! strip {
        ($($index:literal)*) => {$(
            let (bit, suffix) = const { (SUFFIXES[$index].0, SUFFIXES[$index].1.as_bytes()) };
            if last == const { ending(SUFFIXES[$index].1.as_bytes()) }
                && let Some((stem, end)) = mnemonic.split_at_checked(mnemonic.len().wrapping_sub(suffix.len()))
                && (suffix.len() == 4 || is_same(end, suffix))
            {
                return (stem, bit);
            }
        )*};
    }
    strip!(0 1 2 3 4);
    (mnemonic, NO_SUFFIX)
}

pub(super) const fn suffix_named(bit: u8) -> &'static str {
    let mut suffixes = SUFFIXES.as_slice();
    while let [(own, name), rest @ ..] = suffixes {
        if *own == bit {
            return name;
        }
        suffixes = rest;
    }
    ""
}

/// Whether two names are the same in any letter case.
#[inline(always)]
const fn is_same(mut a: &[u8], mut b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    if let (Some(last_a), Some(last_b)) = (a.last_chunk(), b.last_chunk()) {
        // The last eight letters overlap those before them, which leaves no odd ones.
        while let (Some((x, after_x)), Some((y, after_y))) =
            (a.split_first_chunk(), b.split_first_chunk())
        {
            if caseless(*x) != caseless(*y) {
                return false;
            }
            (a, b) = (after_x, after_y);
        }
        return caseless(*last_a) == caseless(*last_b);
    }
    while let ([x, after_x @ ..], [y, after_y @ ..]) = (a, b) {
        if *x | 0x20 != *y | 0x20 {
            return false;
        }
        (a, b) = (after_x, after_y);
    }
    true
}

/// `count` items of `all` from `start`, which the generator has put there.
#[inline(always)]
pub(super) const fn part<T>(all: &[T], start: usize, count: usize) -> &[T] {
    if let Some((head, _)) = all.split_at_checked(start.wrapping_add(count))
        && let Some((_, part)) = head.split_at_checked(start)
    {
        return part;
    }
    debug_assert!(false, "a list is past the end of its table");
    no_part()
}

/// Being `cold`, it makes the test before it a jump that is never taken.
#[cold]
#[inline]
const fn no_part<'a, T>() -> &'a [T] {
    &[]
}

/// A mnemonic or alias that some processor has.
#[derive(Clone, Copy)]
pub(super) struct Name(u64);

impl Name {
    const COUNT: usize = NAMES.len() / 8;

    #[inline(always)]
    const fn numbered(number: usize) -> Option<Name> {
        Some(Name(u64::from_le_bytes(*some!(row_of(NAMES.as_chunks().0, number)))))
    }

    /// `stem` has only the letters of names, in any case.
    #[inline(always)]
    pub(super) const fn find(stem: &[u8]) -> Option<Name> {
        let mut at = place(stem);
        loop {
            let number = u16::from_le_bytes(*some!(row_of(INDEX.as_chunks().0, at % PLACES)));
            let name = some!(Name::numbered(some!(number.checked_sub(1)) as usize));
            if is_same(name.letters(), stem) {
                return Some(name);
            }
            at = at.wrapping_add(1);
        }
    }

    /// The name of a pair.
    pub(super) const fn find_pair(first: &[u8], second: &[u8]) -> Option<Name> {
        let mut letters = [b' '; LONGEST];
        let length = first.len().wrapping_add(1).wrapping_add(second.len());
        let (name, _) = some!(letters.split_at_mut_checked(length));
        let (head, tail) = some!(name.split_at_mut_checked(first.len()));
        head.copy_from_slice(first);
        match tail {
            [_, tail @ ..] if tail.len() == second.len() => tail.copy_from_slice(second),
            _ => return None,
        }
        Name::find(name)
    }

    #[inline(always)]
    const fn letters(self) -> &'static [u8] {
        part(TEXT.as_bytes(), self.0 as usize & 0xff_ffff, (self.0 >> 24) as u8 as usize)
    }

    /// Its layouts on the processors of a variant, which may be none.
    #[inline(always)]
    pub(super) const fn layouts(self, variant: u64) -> &'static [Row] {
        let (first, count) = ((self.0 >> 32) as u16 as usize, (self.0 >> 48) as usize);
        let mut spans = part(SPANS.as_chunks::<6>().0, first, count);
        while let [[a, b, c, d, e, f], rest @ ..] = spans {
            if let Some(set) = row_of(&SETS, u16::from_le_bytes([*a, *b]) as usize)
                && *set & variant != 0
            {
                let (first, count) = (u16::from_le_bytes([*c, *d]), u16::from_le_bytes([*e, *f]));
                return part(LAYOUTS.as_chunks().0, first as usize, count as usize);
            }
            spans = rest;
        }
        &[]
    }
}

/// No mnemonic that is more edits away is offered.
const FARTHEST: u8 = 3;

/// The variant's mnemonic that the fewest changes of one letter make of `stem`.
#[cold]
pub(super) const fn nearest(stem: &[u8], variant: u64) -> Option<&'static str> {
    let (mut best, mut limit, mut number) = (None, FARTHEST, 0);
    while number < Name::COUNT && limit > 0 {
        let name = some!(Name::numbered(number));
        if let Some(edits) = distance(stem, name.letters(), limit)
            && !name.layouts(variant).is_empty()
        {
            (best, limit) = (Some(name), edits.saturating_sub(1));
        }
        number += 1;
    }
    ok!(str::from_utf8(some!(best).letters()))
}

/// The edits between two names, if they are at most `limit`. Swapping two neighbours is one edit.
const fn distance(mut a: &[u8], mut b: &[u8], limit: u8) -> Option<u8> {
    if a.len().abs_diff(b.len()) > limit as usize {
        return None;
    }
    while let ([x, after_x @ ..], [y, after_y @ ..]) = (a, b)
        && *x | 0x20 == *y | 0x20
    {
        (a, b) = (after_x, after_y);
    }
    let ([x, after_x @ ..], [y, after_y @ ..]) = (a, b) else {
        return Some(a.len().abs_diff(b.len()) as u8);
    };
    let swapped = match (after_x, after_y) {
        ([p, rest_a @ ..], [q, rest_b @ ..]) if is_same(&[*x, *p], &[*q, *y]) => (rest_a, rest_b),
        _ => (after_x, after_y),
    };
    let (mut best, mut limit) = (None, limit);
    let mut edits = &[swapped, (a, after_y), (after_x, b)] as &[(&[u8], &[u8])];
    while let [(a, b), rest @ ..] = edits
        && limit > 0
    {
        if let Some(more) = distance(a, b, limit - 1) {
            (best, limit) = (Some(more.saturating_add(1)), more);
        }
        edits = rest;
    }
    best
}
