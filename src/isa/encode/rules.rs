//! The rules that tie several arguments together. Each is one that `llvm-mc` 22 has.

use super::arg::{Arg, What};
use super::draft::Fault;
use super::error::Cause;
use super::layout::{Layout, Slots};
use crate::constant::{item, or};
use crate::isa::image::{AddressWidth, ImageDim};
use crate::isa::kinds::operand::VopdSlot;
use crate::isa::register::value::{Half, Register};
use crate::isa::rows::form::{Words, rule};
use crate::isa::rows::modifier::Id;
use crate::isa::rows::sort::{AGPR, VGPR};
use crate::isa::tables::operand_names::{SRC0, SRC1, SRC2, VDST};
use crate::isa::vopd::VopdRegisters;
use crate::{Feature, Generation, Subtarget};

/// An instruction's arguments, of which each fits its slot.
#[derive(Clone, Copy)]
struct Given<'a> {
    operands: &'a [Arg],
    modifiers: &'a [Arg],
}

#[inline(always)]
pub(super) const fn check(
    layout: &Layout,
    slots: Slots,
    args: &[Arg],
    words: &mut Words,
    on: &Subtarget,
) -> Result<(), Fault> {
    let (rules, split) =
        (layout.shape.rules, args.split_at_checked(layout.shape.operands as usize));
    let Some((operands, modifiers)) = split else { return Ok(()) };
    let given = Given { operands, modifiers };
    if rules & rule::PAIR != 0 {
        return given.pair(layout);
    }
    if rules & rule::TOGETHER != 0 {
        attempt!(given.same_file(layout.shape.together));
    }
    if rules & rule::ACCUMULATES != 0 {
        attempt!(given.accumulator());
    }
    if rules & rule::HALVES != 0 && !modifiers.is_empty() {
        attempt!(given.halves(slots));
    }
    if rules & rule::PACKED_SCALARS != 0 {
        attempt!(given.packed_scalars());
    }
    if rules & rule::COMPRESSES != 0 {
        attempt!(given.compress(words));
    }
    if rules & rule::IMAGE != 0 {
        attempt!(given.image(layout, on));
    }
    Ok(())
}

