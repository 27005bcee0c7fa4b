//! Finds the row of a sheet that some code matches.

use super::form::{Form, IMAGE, Role, Variant};
use super::sheet::{PREFIX_BITS, Row, Sheet};
use crate::table::row_of;

/// The row that some code matches.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub(super) opcode: u16,
    pub(super) form: &'static Form,
    pub(super) size: usize,
}

/// The rows that are still to be tried, by their numbers.
pub(super) struct Slot {
    next: usize,
    end: usize,
}

/// As many of the first `N` bytes as there are, and then zeros.
#[cold]
pub(super) const fn padded<const N: usize>(code: &[u8]) -> [u8; N] {
    let (mut bytes, mut index) = ([0; N], 0);
    while index < N && index < code.len() {
        bytes[index] = code[index];
        index += 1;
    }
    bytes
}

impl Sheet {
    /// The rows for a first word.
    #[inline(always)]
    pub(super) const fn slot(&self, word: u32) -> Slot {
        let slots = self.by_prefix[(word >> (32 - PREFIX_BITS)) as usize];
        let value = word.wrapping_shr(slots.shift) & slots.max as u32;
        let slot = slots.first as usize + value as usize;
        match row_of(self.starts, slot + 1) {
            Some(end) => Slot { next: self.starts[slot] as usize, end: *end as usize },
            None => Slot { next: 0, end: 0 },
        }
    }

    /// Takes the first of the rows that `slot` has left.
    #[inline(always)]
    pub(super) const fn next_row(&self, slot: &mut Slot) -> Option<&'static Row> {
        if slot.next >= slot.end {
            return None;
        }
        slot.next += 1;
        row_of(self.rows, slot.next - 1)
    }

    /// The row for `code`, whose first 64 bits are `bits`. Missing bytes count as zeros.
    #[inline(always)]
    pub(super) const fn find(&self, variant: Variant, bits: u64, code: &[u8]) -> Option<Match> {
        let mut slot = self.slot(bits as u32);
        while let Some(row) = self.next_row(&mut slot) {
            if let Some(found) = self.try_row(row, variant, bits, code) {
                return Some(found);
            }
        }
        None
    }

    /// The match, if `code` is this row's.
    #[inline(always)]
    pub(super) const fn try_row(
        &self,
        row: &Row,
        variant: Variant,
        bits: u64,
        code: &[u8],
    ) -> Option<Match> {
        if let Some(form) = self.form(row)
            && form.fits(variant, bits, u64::MAX)
            && let Some(size) = form.size_with(variant, bits)
        {
            let opcode = match form.extra {
                0 => row.opcode,
                _ => some!(self.rare_opcode(row, form, code)),
            };
            return Some(Match { opcode, form, size });
        }
        None
    }

    /// Whether `code`, which matches no row, is how a longer instruction starts.
    #[cold]
    pub(super) const fn starts_longer(&self, variant: Variant, bits: u64, code: &[u8]) -> bool {
        let known = if code.len() < 8 { u32::MAX as u64 } else { u64::MAX };
        let mut slot = self.slot(bits as u32);
        while let Some(row) = self.next_row(&mut slot) {
            if let Some(form) = self.form(row)
                && form.size as usize > code.len()
                && form.fits(variant, bits, known)
            {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    const fn form(&self, row: &Row) -> Option<&'static Form> {
        row_of(self.forms, row.form as usize)
    }

    /// The opcode, if `code` meets the extra conditions of `form`, which is the row's.
    #[cold]
    #[inline(never)]
    const fn rare_opcode(&self, row: &Row, form: &Form, code: &[u8]) -> Option<u16> {
        let bits = u128::from_le_bytes(match code.first_chunk() {
            Some(bytes) => *bytes,
            None => padded(code),
        });
        if !some!(row_of(self.extras, (form.extra & !IMAGE) as usize)).fits(bits) {
            return None;
        }
        Some(match form.role {
            Role::Image(shape) => {
                row.opcode.wrapping_add(self.image_offset(shape as usize, bits as u64))
            }
            _ => row.opcode,
        })
    }

    /// How far an image instruction's opcode is past its row's.
    const fn image_offset(&self, shape: usize, bits: u64) -> u16 {
        if let Some(shape) = row_of(self.shapes, shape)
            && let Some(offset) = row_of(self.grids, shape.place(bits))
        {
            return *offset;
        }
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Gpu;
    use crate::isa::decode::form::Literals;
    use crate::isa::decode::sheets::SHEETS;
    use crate::isa::opcode::Opcode;

    /// The example at the head of the module. `llvm-mc -mcpu=gfx900` gives these bytes.
    #[test]
    fn the_worked_example_takes_the_steps_that_it_describes() {
        let code = [0xff, 0x04, 0x02, 0x02, 0x00, 0x00, 0x20, 0x41];
        let sheet = SHEETS.iter().find(|sheet| sheet.processors[0].0 == Gpu::GFX900).unwrap();
        let mnemonic = |opcode| Opcode::from_index(opcode).mnemonic().unwrap();
        let Slot { next, end } = sheet.slot(0x0202_04ff);
        let slot = sheet.rows[next..end].iter().map(|row| mnemonic(row.opcode));
        assert!(slot.eq(["v_add_f32_e32", "v_add_f32_sdwa", "v_add_f32_dpp"]));

        let variant = Variant { bit: 1 << sheet.processors[0].2, literals: Literals::Maybe32 };
        let found = sheet.find(variant, u64::from_le_bytes(code), &code).unwrap();
        assert_eq!((mnemonic(found.opcode), found.size), ("v_add_f32_e32", 8));
    }

    #[test]
    fn short_code_is_padded_with_zeros() {
        assert_eq!(padded::<4>(&[1, 2]), [1, 2, 0, 0]);
        assert_eq!(padded::<1>(&[1, 2]), [1]);
    }
}
