//! What the decoder found, kept for the next instruction with the same bits.

use super::decoder::Decoder;
use super::form::{Form, Variant};
use super::instruction::Instruction;
use crate::isa::opcode::Opcode;

/// An instruction without its bytes and address.
#[derive(Clone, Copy)]
pub(in crate::isa) struct Found {
    form: &'static Form,
    opcode: Opcode,
    /// A bit for each variant of its sheet that finds the same.
    pub(in crate::isa) variants: u16,
    size: u8,
}

impl Decoder {
    /// Whether it can take what `other` has found.
    pub(in crate::isa) fn shares_sheet(&self, other: &Decoder) -> bool {
        core::ptr::eq(self.sheet, other.sheet) && self.variant.literals == other.variant.literals
    }

    /// Its own among [`Found::variants`].
    pub(in crate::isa) fn variant_bit(&self) -> u16 {
        self.variant.bit
    }

    /// What was found, if the first `length` bytes of `it` settle that. They do not if it has more
    /// besides its literal, or if a longer instruction that may start with them comes first.
    #[inline(always)]
    pub(in crate::isa) fn settled(&self, it: &Instruction, head: u64, length: u8) -> Option<Found> {
        let is_short = |form: &Form| form.literal_place <= length && form.extra == 0;
        let (mut slot, mut variants) = (self.sheet.slot(head as u32), it.form.variants);
        loop {
            let form = self.sheet.forms.get(usize::from(self.sheet.next_row(&mut slot)?.form))?;
            if core::ptr::eq(form, it.form) {
                let (variants, size) = (variants | self.variant.bit, it.size() as u8);
                let found = Found { form: it.form, opcode: it.opcode, variants, size };
                return is_short(form).then_some(found);
            }
            let known = u64::MAX >> (64 - 8 * length);
            // Such as the plain form of an SDWA instruction, whose first source is no operand.
            let is_refused = || is_short(form) && form.size_with(self.variant, head).is_none();
            if form.fits(Variant { bit: u16::MAX, ..self.variant }, head, known) && !is_refused() {
                if !is_short(form) && form.is_of(self.variant) {
                    return None;
                }
                variants &= !form.variants;
            }
        }
    }

    /// The instruction at the start of `code`, whose bytes have settled `found` before. `None` if the
    /// code is too short for it, or this processor may find another.
    #[inline(always)]
    pub(in crate::isa) fn again<'a>(
        &self,
        Found { form, opcode, variants, size }: Found,
        code: &'a [u8],
        address: u64,
    ) -> Option<Instruction<'a>> {
        let bytes = code.get(..size.into()).filter(|_| variants & self.variant.bit != 0)?;
        Some(Instruction { bytes, address, opcode, form })
    }
}
