//! LLVM's names for opcodes.
//!
//! LLVM numbers its opcodes in order of name, so neighbours start alike: `V_ADD_F32_e32_gfx10` and
//! `V_ADD_F32_e32_gfx11` share the *stem* `V_ADD_F32`. The neighbours with one stem are a *run*.
//! A name is stored as its run's stem and its own *suffix*, and each of those is a numbered word
//! in one text.

mod search;

use core::fmt;

use super::opcode::Opcode;
use super::tables::names::{COUNT, RUNS, STARTS, SUFFIXES, WORDS};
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
}

const fn numbered_word(number: u16) -> &'static str {
    let (start, end) = (*at(&STARTS, number as usize), *at(&STARTS, number as usize + 1));
    match word(WORDS, start as usize, end.wrapping_sub(start) as usize) {
        Some(word) => word,
        None => "",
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
    pub const fn from_name(name: &str) -> Option<Opcode> {
        search::find(name.as_bytes())
    }
}

impl OpcodeName {
    fn parts(self) -> [&'static str; 2] {
        Run::of(self.0).parts(self.0.index())
    }
}

impl PartialEq<str> for OpcodeName {
    fn eq(&self, text: &str) -> bool {
        let [stem, suffix] = self.parts();
        text.strip_prefix(stem) == Some(suffix)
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
    fn every_opcode_is_inside_its_run() {
        for opcode in Opcode::all() {
            let run = Run::of(opcode);
            assert!((run.first()..Run(run.0 + 1).first()).contains(&opcode.index()));
        }
    }
}
