//! From a name to its opcode.
//!
//! A hash of all the names would add a tenth to the tables, so only their parts are hashed. A name
//! is cut at each `_` where a suffix may start, until the two parts are a stem and a suffix of one run.

use super::Run;
use crate::isa::opcode::Opcode;
use crate::isa::rows::name::Probe;
use crate::isa::tables::names::{BY_STEM, BY_SUFFIX, OPENINGS, RUNS, STARTS, SUFFIXES, WORDS};
use crate::table::{at, row_of, same};

#[inline(always)]
const fn letters(word: u16) -> Option<&'static [u8]> {
    let start = *some!(row_of(&STARTS, word as usize));
    let end = *some!(row_of(&STARTS, word as usize + 1));
    let head = some!(WORDS.as_bytes().split_at_checked(end as usize)).0;
    Some(some!(head.split_at_checked(start as usize)).1)
}

pub(super) const fn find(name: &[u8]) -> Option<Opcode> {
    let mut rest = name;
    while let [byte, after @ ..] = rest
        && let [first, second, ..] = after
    {
        if *byte == b'_'
            && OPENINGS[*first as usize % 128] >> (*second % 32) & 1 != 0
            && let Some((stem, _)) = name.split_at_checked(name.len().wrapping_sub(rest.len()))
            && let Some(opcode) = find_parts(stem, rest)
        {
            return Some(opcode);
        }
        rest = after;
    }
    find_parts(name, &[])
}

#[inline(never)]
const fn find_parts(stem: &[u8], suffix: &[u8]) -> Option<Opcode> {
    let number = some!(suffix_number(suffix));
    let (mut probe, mut known) = (Probe::new(stem), None);
    while let Some(run) = probe.next(&BY_STEM) {
        let word = at(&RUNS, run as usize)[1];
        if !matches!(known, Some(known) if known == word) && !same(some!(letters(word)), stem) {
            continue;
        }
        known = Some(word);
        if let Some(opcode) = with_suffix(Run(run as usize), number) {
            return Some(opcode);
        }
    }
    None
}

#[inline(always)]
const fn suffix_number(suffix: &[u8]) -> Option<u16> {
    let mut probe = Probe::new(suffix);
    loop {
        let word = some!(probe.next(&BY_SUFFIX));
        if same(some!(letters(word)), suffix) {
            return Some(word);
        }
    }
}

/// A binary search, since a run's suffixes rise.
#[inline(always)]
const fn with_suffix(run: Run, suffix: u16) -> Option<Opcode> {
    let [first, _, list] = *at(&RUNS, run.0);
    let count = Run(run.0.wrapping_add(1)).first().wrapping_sub(first) as usize;
    let list = some!(some!(SUFFIXES.split_at_checked(list as usize)).1.split_at_checked(count)).0;
    let (mut low, mut high) = (0usize, list.len());
    while low < high {
        let middle = low.wrapping_add(high) / 2;
        let found = *some!(row_of(list, middle));
        if found == suffix {
            return Some(Opcode::from_index(first.wrapping_add(middle as u16)));
        }
        if found < suffix { low = middle.wrapping_add(1) } else { high = middle }
    }
    None
}
