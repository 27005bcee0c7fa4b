//! Mends a program by editing its items.

use alloc::vec::Vec;

use super::plan::{Medium, Plan, Rewrite};
use super::{Mended, Reason, Version, rounds};
use crate::Subtarget;
use crate::analysis::mend::Room;
use crate::assemble::error::Errors;
use crate::assemble::program::{Edits, Item, ItemId, Program};
use crate::assemble::write::Linking;
use crate::isa::{Disassembler, OwnedInstruction};

impl Program {
    /// Puts in the fewest and loosest waits and guards that leave no error, and checks the result.
    ///
    /// A wait that is there already may be tightened, but is never loosened or removed. Those that
    /// order memory, as for a barrier or a fence, are still the author's to write. Items move, so an
    /// [`ItemId`] from before is void. A second call changes nothing.
    ///
    /// ```
    /// use amdgpu_target::assemble::{Program, SectionKind};
    /// use amdgpu_target::isa::Encoder;
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let gfx1030 = Subtarget::new(Gpu::GFX1030.into()).unwrap();
    /// let (encoder, mut program) = (Encoder::new(&gfx1030).unwrap(), Program::new(&gfx1030));
    /// let text = program.section(".text", SectionKind::CODE);
    /// let lines = ["ds_read_b32 v1, v0", "ds_read_b32 v2, v0", "v_mov_b32 v3, v1", "s_endpgm"];
    /// for (number, line) in (1..).zip(lines) {
    ///     program.push(text, encoder.parse(line)?.into(), number);
    /// }
    ///
    /// let mended = program.mend()?;
    /// assert!(mended.answer().is_yes());
    /// let [change] = &mended.changes[..] else { panic!() };
    /// assert_eq!(change.origin, 3);
    /// assert_eq!(change.finding.fix.as_ref().unwrap().to_string(), "s_waitcnt lgkmcnt(1)");
    /// assert_eq!(program.mend()?.changes, []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It cannot be linked, as it is or with the cures: a branch no longer reaches, or a
    /// [pinned](Self::pin) distance would change. It then stays as it was.
    pub fn mend(&mut self) -> Result<Mended, Errors> {
        let mut items = Items { original: self, latest: None };
        let mended = rounds::mend(self, self.write(Linking::Linked)?, &mut items)?;
        if let Some(latest) = items.latest.filter(|_| !mended.changes.is_empty()) {
            *self = latest;
        }
        Ok(mended)
    }
}

struct Items<'a> {
    original: &'a Program,
    latest: Option<Program>,
}

/// The instructions of some cures.
fn decoded(code: &[u8], subtarget: &Subtarget) -> Vec<OwnedInstruction> {
    let disassembler = Disassembler::new(subtarget);
    let all = disassembler.iter().flat_map(|it| it.instructions(code, 0));
    all.filter_map(|it| Some(it.ok()?.instruction()?.into())).collect()
}

impl Medium for Items<'_> {
    type Site = ItemId;
    type Error = Errors;

    const HAS_ITEMS: bool = true;

    fn sites_before(&self, item: ItemId) -> impl Iterator<Item = (ItemId, Room)> {
        [(item, Room::Free)].into_iter()
    }

    fn lacks_site(&self, _: ItemId) -> Reason {
        Reason::InsideData
    }

    fn site_of(&self, item: ItemId) -> Option<(ItemId, usize)> {
        let own = self.original.items(item.section()).get(item.index())?;
        matches!(own, Item::Instruction(_)).then_some((item, 1))
    }

    fn build(&mut self, plan: &Plan<ItemId>) -> Result<Version, Errors> {
        let mut edits = Edits::new();
        for &(item, rewrite) in plan.rewrites.values() {
            let old = self.original.items(item.section())[item.index()].instruction();
            let subtarget =
                old.and_then(|it| self.original.subtarget().with_wave_size(it.wave_size()));
            if let (Rewrite::Word(word), Some(subtarget)) = (rewrite, subtarget) {
                decoded(&word.to_le_bytes(), &subtarget)
                    .into_iter()
                    .for_each(|it| edits.replace(item, it));
            }
        }
        for &((item, replaces), ref planned) in &plan.cures {
            for instruction in
                decoded(planned.fix().map_or(&[], |it| it.code()), &planned.subtarget)
            {
                if replaces {
                    edits.replace(item, instruction)
                } else {
                    edits.insert(item, instruction)
                }
            }
        }
        let program = self.latest.insert(self.original.clone());
        let moves = program.apply(edits)?;
        // Items are asked about in order, so one step through the old ones keeps up.
        let mut old = None;
        let is_added = |new: ItemId| {
            let first = ItemId::new(new.section(), 0);
            let old = old
                .insert(old.filter(|it: &ItemId| it.section() == new.section()).unwrap_or(first));
            loop {
                match moves.after(*old) {
                    Some(moved) if moved < new => {
                        *old = ItemId::new(new.section(), old.index() + 1)
                    }
                    moved => return moved != Some(new),
                }
            }
        };
        Ok(Version::new(program, program.write(Linking::Linked)?, is_added))
    }
}
