//! A short cut to the register that an operand most often is.
//!
//! Two operands in three are *plain*: a VGPR, or in a scalar field one of the first 64 SGPRs, with
//! no modifier and no remark. One test of the code finds those. All else that is known of them is
//! worked out from their piece while the crate compiles.

use super::piece::{Bits, Kind, Source, code};
use super::run::Run;
use crate::RegisterFile;
use crate::constant::or;
use crate::isa::register::value::Register;

#[derive(Clone, Copy)]
pub(crate) struct Plain {
    /// The code's first 64 bits have `value` under `mask` if the operand is plain.
    mask: u64,
    value: u64,
    /// Rotating them right by this leaves the register's number under `numbers`.
    rotation: u8,
    numbers: u8,
    /// The one whose number is 0.
    first: Register,
}

impl Plain {
    const NEVER: Plain =
        Plain { mask: 0, value: 1, rotation: 0, numbers: 0, first: Register::NULL };

    pub(super) const fn of(bits: &Bits, kind: &Kind) -> Plain {
        let Kind::Source(source) = kind else { return Plain::NEVER };
        let scalar = or(Plain::in_file(RegisterFile::Sgpr, bits, source), Plain::NEVER);
        or(Plain::in_file(RegisterFile::Vgpr, bits, source), scalar)
    }

    /// `None` if the operand cannot name that file's registers so simply.
    const fn in_file(file: RegisterFile, bits: &Bits, source: &Source) -> Option<Plain> {
        const EVEN: u64 = u64::MAX / 3;
        // The code of the file's first register, and the bits that count from there.
        let (start, last, aligned, width) = match (file, bits.base & code::PACKED_HALF) {
            (RegisterFile::Sgpr, _) => (0, 0x3f, source.aligned, source.dwords),
            (_, 0) => (code::VECTOR, 0xff, !0, source.vector_width),
            _ => (code::VECTOR, 0x7f, !0, source.vector_width),
        };
        let free = match source.remarked_within(start, start + last) {
            0 => last,
            odd if odd & EVEN == 0 => last & !1,
            _ => return None,
        };
        let (run @ Run { rotation, mask, .. }, unusual) = (bits.first, bits.unusual);
        let needed = bits.base & !code::PACKED_HALF ^ start;
        if unusual == u64::MAX || unusual & run.in_head(mask) != 0 || needed & (free | !mask) != 0 {
            return None;
        }
        Some(Plain {
            mask: unusual | run.in_head(mask & !free),
            value: run.in_head(needed),
            rotation,
            numbers: (mask & free) as u8 & aligned,
            first: Register { file, width, first: 0 },
        })
    }

    /// What the register's name starts with.
    pub(super) const fn letter(&self) -> u8 {
        if matches!(self.first.file, RegisterFile::Vgpr) { b'v' } else { b's' }
    }

    /// Whether the operand is plain in code whose first 64 bits are `head`. None is while
    /// `s_set_vgpr_msb` has set some `msbs`.
    #[inline(always)]
    pub(crate) fn fits(&self, head: u64, msbs: u8) -> bool {
        head & self.mask ^ self.value | u64::from(msbs) == 0
    }

    /// The register in code that [fits](Self::fits). An `Option` of it would cost a second test.
    #[inline(always)]
    pub(crate) fn register(&self, head: u64) -> Register {
        let number = head.rotate_right(self.rotation.into()) as u8 & self.numbers;
        Register { first: number.into(), ..self.first }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::tables::syntax::PIECES;

    /// Each piece meets every value of its field, beside bits that are all clear and all set.
    #[test]
    fn a_plain_register_is_what_its_bits_gather_to() {
        let mut found = 0;
        for piece in &PIECES {
            let (Kind::Source(source), bits) = (&piece.kind, &piece.bits) else {
                assert!(!piece.plain.fits(0, 0) && !piece.plain.fits(!0, 0));
                continue;
            };
            let field = bits.first.in_head(bits.first.mask);
            for around in [0, !field, !field & !bits.unusual] {
                for head in (0..512).map(|value| around | bits.first.in_head(value) & field) {
                    if piece.plain.fits(head, 0) {
                        let Register { file, first, .. } = piece.plain.register(head);
                        let value = bits.gather(&head.to_le_bytes(), head) & !code::PACKED_HALF;
                        let expected = match file {
                            RegisterFile::Vgpr => value ^ code::VECTOR,
                            _ => value & !u32::from(!source.aligned),
                        };
                        assert_eq!((u32::from(first), source.remark_on(value)), (expected, None));
                        assert!(!piece.plain.fits(head, 1));
                        found += 1;
                    }
                }
            }
        }
        assert!(found > 100_000, "{found}");
    }
}
