//! All register files as one row of halves, so that overlap is two comparisons.

use crate::RegisterFile;
use crate::isa::Register;

/// Where each file starts, in registers. The named ones come first.
const SGPRS: u16 = 32;
const TTMPS: u16 = 144;
const VGPRS: u16 = 160;
const AGPRS: u16 = VGPRS + 1024;
const END: u16 = AGPRS + 256;

#[inline]
const fn start_of(file: RegisterFile) -> u16 {
    match file {
        RegisterFile::Sgpr => SGPRS,
        RegisterFile::Ttmp => TTMPS,
        RegisterFile::Vgpr => VGPRS,
        RegisterFile::Agpr => AGPRS,
        RegisterFile::Named => 0,
    }
}

/// A run of halves of registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    start: u16,
    end: u16,
}

impl Place {
    pub(super) const NOWHERE: Place = Place { start: 0, end: 0 };
    pub(super) const ALL_SGPRS: Place = Place { start: 2 * SGPRS, end: 2 * TTMPS };
    pub(super) const ALL_SCALAR: Place = Place { start: 0, end: 2 * VGPRS };
    pub(super) const ALL_VECTOR: Place = Place { start: 2 * VGPRS, end: 2 * END };
    pub(super) const EXEC: Place = Place::of(Register::EXEC);
    pub(super) const VCC: Place = Place::of(Register::VCC);
    pub(super) const M0: Place = Place::of(Register::M0);

    #[inline]
    pub(super) const fn of(register: Register) -> Place {
        let file = start_of(register.file());
        let (start, end) = register.halves();
        Place { start: 2 * file + start as u16, end: 2 * file + end as u16 }
    }

    /// One past its last half.
    #[inline]
    pub(super) const fn end(self) -> u16 {
        self.end
    }

    /// How many registers of `file` start before the half `end`.
    pub(super) const fn registers_before(file: RegisterFile, end: u16) -> u16 {
        end.div_ceil(2).saturating_sub(start_of(file))
    }

    #[inline]
    pub(super) const fn overlaps(self, other: Place) -> bool {
        self.start < other.end && other.start < self.end
    }

    #[inline]
    pub(super) const fn contains(self, other: Place) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// Its parts below and above `other`.
    pub(super) fn around(self, other: Place) -> impl Iterator<Item = Place> {
        let below = Place { end: self.end.min(other.start), ..self };
        let above = Place { start: self.start.max(other.end), ..self };
        [below, above].into_iter().filter(|part| part.start < part.end)
    }

    /// It as one number.
    #[inline]
    pub(super) const fn key(self) -> u32 {
        self.start as u32 | (self.end as u32) << 16
    }

    /// It, grown to whole registers.
    #[inline]
    pub(super) const fn whole(self) -> Place {
        Place { start: self.start & !1, end: (self.end + 1) & !1 }
    }

    #[inline]
    pub(super) const fn is_vector(self) -> bool {
        self.start >= 2 * VGPRS
    }

    /// Its first register.
    pub(super) const fn first(self) -> Place {
        Place { start: self.whole().start, end: self.whole().start + 2 }
    }

    /// It, with the `count` registers after it as far as its file goes.
    pub(super) fn extended(self, count: u16) -> Place {
        let end_of_file = [SGPRS, TTMPS, VGPRS, AGPRS].into_iter().find(|it| self.start < 2 * it);
        let end = self.whole().end.saturating_add(count.saturating_mul(2));
        Place { end: end.min(2 * end_of_file.unwrap_or(END)), ..self.whole() }
    }

    /// The first register that it shares with `other`.
    pub(super) fn first_shared(self, other: Place) -> Option<Register> {
        let shared = Place { start: self.start.max(other.start), end: self.end.min(other.end) };
        match shared.start / 2 {
            number @ AGPRS.. => Register::agpr(number - AGPRS),
            number @ VGPRS.. => Register::vgpr(number - VGPRS),
            number @ TTMPS.. => Register::new(RegisterFile::Ttmp, number - TTMPS, 1),
            number @ SGPRS.. => Register::sgpr(number - SGPRS),
            _ => Register::named().find(|&register| Place::of(register) == shared.whole()),
        }
    }
}

/// A set of whole registers, a bit for each.
#[derive(Clone)]
pub(super) struct Places([u8; END as usize / 8 + 8]);

impl Places {
    pub(super) const EMPTY: Places = Places([0; _]);

    /// The most registers in one operand. Their bits lie within eight bytes wherever they start.
    const RUN: usize = 32;

    #[inline]
    pub(super) fn insert(&mut self, place: Place) {
        let (mut first, end) = (usize::from(place.start / 2), usize::from(place.end.div_ceil(2)));
        while first < end {
            let bits = self.word(first) | mask(first, (end - first).min(Places::RUN));
            self.0[first / 8..][..8].copy_from_slice(&bits.to_le_bytes());
            first += Places::RUN;
        }
    }

    /// Takes out the registers of one operand.
    #[inline]
    pub(super) fn remove(&mut self, operand: Place) {
        let (first, end) = (usize::from(operand.start / 2), usize::from(operand.end.div_ceil(2)));
        let bits = self.word(first) & !mask(first, end - first);
        self.0[first / 8..][..8].copy_from_slice(&bits.to_le_bytes());
    }

    #[cfg(feature = "assemble")]
    pub(super) fn extend(&mut self, other: &Places) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    /// Keeps only those that `other` has too, and says whether any went.
    pub(super) fn retain(&mut self, other: &Places) -> bool {
        let mut lost = 0;
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            (lost, *own) = (lost | *own & !other, *own & other);
        }
        lost != 0
    }

    /// Whether it has any register of `operand`.
    #[inline]
    pub(super) fn meets(&self, operand: Place) -> bool {
        let (first, end) = (usize::from(operand.start / 2), usize::from(operand.end.div_ceil(2)));
        self.word(first) & mask(first, end - first) != 0
    }

    #[inline]
    fn word(&self, first: usize) -> u64 {
        self.0[first / 8..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
    }
}

#[inline]
fn mask(first: usize, count: usize) -> u64 {
    ((1 << count) - 1) << (first % 8)
}
