//! Inserts, replaces and removes items, many in one pass.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::mem;

use super::loose::Loose;
use super::{Item, ItemId, Program, Section, SectionId};
use crate::assemble::error::{ProgramErrorKind, ProgramErrors};

/// Changes for [`Program::apply`] to make at once. Each names an item as it stood before any of them.
///
/// ```
/// use amdgpu_target::assemble::{Edits, Linking, Program, SectionKind};
/// use amdgpu_target::isa::Encoder;
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx942 = Subtarget::new(Gpu::GFX942.into()).unwrap();
/// let encoder = Encoder::new(&gfx942).unwrap();
/// let mut program = Program::new(&gfx942);
/// let text = program.section(".text", SectionKind::CODE);
/// program.push(text, encoder.parse("s_cbranch_execz 1")?.into(), 1);
/// let skipped = program.push(text, encoder.parse("v_mov_b32 v0, 1")?.into(), 2);
/// program.push(text, encoder.parse("s_endpgm")?.into(), 3);
///
/// let mut edits = Edits::new();
/// edits.insert(skipped, encoder.parse("s_nop 0")?);
/// program.apply(edits)?;
/// // The branch now goes over two words.
/// assert_eq!(program.write(Linking::Linked)?.functions().next().unwrap().code[0], 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Edits(pub(super) Vec<(ItemId, Edit)>);

#[derive(Clone, Debug)]
pub(super) enum Edit {
    Insert(Item),
    /// With nothing, to remove.
    Replace(Option<Item>),
}

impl Edits {
    /// None yet.
    pub const fn new() -> Edits {
        Edits(Vec::new())
    }

    /// Whether there are none.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Puts `item` just before another, whose origin it takes, and after those already put there.
    /// One past a section's last item is its end.
    ///
    /// Labels are items too. So a branch runs what is put before an instruction, and passes over what
    /// is put before that instruction's label.
    pub fn insert(&mut self, before: ItemId, item: impl Into<Item>) {
        self.0.push((before, Edit::Insert(item.into())));
    }

    /// Puts `item` in the place of another, whose origin it keeps. The last such change counts.
    pub fn replace(&mut self, old: ItemId, item: impl Into<Item>) {
        self.0.push((old, Edit::Replace(Some(item.into()))));
    }

    /// Takes an item away.
    pub fn remove(&mut self, old: ItemId) {
        self.0.push((old, Edit::Replace(None)));
    }

    fn sort(&mut self) {
        self.0.sort_by_key(|it| it.0);
    }
}

/// Where [`Program::apply`] has moved the items.
#[derive(Clone, Debug, Default)]
pub struct Moves(BTreeMap<SectionId, Vec<Move>>);

/// The new items for an old one, or for a section's end: first those inserted, and then itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) first: u32,
    pub(super) own: u32,
    is_kept: bool,
}

impl Moves {
    /// Where an item, or what replaced it, is now. `None` if it was removed.
    pub fn after(&self, old: ItemId) -> Option<ItemId> {
        let Some(moves) = self.0.get(&old.section()) else { return Some(old) };
        let found = moves.get(old.index()).filter(|it| it.is_kept)?;
        Some(ItemId::new(old.section(), found.own as usize))
    }

    /// Where an item was. `None` if it was inserted.
    pub fn before(&self, new: ItemId) -> Option<ItemId> {
        let Some(moves) = self.0.get(&new.section()) else { return Some(new) };
        let index = moves.partition_point(|it| it.own as usize <= new.index()).checked_sub(1)?;
        Some(ItemId::new(new.section(), index)).filter(|&old| self.after(old) == Some(new))
    }
}

impl Program {
    /// Makes the changes, in time that grows with the sections that they are in.
    ///
    /// What has a label follows it. Besides, a branch by a plain number of words gets a label, a
    /// distance such as `table@rel32@lo+4` stays one from its `s_getpc_b64`, and nothing comes between
    /// that and the label which distances are measured from. Waits, spacing and register counts are
    /// left as they are.
    ///
    /// # Errors
    ///
    /// An item is not the program's, or a distance would [change](ProgramErrorKind::Moved) that is a plain
    /// number after `s_getpc_b64` or is a branch written as data. The program then stays as it was.
    pub fn apply(&mut self, mut edits: Edits) -> Result<Moves, ProgramErrors> {
        let is_there = |(id, edit): &(ItemId, Edit)| {
            let section = self.sections.get(id.section().index());
            section.is_some_and(|it| {
                id.index() < it.items.len() + usize::from(matches!(edit, Edit::Insert(_)))
            })
        };
        if !edits.0.iter().all(is_there) {
            return Err(ProgramErrorKind::OtherProgram.into());
        }
        // The search moves some insertions on, and those must stay in front of what they then meet.
        edits.sort();
        let loose = Loose::find(self, &mut edits)?;
        edits.sort();

        let (mut moves, mut old) = (Moves::default(), Vec::new());
        for own in edits.0.chunk_by(|a, b| a.0.section() == b.0.section()) {
            let id = own[0].0.section();
            let (section, moved) = self.sections[id.index()].edited(own);
            old.push((id, mem::replace(&mut self.sections[id.index()], section)));
            moves.0.insert(id, moved);
        }
        if let Err(errors) = loose.settle(self, &moves.0) {
            old.into_iter().for_each(|(id, section)| self.sections[id.index()] = section);
            return Err(errors);
        }
        Ok(moves)
    }
}

impl Section {
    /// `edits` are in the order of their places.
    fn edited(&self, edits: &[(ItemId, Edit)]) -> (Section, Vec<Move>) {
        let room = self.items.len() + edits.len();
        let (items, origins) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut new = Section { name: self.name.clone(), kind: self.kind, items, origins };
        let (mut edits, mut moves) =
            (edits.iter().peekable(), Vec::with_capacity(self.items.len() + 1));
        for index in 0..=self.items.len() {
            let origin = self.origins.get(index).or(self.origins.last()).copied().unwrap_or(0);
            let (first, mut item) = (new.items.len() as u32, self.items.get(index));
            while let Some((_, edit)) = edits.next_if(|it| it.0.index() == index) {
                match edit {
                    Edit::Insert(inserted) => new.push(inserted.clone(), origin),
                    Edit::Replace(other) => item = other.as_ref(),
                }
            }
            moves.push(Move { first, own: new.items.len() as u32, is_kept: item.is_some() });
            item.into_iter().for_each(|item| new.push(item.clone(), origin));
        }
        (new, moves)
    }
}
