//! For each mask, the vector registers that its lanes will read.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::mem::{replace, take};

use super::masks::{self, ALL_LANES, ANY_LANES, Assignment, EXEC, Mask, NO_LANES};
use super::steps::{Counts, Part, WORDS, Write};

/// A count of VGPRs in the low half, and one of AGPRs in the high half.
pub(super) type Live = u32;

/// The needs at the start of each block.
pub(super) struct Starts {
    /// Its masks, and where their rows are in `words`: that of `exec`, and then the others in order.
    blocks: Vec<(u128, usize)>,
    pub(super) words: Vec<u64>,
}

impl Starts {
    pub(super) fn new(blocks: usize) -> Starts {
        Starts { blocks: vec![(0, 0); blocks], words: Vec::with_capacity(8 * blocks) }
    }
}

/// A row for each mask, with a bit for each half of a register.
pub(super) struct Needs {
    /// The words of a row.
    width: usize,
    /// All rows but that of `exec`.
    rows: Vec<u64>,
    /// The masks among those whose rows may have a bit set.
    others: u128,
    /// The row of `exec`.
    active: [u64; WORDS],
    /// The [`registers`] that the other rows have, and those that any row has.
    parked: [u64; WORDS],
    any: [u64; WORDS],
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

/// How many `registers` there are in the word `word`, which has some. Most operands are one or two, and a stock x86-64 build
/// has no instruction that counts bits.
#[inline(always)]
fn count(registers: u64, word: usize) -> Live {
    let others = registers & registers.wrapping_sub(1);
    let count = match others & others.wrapping_sub(1) {
        0 => 1 + u32::from(others != 0),
        _ => registers.count_ones(),
    };
    count << (16 * (word % 2))
}

impl Needs {
    pub(super) fn new(named: Counts) -> Needs {
        let [vgpr_words, agpr_words] = named.map(|count| usize::from(count.div_ceil(32)));
        let width = (2 * vgpr_words).saturating_sub(1).max(2 * agpr_words).max(1);
        let (rows, none) = (vec![0; width * usize::from(ANY_LANES + 1)], [0; WORDS]);
        Needs { width, rows, others: 0, active: none, parked: none, any: none }
    }

    #[inline(always)]
    fn row(&mut self, mask: Mask) -> &mut [u64] {
        match mask {
            EXEC => &mut self.active[..self.width],
            _ => &mut self.rows[usize::from(mask) * self.width..][..self.width],
        }
    }

    /// The words that a pass over all rows touches.
    pub(super) fn size(&self) -> usize {
        (1 + each(self.others).count()) * self.width
    }

    /// The masks that may need anything, [folded](masks::folded).
    #[inline]
    pub(super) fn masks(&self) -> u64 {
        masks::folded(self.others | 1 << EXEC)
    }

    pub(super) fn clear(&mut self) {
        self.row(EXEC).fill(0);
        each(self.others).for_each(|mask| self.row(mask).fill(0));
        self.others = 0;
    }

    /// Adds the needs of a later block. If `exec` is empty on the way there, it needs nothing.
    pub(super) fn join(&mut self, starts: &Starts, later: usize, is_exec_empty: bool) {
        let (masks, mut at) = starts.blocks[later];
        if masks == 0 {
            return;
        }
        let mut add = |own: &mut [u64], is_wanted: bool| {
            let words = own.iter_mut().zip(&starts.words[at..]).filter(|_| is_wanted);
            words.for_each(|(own, word)| *own |= word);
            at += own.len();
        };
        add(self.row(EXEC), !is_exec_empty);
        let others = masks & !(1 << EXEC);
        each(others).for_each(|mask| add(self.row(mask), true));
        self.others |= others;
    }

    /// Makes these the needs at the start of `block`, and says whether that changed them.
    pub(super) fn store(&mut self, starts: &mut Starts, block: usize) -> bool {
        let (masks, first) = &mut starts.blocks[block];
        let mut has_changed = *masks != self.others | 1 << EXEC;
        if has_changed {
            (*masks, *first) = (self.others | 1 << EXEC, starts.words.len());
            starts.words.resize(*first + self.size(), 0);
        }
        let mut words = starts.words[*first..].iter_mut();
        let mut keep = |row: &[u64]| {
            row.iter()
                .zip(&mut words)
                .for_each(|(new, old)| has_changed |= replace(old, *new) != *new)
        };
        keep(self.row(EXEC));
        each(self.others).for_each(|mask| keep(self.row(mask)));
        has_changed
    }

