//! The rows of `tables/classes.rs`.

use crate::isa::register::value::{HIGH, LOW, Register};

pub(crate) struct Class {
    pub(crate) name: &'static str,
    pub(crate) bits: u16,
    /// In the order of `RegisterFile`.
    pub(crate) files: [Members; 5],
}

/// A class's registers in one file.
pub(crate) struct Members {
    /// The least and the greatest [`Register::width`].
    widths: [u8; 2],
    /// The highest register that a member starts on.
    last: u16,
    /// A bit for each of the first 128 registers, set if a member starts there. The pattern
    /// repeats up to `last`. It is in words, so that a 32-bit host shifts no `u128`.
    starts: [u32; 4],
}

impl Members {
    /// Whether `register`, which is of this file, is one of them.
    #[inline(always)]
    pub(crate) const fn contains(&self, register: Register) -> bool {
        let Register { width, first, .. } = register;
        self.widths[0] <= width
            && width <= self.widths[1]
            && first <= self.last
            && self.starts[first as usize / 32 % 4] >> (first % 32) & 1 != 0
    }
}

/// In place of a width: both halves of each register.
pub(crate) const HALVES: u8 = LOW | HIGH;

/// No register of the file.
pub(crate) const NONE: Members = members(0, 0, 0);

/// Members of one width that start where `starts` has a bit.
pub(crate) const fn members(width: u8, starts: u128, last: u16) -> Members {
    let starts =
        [starts as u32, (starts >> 32) as u32, (starts >> 64) as u32, (starts >> 96) as u32];
    Members { widths: if width == HALVES { [LOW, HIGH] } else { [width; 2] }, last, starts }
}

/// Members that start on every `step`th register, where `step` divides 128.
pub(crate) const fn evenly(width: u8, step: u32, last: u16) -> Members {
    let (mut starts, mut first) = (0, 0);
    while first < u128::BITS {
        starts |= 1 << first;
        first += step;
    }
    members(width, starts, last)
}

/// These named registers. Each has a row of its own, so any width will do.
pub(crate) const fn named(mut registers: &[Register]) -> Members {
    let mut rows = 0;
    while let [register, rest @ ..] = registers {
        rows |= 1 << register.first;
        registers = rest;
    }
    Members { widths: [0, u8::MAX], ..members(0, rows, 127) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RegisterFile::Vgpr;
    use crate::isa::register::value::Half;

    fn vgprs(first: u16, dwords: u8) -> Register {
        Register::new(Vgpr, first, dwords).unwrap()
    }

    #[test]
    fn an_even_pattern_repeats_past_128_and_stops_at_the_last_start() {
        let pairs = evenly(2, 2, 254);
        assert!([0, 126, 128, 254].iter().all(|&first| pairs.contains(vgprs(first, 2))));
        assert!(![1, 129, 256].iter().any(|&first| pairs.contains(vgprs(first, 2))));
        assert!(!pairs.contains(vgprs(0, 1)) && !pairs.contains(vgprs(0, 3)));
    }

    #[test]
    fn halves_are_not_whole_registers() {
        let [low, high] = [Half::Low, Half::High].map(|half| vgprs(3, 1).with_half(half).unwrap());
        let (both, lows) = (evenly(HALVES, 1, 127), evenly(LOW, 1, 127));
        assert!(both.contains(low) && both.contains(high) && !both.contains(vgprs(3, 1)));
        assert!(lows.contains(low) && !lows.contains(high));
    }

    #[test]
    fn a_named_pair_is_not_its_low_dword() {
        assert!(named(&[Register::VCC]).contains(Register::VCC));
        assert!(!named(&[Register::VCC]).contains(Register::VCC_LO));
        assert!(!NONE.contains(vgprs(0, 1)));
    }
}
