//! LLVM's names for opcodes.
//!
//! LLVM numbers its opcodes in order of name, so neighbours start alike: `V_ADD_F32_e32_gfx10` and
//! `V_ADD_F32_e32_gfx11` share the *stem* `V_ADD_F32`. The neighbours with one stem are a *run*.
//! A name is stored as its run's stem and its own *suffix*, and each of those is a numbered word
//! in one text. Since the names are sorted, a search by name needs no index.

use core::cmp::Ordering;
use core::fmt;

use super::opcode::Opcode;
use super::tables::names::{
    COUNT, FIRST_REAL_RUN, FIRST_SORTED_RUN, RUNS, STARTS, SUFFIXES, WORDS,
};
use crate::by_name::serde_as_text;
use crate::syntax::AsmText;
use crate::table::{at, word};

/// LLVM's name for an opcode, such as `V_ADD_F32_e32_gfx10`. Print it, or compare it with a `str`.
///
/// It is not a `&str` because the names, stored whole, would outweigh all the other tables.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OpcodeName(Opcode);

/// Neighbouring opcodes whose names share a stem.
#[derive(Clone, Copy)]
struct Run(usize);

impl Run {
    /// The run that holds `opcode`.
    const fn of(opcode: Opcode) -> Run {
        let (mut low, mut high) = (0usize, RUNS.len());
        while low.wrapping_add(1) < high {
            let middle = low.midpoint(high);
            if Run(middle).first() <= opcode.index() { low = middle } else { high = middle }
        }
        Run(low)
    }

    /// Its first opcode. The run after the last one starts where the opcodes end.
    const fn first(self) -> u16 {
        if self.0 < RUNS.len() { RUNS[self.0][0] } else { COUNT }
    }

    /// The stem and suffix of one of its opcodes.
    const fn parts(self, opcode: u16) -> [&'static str; 2] {
        let [first, stem, suffixes] = *at(&RUNS, self.0);
        let place = suffixes as usize + opcode.wrapping_sub(first) as usize;
        [numbered_word(stem), numbered_word(*at(&SUFFIXES, place))]
    }

    /// The last run from `low` up to `high` whose first name is not after `name`.
    const fn before(name: &[u8], mut low: usize, mut high: usize) -> Run {
        while low.wrapping_add(1) < high {
            let middle = Run(low.midpoint(high));
            match compare(middle.parts(middle.first()), name) {
                Ordering::Greater => high = middle.0,
                _ => low = middle.0,
            }
        }
        Run(low)
    }

    /// Its opcode with this name.
    const fn find(self, name: &[u8]) -> Option<Opcode> {
        let (mut low, mut high) = (self.first(), Run(self.0.wrapping_add(1)).first());
        while low < high {
            let middle = low.midpoint(high);
            match compare(self.parts(middle), name) {
                Ordering::Less => low = middle.wrapping_add(1),
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(Opcode::from_index(middle)),
            }
        }
        None
    }
}

const fn numbered_word(number: u16) -> &'static str {
    let (start, end) = (*at(&STARTS, number as usize), *at(&STARTS, number as usize + 1));
    match word(WORDS, start as usize, end.wrapping_sub(start) as usize) {
        Some(word) => word,
        None => "",
    }
}

/// How a name in two parts sorts against `text`.
const fn compare([stem, suffix]: [&str; 2], mut text: &[u8]) -> Ordering {
    let (mut part, mut next) = (stem.as_bytes(), suffix.as_bytes());
    loop {
        match (part, text) {
            ([ours, rest @ ..], [theirs, others @ ..]) if *ours == *theirs => {
                (part, text) = (rest, others);
            }
            ([], _) if !next.is_empty() => (part, next) = (next, &[]),
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            ([ours, ..], [theirs, ..]) if *ours < *theirs => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

impl Opcode {
    /// LLVM 22's name for it. Names are data: another release of LLVM may spell this one
    /// differently, or not have it.
    #[inline]
    pub const fn name(self) -> OpcodeName {
        OpcodeName(self)
    }

    /// The opcode with exactly this [`name`](Self::name).
    ///
    /// This is a binary search. Call it in a `const`, or once, rather than in a loop.
    pub const fn from_name(name: &str) -> Option<Opcode> {
        let (name, sorted, reals) =
            (name.as_bytes(), FIRST_SORTED_RUN as usize, FIRST_REAL_RUN as usize);
        let mut found = Run::before(name, reals, RUNS.len()).find(name);
        if found.is_none() {
            found = Run::before(name, sorted, reals).find(name);
        }
        // The opcodes that every LLVM target has come first, in no order.
        let mut run = 0;
        while found.is_none() && run < sorted {
            found = Run(run).find(name);
            run += 1;
        }
        found
    }
}

impl OpcodeName {
    fn parts(self) -> [&'static str; 2] {
        Run::of(self.0).parts(self.0.index())
    }
}

impl PartialEq<str> for OpcodeName {
    fn eq(&self, text: &str) -> bool {
        compare(self.parts(), text.as_bytes()).is_eq()
    }
}

impl PartialEq<&str> for OpcodeName {
    fn eq(&self, text: &&str) -> bool {
        *self == **text
    }
}

impl fmt::Display for OpcodeName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Joined first, so that a width in the format pads the whole name.
        let mut whole = AsmText::EMPTY;
        self.parts().iter().for_each(|part| whole.push(part));
        formatter.pad(whole.as_str())
    }
}

impl fmt::Debug for OpcodeName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Prints LLVM's name.
impl fmt::Display for Opcode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.name(), formatter)
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for OpcodeName {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        let [stem, suffix] = self.parts();
        defmt::write!(formatter, "{=str}{=str}", stem, suffix)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Opcode {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        self.name().format(formatter)
    }
}

serde_as_text!(Opcode);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_two_parts_sorts_as_it_would_whole() {
        for text in ["", "V_", "V_ADD", "V_ADD_", "V_ADD_e32", "V_ADD_e32_", "V_ADD_e64", "W"] {
            for parts in [["V_ADD", "_e32"], ["V_ADD_e32", ""], ["", "V_ADD_e32"]] {
                assert_eq!(compare(parts, text.as_bytes()), "V_ADD_e32".cmp(text), "{text}");
            }
        }
    }

    #[test]
    fn every_opcode_is_inside_its_run() {
        for opcode in Opcode::all() {
            let run = Run::of(opcode);
            assert!((run.first()..Run(run.0 + 1).first()).contains(&opcode.index()));
        }
    }
}
