//! From a name to its opcode.
//!
//! A hash of all the names would add a tenth to the tables, so only their parts are hashed. A name
//! is cut at each `_` where a suffix may start, until the two parts are a stem and a suffix of one run.

use super::Run;
use crate::isa::opcode::Opcode;
use crate::isa::tables::names::{FIRST_STEM, RUNS, STARTS, SUFFIXES, WORDS};
use crate::table::{GOLDEN_RATIO, at, fold_name, row_of, same};

/// A hash table of numbers below 8,191. An entry lies in the first free slot from where its hash
/// points. Its top three bits repeat three of the hash, which spares most looks at a wrong text.
struct Index<const SLOTS: usize>([u16; SLOTS]);

const FREE: u16 = u16::MAX;
const NUMBER: u16 = 0x1fff;

/// A search's place in an [`Index`].
struct Probe {
    slot: usize,
    tag: u16,
}

impl<const SLOTS: usize> Index<SLOTS> {
    #[inline(always)]
    const fn probe(text: &[u8]) -> Probe {
        let hash = fold_name(text).wrapping_mul(GOLDEN_RATIO);
        Probe { slot: (hash >> (64 - SLOTS.ilog2())) as usize, tag: (hash >> 32) as u16 & !NUMBER }
    }

    const fn insert(&mut self, text: &[u8], number: usize) {
        assert!(number < NUMBER as usize && number < SLOTS * 3 / 4, "the index is too small");
        let Probe { mut slot, tag } = Self::probe(text);
        while self.0[slot] != FREE {
            slot = (slot + 1) % SLOTS;
        }
        self.0[slot] = tag | number as u16;
    }

    /// The next number that may have been stored under the probe's text.
    #[inline(always)]
    const fn next(&self, probe: &mut Probe) -> Option<u16> {
        loop {
            let entry = self.0[probe.slot % SLOTS];
            probe.slot = probe.slot.wrapping_add(1);
            if entry == FREE {
                return None;
            } else if entry ^ probe.tag <= NUMBER {
                return Some(entry ^ probe.tag);
            }
        }
    }
}

/// The runs, by stem. Several may have the same one.
static BY_STEM: Index<8192> = {
    let (mut index, mut run) = (Index([FREE; _]), 0);
    while run < RUNS.len() {
        index.insert(letters(RUNS[run][1]).unwrap(), run);
        run += 1;
    }
    index
};

/// The words that are suffixes, by their text.
static BY_SUFFIX: Index<2048> = {
    let (mut index, mut word) = (Index([FREE; _]), 0);
    while word < FIRST_STEM {
        index.insert(letters(word).unwrap(), word as usize);
        word += 1;
    }
    index
};

/// For each letter that follows a suffix's `_`, a bit for the low five bits of the next one.
static OPENINGS: [u32; 128] = {
    let (mut openings, mut word) = ([0; _], 0);
    while word < FIRST_STEM {
        match letters(word).unwrap() {
            [] => {}
            [b'_', first, second, ..] => openings[*first as usize] |= 1 << (*second % 32),
            _ => panic!("a suffix is too short, or does not start with `_`"),
        }
        word += 1;
    }
    openings
};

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
    let (mut probe, mut known) = (Index::<8192>::probe(stem), None);
    while let Some(run) = BY_STEM.next(&mut probe) {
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
    let mut probe = Index::<2048>::probe(suffix);
    loop {
        let word = some!(BY_SUFFIX.next(&mut probe));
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
