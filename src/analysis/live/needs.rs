//! For each mask, the vector registers that its lanes will read.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::event::{ALL_LANES, ANY_LANES, Assignment, EXEC, Halves, Mask, NO_LANES, run_of};

/// A count of VGPRs, and one of AGPRs.
pub(super) type Counts = [u16; 2];

/// The needs at the start of a block: the rows of its masks, one after another.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Stored {
    masks: u128,
    pub(super) words: Vec<u64>,
}

/// A row for each mask, with a bit for each half of a register.
pub(super) struct Needs {
    /// The words of a row, of which the first `vgpr_words` are for VGPRs.
    width: usize,
    vgpr_words: usize,
    rows: Vec<u64>,
    /// The masks whose rows may have a bit set. `exec` is always one.
    masks: u128,
    /// The union of all rows but that of `exec`.
    parked: Vec<u64>,
    /// How many registers any row has.
    pub(super) live: Counts,
}

fn each(mut masks: u128) -> impl Iterator<Item = Mask> {
    iter::from_fn(move || {
        let lowest = (masks != 0).then(|| masks.trailing_zeros() as Mask)?;
        masks &= masks - 1;
        Some(lowest)
    })
}

/// A bit for each register of which `word` has a half.
#[inline]
fn registers(word: u64) -> u64 {
    (word | word >> 1) & 0x5555_5555_5555_5555
}

/// Most operands are one register, and a stock x86-64 build has no instruction that counts bits.
#[inline]
fn count(bits: u64) -> u16 {
    if bits & bits.wrapping_sub(1) == 0 { u16::from(bits != 0) } else { bits.count_ones() as u16 }
}

/// The bits of `halves` in the word whose first half is `base`.
#[inline]
fn bits_in(halves: Halves, base: u16) -> u64 {
    let below = |end: u16| 1u64.unbounded_shl(end.saturating_sub(base).into()).wrapping_sub(1);
    below(halves.end) & !below(halves.start)
}

impl Needs {
    pub(super) fn new(named: Counts) -> Needs {
        let [vgpr_words, agpr_words] = named.map(|count| usize::from(count.div_ceil(32)));
        let width = vgpr_words + agpr_words;
        let rows = vec![0; width * usize::from(ANY_LANES + 1)];
        Needs { width, vgpr_words, rows, masks: 1 << EXEC, parked: vec![0; width], live: [0; 2] }
    }

    fn row(&mut self, mask: Mask) -> &mut [u64] {
        &mut self.rows[usize::from(mask) * self.width..][..self.width]
    }

    /// The words that a pass over all rows touches.
    pub(super) fn size(&self) -> usize {
        self.masks.count_ones() as usize * self.width
    }

    pub(super) fn clear(&mut self) {
        each(self.masks).for_each(|mask| self.row(mask).fill(0));
        self.masks = 1 << EXEC;
    }

    /// Adds the needs of a later block. If `exec` is empty on the way there, it needs nothing.
    pub(super) fn join(&mut self, later: &Stored, is_exec_empty: bool) {
        for (mask, words) in each(later.masks).zip(later.words.chunks(self.width.max(1))) {
            if mask != EXEC || !is_exec_empty {
                self.row(mask).iter_mut().zip(words).for_each(|(own, word)| *own |= word);
            }
        }
        self.masks |= later.masks;
    }

    pub(super) fn store(&mut self, to: &mut Stored) {
        to.masks = self.masks;
        to.words.clear();
        each(self.masks).for_each(|mask| to.words.extend_from_slice(self.row(mask)));
    }

    /// Takes the needs of `from` away, and gives them to each of `to`.
    fn hand_over(&mut self, from: Mask, to: [Mask; 2]) {
        let to = to.map(|mask| if mask == ALL_LANES { ANY_LANES } else { mask });
        let to = to.into_iter().filter(|&mask| mask != NO_LANES);
        self.masks =
            to.clone().fold(self.masks & !(1 << from), |all, mask| all | 1 << mask) | 1 << EXEC;
        for word in 0..self.width {
            let bits = core::mem::take(&mut self.row(from)[word]);
            to.clone().for_each(|mask| self.row(mask)[word] |= bits);
        }
    }

    /// For a place where `exec` has every lane.
    pub(super) fn gather(&mut self) {
        each(self.masks & !(1 << EXEC)).for_each(|mask| self.hand_over(mask, [EXEC, NO_LANES]));
    }

    /// Steps back over a write of scalar registers, and says whether any needs may have moved.
    #[inline]
    pub(super) fn assign(&mut self, it: &Assignment, mask_dwords: u8) -> bool {
        let first = it.to & !(mask_dwords - 1);
        let written = self.masks & run_of(first, it.to - first + it.dwords);
        for mask in each(written) {
            let is_one_mask = (it.to, it.dwords) == (mask, mask_dwords);
            self.hand_over(mask, if is_one_mask { it.sources() } else { [ANY_LANES, NO_LANES] });
        }
        if it.ends_whole {
            self.gather();
        }
        written != 0
    }

    /// Brings `live` up to date once needs have moved between masks.
    pub(super) fn recount(&mut self) {
        self.live = [0; 2];
        for word in 0..self.width {
            let parked =
                each(self.masks & !(1 << EXEC)).fold(0, |all, mask| all | self.row(mask)[word]);
            self.parked[word] = parked;
            self.live[usize::from(word >= self.vgpr_words)] +=
                count(registers(parked | self.row(EXEC)[word]));
        }
    }

    /// A bit for each of the first 256 VGPRs that any row has.
    #[cold]
    pub(super) fn vgprs(&mut self) -> [u128; 2] {
        let mut set = [0; 2];
        for word in 0..self.vgpr_words.min(8) {
            let halves = registers(self.parked[word] | self.row(EXEC)[word]);
            let own = (0..32).fold(0, |all, it| all | u128::from(halves >> (2 * it) & 1) << it);
            set[word / 4] |= own << (word % 4 * 32);
        }
        set
    }

    /// The file of `halves`, and each word that has some of them with its first half.
    #[inline]
    fn words(&self, halves: Halves) -> (usize, impl Iterator<Item = (usize, u16)> + use<>) {
        let file = usize::from(halves.start >= Halves::AGPRS);
        let first = file * self.vgpr_words + usize::from(halves.start % Halves::AGPRS / 64);
        let bases = (halves.start / 64..halves.end.div_ceil(64)).map(|word| 64 * word);
        (file, (first..).zip(bases))
    }

    /// Steps back over a read by the lanes of `mask`.
    #[inline]
    pub(super) fn read(&mut self, halves: Halves, mask: Mask) {
        let (file, words) = self.words(halves);
        for (word, base) in words {
            let (bits, needed) = (bits_in(halves, base), self.row(EXEC)[word] | self.parked[word]);
            self.live[file] += count(registers(bits) & !registers(needed));
            self.row(mask)[word] |= bits;
            if mask != EXEC {
                self.parked[word] |= bits;
                self.masks |= 1 << mask;
            }
        }
    }

    /// Steps back over a write, and adds to `unread` the registers of it that nothing needs.
    #[inline]
    pub(super) fn write(&mut self, halves: Halves, replaced: Halves, unread: &mut Counts) {
        let (file, words) = self.words(halves);
        for (word, base) in words {
            let (parked, active) = (self.parked[word], self.row(EXEC)[word]);
            let (after, left) = (registers(active | parked), active & !bits_in(replaced, base));
            unread[file] += count(registers(bits_in(halves, base)) & !after);
            self.live[file] -= count(after & !registers(left | parked));
            self.row(EXEC)[word] = left;
        }
    }
}
