//! The kernel that finds any of four pairs of bytes. It is the first sieve of a search for magic numbers.

use super::backend::run_on_best;
use super::lanes::{Vector, load};
use super::{Kernel, Outcome};

/// The first byte of a slot that has no pair. No shuffle gives it for itself.
const FREE: u8 = 0x80;

/// Four pairs of bytes, each a byte and the one after it.
// A target with no vector registers has no use for `all`.
#[allow(dead_code)]
pub(crate) struct Pairs {
    pub(super) all: [[u8; 2]; 4],
    /// The first bytes and the second, each in the slot that the first's low four bits name.
    pub(super) by_nibble: [[u8; 16]; 2],
}

impl Pairs {
    /// The first bytes must be below 128, and differ in their low four bits.
    pub(crate) const fn new(all: [[u8; 2]; 4]) -> Pairs {
        let (mut firsts, mut seconds, mut index) = ([FREE; 16], [0; 16], 0);
        while index < all.len() {
            let [first, second] = all[index];
            let slot = first as usize % 16;
            assert!(first < FREE && firsts[slot] == FREE);
            (firsts[slot], seconds[slot]) = (first, second);
            index += 1;
        }
        Pairs { all, by_nibble: [firsts, seconds] }
    }

    /// Where the first of them starts in `bytes`.
    pub(crate) fn find(&self, bytes: &[u8]) -> Option<usize> {
        let mut found = [None];
        run_on_best(self, bytes, &mut found).ok().and(found[0])
    }

    fn find_from(&self, start: usize, bytes: &[u8]) -> Option<usize> {
        let [firsts, seconds] = &self.by_nibble;
        let is_one = |(&first, &second): (&u8, &u8)| {
            let slot = usize::from(first % 16);
            first == firsts[slot] && first != FREE && second == seconds[slot]
        };
        let rest = bytes.get(start..)?;
        rest.iter().zip(rest.get(1..)?).position(is_one)?.checked_add(start)
    }

    /// The start of the first `COUNT` registers, from `start` on, that have one or do not fit in `bytes`.
    #[allow(dead_code)]
    #[inline(always)]
    fn skip<V: Vector, const COUNT: usize>(&self, cpu: V, mut start: usize, bytes: &[u8]) -> usize {
        let from = |at: usize| load::<V, COUNT>(cpu, bytes.get(at..)?);
        while let Some(seconds) = from(start.wrapping_add(1))
            && let Some(firsts) = from(start)
        {
            let mut found = cpu.splat(0);
            for (&first, &second) in firsts.iter().zip(&seconds) {
                found = cpu.or(found, cpu.where_pair(self, first, second));
            }
            if cpu.saw_above(cpu.watch(cpu.splat(0), found, 0), 0) {
                break;
            }
            start = start.wrapping_add(size_of_val(&firsts));
        }
        start
    }
}

/// Its output is one answer for all of the input.
impl Kernel for &Pairs {
    type In = u8;
    type Out = Option<usize>;

    const STEP: usize = 16;

    fn items(self, bytes: &[u8], found: &mut [Option<usize>]) -> Outcome {
        found.fill(self.find_from(0, bytes));
        Ok(())
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, bytes: &[u8], found: &mut [Option<usize>]) -> Outcome {
        let block = self.skip::<V, 8>(cpu, 0, bytes);
        found.fill(self.find_from(self.skip::<V, 1>(cpu, block, bytes), bytes));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::Backend;

    const ALL: [[u8; 2]; 4] = [*b"CL", *b"OB", [0x10, 0xad], *b"LF"];
    static PAIRS: Pairs = Pairs::new(ALL);

    fn assert_found(bytes: &[u8], expected: Option<usize>) {
        for backend in Backend::available() {
            let mut found = [Some(usize::MAX)];
            backend.run(&PAIRS, bytes, &mut found).unwrap();
            assert_eq!(found, [expected], "{backend}, {} bytes", bytes.len());
        }
    }

    #[test]
    fn every_back_end_finds_each_pair_at_every_place() {
        for (place, pair) in (0..1100).flat_map(|place| ALL.map(|pair| (place, pair))) {
            let mut bytes = [0; 1200];
            bytes[place..place + 2].copy_from_slice(&pair);
            bytes[1150..1152].copy_from_slice(&pair);
            assert_found(&bytes, Some(place));
            assert_found(&bytes[..place + 2], Some(place));
            assert_found(&bytes[..place + 1], None);
        }
    }

    #[test]
    fn no_other_pair_is_found() {
        for first in 0..=255 {
            let bytes: [[u8; 3]; 256] = core::array::from_fn(|second| [first, second as u8, 0]);
            let expected = ALL.iter().find(|it| it[0] == first).map(|it| 3 * usize::from(it[1]));
            assert_found(bytes.as_flattened(), expected);
        }
    }
}