impl Given<'_> {
    #[inline(always)]
    const fn register(self, index: usize) -> Option<Register> {
        if index < self.operands.len() { self.operands[index].as_register() } else { None }
    }

    /// A modifier's value and its place among the arguments, if it is given.
    const fn find(self, id: Id) -> Option<(i64, u8)> {
        let (id, mut index) = (id as u8, 0);
        while let Some(arg) = item(self.modifiers, index) {
            if let What::Modifier { field, bits, .. } = arg.what
                && field == id
            {
                return Some((bits, self.operands.len().wrapping_add(index) as u8));
            }
            index += 1;
        }
        None
    }

    const fn value(self, id: Id) -> i64 {
        or(self.find(id), (0, 0)).0
    }

    /// The registers of the side of a pair that has these operands.
    #[inline(always)]
    const fn side(self, start: usize, end: usize) -> Option<VopdRegisters> {
        let side = Given { operands: some!(self.operands.split_at_checked(end)).0, ..self };
        Some(VopdRegisters {
            dst: some!(side.register(start)),
            sources: [side.register(start + 1), side.register(start + 2), side.register(start + 3)],
        })
    }

    #[inline(never)]
    const fn pair(self, layout: &Layout) -> Result<(), Fault> {
        let split = layout.shape.split;
        if let Some(pair) = layout.opcode.vopd()
            && let Some(x) = self.side(0, split as usize)
            && let Some(y) = self.side(split as usize, self.operands.len())
            && let Err(error) = pair.check_banks(&x, &y)
        {
            let index = split.wrapping_add(error.slot() as u8);
            let is_written =
                (index as usize) < self.operands.len() && !matches!(error.slot(), VopdSlot::Dst);
            return Err((
                Cause::Banks(error.kind(), error.slot()),
                if is_written { index } else { split },
            ));
        }
        Ok(())
    }

    /// One bit says for all of these operands whether they are AGPRs.
    #[inline(always)]
    const fn same_file(self, mut together: u8) -> Result<(), Fault> {
        let (mut files, mut rest) = (0, self.operands);
        while let [arg, later @ ..] = rest {
            files |= if together % 2 == 1 { arg.sorts & (VGPR | AGPR) } else { 0 };
            if files == VGPR | AGPR {
                return Err((
                    Cause::MixedFiles,
                    self.operands.len().wrapping_sub(rest.len()) as u8,
                ));
            }
            (together, rest) = (together >> 1, later);
        }
        Ok(())
    }

    /// A wide MFMA reads its accumulator while it writes its result.
    #[inline(always)]
    const fn accumulator(self) -> Result<(), Fault> {
        match (self.register(0), self.register(3)) {
            (Some(result), Some(sum)) if !result.is(sum) && result.overlaps(sum) => {
                Err((Cause::Overlap, 3))
            }
            _ => Ok(()),
        }
    }

    /// `op_sel` says again what `.l` and `.h` do: an entry for each source, and then the result's.
    #[inline(never)]
    const fn halves(self, mut slots: Slots) -> Result<(), Fault> {
        let Some((selected @ 1.., place)) = self.find(Id::OP_SEL) else { return Ok(()) };
        let (mut index, mut entry, mut result, mut agrees) = (0usize, 0u32, None, true);
        while let Some(slot) = slots.next() {
            let half =
                if let Some(register) = self.register(index) { register.half() } else { None };
            match slot.wanted.name {
                VDST => result = half,
                SRC0 | SRC1 | SRC2 => {
                    agrees &= is_selected(half, selected, entry);
                    entry = entry.wrapping_add(1);
                }
                _ => {}
            }
            index = index.wrapping_add(1);
        }
        if agrees && is_selected(result, selected, entry) {
            Ok(())
        } else {
            Err((Cause::Halves, place))
        }
    }

    /// From gfx12 packed singles read only the first SGPR of a pair.
    #[inline(never)]
    const fn packed_scalars(self) -> Result<(), Fault> {
        let high = self.value(Id::OP_SEL) | or(self.find(Id::OP_SEL_HI), (7, 0)).0;
        let mut index = 1;
        while index <= 3 {
            if matches!(self.register(index), Some(source) if source.is_scalar())
                && high >> (index - 1) & 1 != 0
            {
                return Err((Cause::PackedScalar, index as u8));
            }
            index += 1;
        }
        Ok(())
    }

    /// With `compr`, the four sources are the halves of two registers. Those go in the first two
    /// bytes of the second word, and each is enabled by two bits of the first.
    #[inline(never)]
    const fn compress(self, words: &mut Words) -> Result<(), Fault> {
        let mut index = 2;
        while index <= 4 && self.value(Id::COMPR) != 0 {
            if let Some(second) = self.register(index)
                && !matches!(self.register(index - 1), Some(first) if first.is(second))
            {
                return Err((Cause::Compressed, index as u8));
            }
            index += 2;
        }
        if index > 4 {
            words[0] = words[0] & !0xf | ((words[0] & 0b0101) * 3);
            words[1] = words[1] & 0xff | words[1] >> 8 & 0xff00;
        }
        Ok(())
    }

    /// The modifiers decide how wide an image's data and address are.
    #[inline(never)]
    const fn image(self, layout: &Layout, on: &Subtarget) -> Result<(), Fault> {
        let Some(image) = layout.opcode.image() else { return Ok(()) };
        let (operation, is_gather) = (image.operation(), layout.shape.rules & rule::GATHER != 0);
        let (dmask, place) = or(self.find(Id::DMASK), (0, 0));
        if is_gather && dmask.count_ones() != 1 {
            return Err((Cause::GatherMask, place));
        } else if operation.is_atomic() && !matches!(dmask, 1 | 3 | 15) {
            return Err((Cause::AtomicMask, place));
        } else if matches!(self.operands, [Arg { what: What::Off, .. }, ..])
            && !matches!(dmask, 1 | 3 | 15)
        {
            return Err((Cause::UnreturnedMask, place));
        }
        if let Some(data) = self.register(0) {
            let channels =
                if is_gather { 4 } else { (dmask | (dmask == 0) as i64).count_ones() as u8 };
            let is_packed = self.value(Id::D16) != 0 && !on.has(Feature::UNPACKED_D16_VMEM);
            let dwords = if is_packed { channels.div_ceil(2) } else { channels };
            let dwords = dwords.wrapping_add(self.value(Id::TFE) as u8);
            if data.dwords() != dwords {
                return Err((Cause::ImageData(dwords), 0));
            }
        }
        let Some(dim) = ImageDim::from_bits(self.value(Id::DIM) as u8) else { return Ok(()) };
        let width =
            if self.value(Id::A16) == 0 { AddressWidth::Bits32 } else { AddressWidth::Bits16 };
        let wanted = operation.address_dwords(dim, width, on);
        let (mut parts, mut dwords) = (0u8, 0u8);
        while let Some(part) = self.register(parts as usize + 1)
            && !part.is_scalar()
        {
            (parts, dwords) = (parts.wrapping_add(1), dwords.wrapping_add(part.dwords()));
        }
        // One run may be longer than it need be, as it had to be when there were fewer lengths.
        let fits = match (parts, dwords) {
            (1, 8) => matches!(wanted, 5..=8),
            (1, 16) => wanted > 12,
            _ => dwords == wanted || parts == wanted && parts > 1,
        };
        if fits || !on.generation().at_least(Generation::Gfx10) {
            Ok(())
        } else {
            Err((Cause::ImageAddress(wanted), 1))
        }
    }
}

const fn is_selected(half: Option<Half>, selected: i64, entry: u32) -> bool {
    match half {
        Some(half) => matches!(half, Half::High) == (selected.wrapping_shr(entry) & 1 != 0),
        None => true,
    }
}