    /// Takes the needs of `from` away, and gives them to each of `to`.
    fn hand_over(&mut self, from: Mask, to: [Mask; 2]) {
        let to = to.map(|mask| if mask == ALL_LANES { ANY_LANES } else { mask });
        self.others &= !(1 << from);
        for word in 0..self.width {
            let bits = take(&mut self.row(from)[word]);
            for mask in to.into_iter().filter(|&mask| mask != NO_LANES && bits != 0) {
                self.row(mask)[word] |= bits;
                self.others |= 1 << mask & !(1 << EXEC);
            }
        }
    }

    /// For a place where `exec` has every lane.
    pub(super) fn gather(&mut self) {
        each(self.others).for_each(|mask| self.hand_over(mask, [EXEC, NO_LANES]));
    }

    /// Steps back over a write of scalar registers, before which `exec` is whole or not.
    pub(super) fn assign(&mut self, it: &Assignment, is_whole: bool, mask_dwords: u8) {
        let written = (self.others | 1 << EXEC) & it.masks(mask_dwords);
        for mask in each(written) {
            let is_one_mask = (it.to, it.dwords) == (mask, mask_dwords);
            self.hand_over(mask, if is_one_mask { it.sources() } else { [ANY_LANES, NO_LANES] });
        }
        if is_whole && written >> EXEC & 1 != 0 {
            self.gather();
        }
    }

    /// How many registers any row has, once needs have moved between masks.
    pub(super) fn recount(&mut self) -> Live {
        let mut live = 0;
        for word in 0..self.width.min(WORDS) {
            let others = each(self.others);
            let parked =
                others.fold(0, |all, it| all | self.rows[usize::from(it) * self.width + word]);
            self.parked[word] = registers(parked);
            self.any[word] = registers(parked | self.active[word]);
            if self.any[word] != 0 {
                live += count(self.any[word], word);
            }
        }
        live
    }

    /// A bit for each of the first 256 VGPRs that any row has.
    #[cfg(feature = "assemble")]
    #[cold]
    pub(super) fn vgprs(&self) -> [u128; 2] {
        let mut set = [0; 2];
        for (number, halves) in self.any.iter().step_by(2).take(8).enumerate() {
            let own = (0..32).fold(0, |all, it| all | u128::from(halves >> (2 * it) & 1) << it);
            set[number / 4] |= own << (number % 4 * 32);
        }
        set
    }

    /// Steps back over a read by the lanes of `exec`.
    #[inline(always)]
    pub(super) fn read(&mut self, part: &Part, live: &mut Live) {
        let word = usize::from(part.word) % WORDS;
        if part.halves & !self.active[word] != 0 {
            self.active[word] |= part.halves;
            self.need(registers(part.halves), word, live);
        }
    }

    /// Steps back over a read by lanes that may be off.
    pub(super) fn read_any_lane(&mut self, part: &Part, live: &mut Live) {
        let word = usize::from(part.word) % WORDS;
        self.row(ANY_LANES)[word] |= part.halves;
        self.others |= 1 << ANY_LANES;
        self.parked[word] |= registers(part.halves);
        self.need(registers(part.halves), word, live);
    }

    #[inline(always)]
    fn need(&mut self, registers: u64, word: usize, live: &mut Live) {
        let fresh = registers & !self.any[word];
        if fresh != 0 {
            self.any[word] |= fresh;
            *live += count(fresh, word);
        }
    }

    /// Steps back over a write, and adds to `unread` the registers of it that nothing needs.
    #[inline(always)]
    pub(super) fn write(&mut self, write: &Write, live: &mut Live, unread: &mut Live) {
        if write.halves == 0 {
            return;
        }
        let word = usize::from(write.word) % WORDS;
        // Most often the lanes that are on need all of it, and no others do.
        if write.vgprs != 0
            && (self.active[word] & !self.parked[word]) & write.halves == write.halves
        {
            self.active[word] ^= write.halves;
            self.any[word] &= !write.halves;
            return *live -= write.vgprs;
        }
        let after = self.any[word];
        let idle = registers(write.halves) & !after;
        if idle != 0 {
            *unread += count(idle, word);
        }
        self.active[word] &= !write.replaced;
        self.any[word] = registers(self.active[word]) | self.parked[word];
        if self.any[word] != after {
            *live -= count(after ^ self.any[word], word);
        }
    }
}
