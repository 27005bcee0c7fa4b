//! Reaching what is further away than a branch goes.
//!
//! A branch that does not reach becomes a short one to a jump through registers:
//!
//! ```text
//!         s_cbranch_vccz jump      these two are left out for `s_branch`
//!         s_branch next
//! jump:   s_cselect_b32 s2, 1, 0   the additions overwrite SCC, which the target may read
//!         s_getpc_b64 s[0:1]
//! here:   s_add_u32 s0, s0, (target - here) & 0xffffffff
//!         s_addc_u32 s1, s1, (target - here) >> 32
//!         s_cmp_lg_u32 s2, 0
//!         s_setpc_b64 s[0:1]
//! next:
//! ```
//!
//! This serves calls, and conditions that have no opposite, like any other branch.

use alloc::vec;
use alloc::vec::Vec;

use super::{Edits, Item, ItemId, Label, Offsets, Program, SectionId, Value, ValueKind};
use crate::Generation;
use crate::assemble::error::{ProgramErrorKind, ProgramErrors};
use crate::isa::{Arg, EncodeError, Encoder, OwnedInstruction};

/// The bytes that a branch reaches either way, at the least.
const REACH: u64 = 4 * i16::MAX as u64;

/// The instructions that put the address of `target` in the SGPRs `first` and the next. They
/// overwrite SCC, and place `here`.
pub(in crate::assemble) fn address_of(
    encoder: &Encoder,
    first: u16,
    target: Label,
    here: Label,
) -> Result<Vec<Item>, EncodeError> {
    let (low, high) = (Arg::s(first), Arg::s(first.saturating_add(1)));
    let add = |mnemonic, half, kind| {
        let instruction = encoder.form(mnemonic)?.encode(&[half, half, Arg::LATER])?;
        Ok(Item::literal(instruction, Value { label: target, base: Some(here), addend: 0, kind }))
    };
    let counter = encoder.form("s_getpc_b64")?.encode(&[Arg::ss(first, 2)])?;
    let mut items = vec![counter.into(), Item::Label(here)];
    // gfx12.0 gives 48 bits of the address and zeros, where a pointer has copies of the top bit.
    let subtarget = encoder.subtarget();
    if subtarget.generation().at_least(Generation::Gfx12) && !subtarget.is_gfx12_5() {
        items.push(encoder.form("s_sext_i32_i16")?.encode(&[high, high])?.into());
    }
    items.push(add("s_add_u32", low, ValueKind::Low)?);
    items.push(add("s_addc_u32", high, ValueKind::High)?);
    Ok(items)
}

impl Program {
    /// Turns each branch that does not reach a label of its own section into a jump that does, and
    /// says how many there were. Items move, so an [`ItemId`] from before is void.
    ///
    /// The jumps keep SCC, and overwrite three SGPRs from `first_sgpr`, which must be even. Those
    /// must hold nothing that is needed, and a kernel's descriptor must count them.
    ///
    /// # Errors
    ///
    /// A jump is needed, and `encoder` refuses those SGPRs or it cannot be [put in](Self::apply).
    pub fn widen_branches(
        &mut self,
        encoder: &Encoder,
        first_sgpr: u16,
    ) -> Result<usize, ProgramErrors> {
        self.widen_with_room(encoder, first_sgpr, 0)
    }

    /// The same for each branch that would not reach if the code grew by `eighths` of its reach, up to 7.
    pub(in crate::assemble) fn widen_with_room(
        &mut self,
        encoder: &Encoder,
        first_sgpr: u16,
        eighths: u8,
    ) -> Result<usize, ProgramErrors> {
        self.widen_through(encoder, &mut |_, _, _| Some(first_sgpr), eighths)
    }

    /// The same, where `choose` gives the first SGPR for a branch by its section and origin. One that it
    /// has none for stays.
    pub(in crate::assemble) fn widen_through(
        &mut self,
        encoder: &Encoder,
        choose: &mut dyn FnMut(SectionId, u32, &OwnedInstruction) -> Option<u16>,
        eighths: u8,
    ) -> Result<usize, ProgramErrors> {
        // Each jump may push other branches out of reach. Taking ever more of those that are
        // nearly so ends this within a dozen rounds.
        let room = REACH / 8 * u64::from(eighths);
        let (mut widened, mut margin) = (0, room);
        loop {
            let offsets = self.offsets();
            let mut far = |reach| {
                let all =
                    self.numbered().flat_map(|(section, _)| self.beyond(&offsets, section, reach));
                Vec::from_iter(all.filter_map(|(id, branch, target)| {
                    Some((id, branch, target, choose(id.section(), self.origin(id)?, &branch)?))
                }))
            };
            if far(REACH - room).is_empty() {
                return Ok(widened);
            }
            let mut edits = Edits::new();
            for (id, branch, target, first_sgpr) in far(REACH - margin) {
                let jump = self
                    .jump(branch, target, encoder, first_sgpr)
                    .map_err(ProgramErrorKind::Encode)?;
                jump.into_iter().for_each(|item| edits.insert(id, item));
                edits.remove(id);
                widened += 1;
            }
            self.apply(edits)?;
            margin = (2 * margin + 64).min(REACH - 64);
        }
    }

    /// The branches of `section` that go over `reach` bytes ahead, or a word more back.
    fn beyond<'a>(
        &'a self,
        offsets: &'a Offsets,
        section: SectionId,
        reach: u64,
    ) -> impl Iterator<Item = (ItemId, OwnedInstruction, Label)> + 'a {
        let items = self.items(section).iter().zip(offsets.starts(section)).enumerate();
        items.filter_map(move |(index, (item, &start))| {
            let &Item::Branch(branch, label) = item else { return None };
            let (own, target) = offsets.of(label)?;
            let reached = start.saturating_sub(reach)..=start.saturating_add(4 + reach);
            (own == section && !reached.contains(&target)).then_some((
                ItemId::new(section, index),
                branch,
                label,
            ))
        })
    }

    fn jump(
        &mut self,
        branch: OwnedInstruction,
        target: Label,
        encoder: &Encoder,
        first_sgpr: u16,
    ) -> Result<Vec<Item>, EncodeError> {
        let encode = |mnemonic, args: &[Arg]| encoder.form(mnemonic)?.encode(args);
        let (saved, zero) = (Arg::s(first_sgpr.saturating_add(2)), Arg::integer(0));
        let always = encode("s_branch", &[zero])?;
        let (jump, here, next) = (self.label(), self.label(), self.label());

        let mut items = Vec::new();
        if branch.with_branch_offset(0).is_none_or(|it| it.bytes() != always.bytes()) {
            items.extend([
                Item::Branch(branch, jump),
                Item::Branch(always, next),
                Item::Label(jump),
            ]);
        }
        items.push(encode("s_cselect_b32", &[saved, Arg::integer(1), zero])?.into());
        items.extend(address_of(encoder, first_sgpr, target, here)?);
        items.push(encode("s_cmp_lg_u32", &[saved, zero])?.into());
        items.push(encode("s_setpc_b64", &[Arg::ss(first_sgpr, 2)])?.into());
        items.push(Item::Label(next));
        Ok(items)
    }
}
