//! Mends a program by editing its items.

use alloc::vec::Vec;
use core::mem::take;

use hashbrown::HashMap;

use super::plan::{Medium, Plan, Planned, Rewrite};
use super::{LeftoverReason, Repairs, Version, rounds};
use crate::WaveSize;
use crate::analysis::mend::Room;
use crate::assemble::error::ProgramErrors;
use crate::assemble::program::{Item, ItemId, Program, Section, Value};
use crate::assemble::write::Linking;
use crate::isa::{Disassembler, OwnedInstruction};

impl Program {
    /// Puts in the fewest and loosest waits and guards that leave no error, and checks the result.
    ///
    /// A wait that is there already may be tightened, but is never loosened or removed. Those that
    /// order memory are the author's to write, but for the LDS's before a barrier. Items move, so an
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
    /// let repairs = program.fix()?;
    /// assert!(repairs.answer().is_yes());
    /// let [change] = &repairs.changes[..] else { panic!() };
    /// assert_eq!(change.origin, Some(3));
    /// assert_eq!(change.finding.fix.as_ref().unwrap().to_string(), "s_waitcnt lgkmcnt(1)");
    /// assert_eq!(program.fix()?.changes, []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It cannot be linked, as it is or with the cures: a branch no longer reaches, or a
    /// [pinned](Self::pin) distance would change. It then stays as it was.
    pub fn fix(&mut self) -> Result<Repairs, ProgramErrors> {
        let sections = take(&mut self.sections);
        let latest = self.clone();
        self.sections = sections;

        let mut items =
            Items { original: self, latest, added: Vec::new(), decoded: HashMap::new() };
        let original = Version::new(self, self.write(Linking::Linked)?, &[]);
        let mended = rounds::mend(self, &original, &mut items)?;
        if !mended.changes.is_empty() {
            *self = items.latest;
        }
        Ok(mended)
    }
}

struct Items<'a> {
    original: &'a Program,
    latest: Program,
    /// For each instruction that `latest` has gained, the original's item after it, and itself. In order.
    added: Vec<(ItemId, ItemId)>,
    decoded: HashMap<([u8; 4], WaveSize), Option<OwnedInstruction>>,
}

impl Items<'_> {
    /// Every cure, and all that is rewritten as a whole, is one word long.
    fn instruction(&mut self, word: [u8; 4], size: WaveSize) -> Option<Item> {
        let decode = || {
            let disassembler = Disassembler::new(&self.original.subtarget().with_wave_size(size)?)?;
            Some(disassembler.decode(&word, 0).ok()?.instruction()?.into())
        };
        self.decoded.entry((word, size)).or_insert_with(decode).map(Item::Instruction)
    }

    /// Puts `item` in the place of the original's item `old`.
    fn replace(&mut self, old: ItemId, item: Option<Item>) {
        let [first, end] =
            [ItemId::new(old.section(), 0), ItemId::new(old.section(), old.index() + 1)]
                .map(|bound| self.added.partition_point(|it| it.0 < bound));
        item.and_then(|it| {
            self.latest.replace(ItemId::new(old.section(), old.index() + end - first), it)
        });
    }

    /// Makes the rewrites, and then puts in the cures that take an instruction's place.
    fn change(&mut self, plan: &Plan<ItemId>) {
        for &(old, rewrite) in plan.rewrites.values() {
            let new = match (rewrite, &self.original.items(old.section())[old.index()]) {
                (Rewrite::Word(word), own) => own
                    .instruction()
                    .and_then(|it| self.instruction(word.to_le_bytes(), it.wave_size())),
                (Rewrite::Shift(bytes), Item::Literal(own)) => {
                    let addend = own.1.addend.wrapping_add(bytes.into());
                    Some(Item::literal(own.0, Value { addend, ..own.1 }))
                }
                _ => None,
            };
            self.replace(old, new);
        }
        for ((old, _), planned) in plan.cures.iter().filter(|it| it.0.1) {
            let new = words(planned)
                .first()
                .and_then(|&it| self.instruction(it, planned.subtarget.wave_size()));
            self.replace(*old, new);
        }
    }
}

fn words(planned: &Planned) -> &[[u8; 4]] {
    planned.fix().map_or(&[], |it| it.code().as_chunks().0)
}

impl Medium for Items<'_> {
    type Site = ItemId;
    type Error = ProgramErrors;

    const HAS_ITEMS: bool = true;

    fn sites_before(&self, item: ItemId) -> impl Iterator<Item = (ItemId, Room)> {
        [(item, Room::Free)].into_iter()
    }

    fn lacks_site(&self, _: ItemId) -> LeftoverReason {
        LeftoverReason::InsideData
    }

    fn site_of(&self, item: ItemId) -> Option<(ItemId, usize)> {
        self.original.items(item.section()).get(item.index())?.instruction().map(|_| (item, 1))
    }

    /// [`Program::apply`] would decode all the code again, to find the ties that are known here.
    fn build(&mut self, plan: &Plan<ItemId>) -> Result<Version, ProgramErrors> {
        self.added.clear();
        self.latest.sections.clear();
        let mut cures = plan.cures.iter().filter(|it| !it.0.1).peekable();
        for (id, old) in self.original.numbered() {
            let room = old.items.len() + old.items.len() / 4;
            let (mut items, mut origins, mut done) =
                (Vec::with_capacity(room), Vec::with_capacity(room), 0);
            while let Some(&((before, _), ref planned)) = cures.next_if(|it| it.0.0.section() == id)
            {
                items.extend_from_slice(&old.items[done..before.index()]);
                origins.extend_from_slice(&old.origins[done..before.index()]);
                done = before.index();
                for &word in words(planned) {
                    let Some(cure) = self.instruction(word, planned.subtarget.wave_size()) else {
                        continue;
                    };
                    self.added.push((before, ItemId::new(id, items.len())));
                    items.push(cure);
                    origins.push(planned.change.origin.unwrap_or_default());
                }
            }
            items.extend_from_slice(&old.items[done..]);
            origins.extend_from_slice(&old.origins[done..]);
            self.latest.sections.push(Section {
                name: old.name.clone(),
                kind: old.kind,
                items,
                origins,
            });
        }
        self.change(plan);
        let added = Vec::from_iter(self.added.iter().map(|it| it.1));
        Ok(Version::new(&self.latest, self.latest.write(Linking::Linked)?, &added))
    }

    fn rewrite(
        &mut self,
        plan: &Plan<ItemId>,
        mut version: Version,
        are_hints: bool,
    ) -> Result<Version, ProgramErrors> {
        self.change(plan);
        if !are_hints {
            version.written = self.latest.write(Linking::Linked)?;
        }
        Ok(version)
    }
}
