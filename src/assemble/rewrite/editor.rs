//! Inserts, replaces and removes the instructions of a code object.

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::error::{EditError, FixError};
use super::finish::{Added, Original};
use super::fix::Fixed;
use super::free::FreeRegisters;
use super::growth::Growth;
use super::routines::Routines;
use crate::assemble::program::address_of;
use crate::assemble::program::sums::scalars;
use crate::assemble::{
    Binding, Definition, Disassembly, DisassemblyError, Edits, Item, ItemId, Label, Linking,
    Program, SectionKind, Symbol, SymbolKind, SymbolSize, Visibility,
};
use crate::isa::{Disassembler, EncodeError, Encoder};

/// Changes the instructions of a linked code object, for a profiler or a patcher.
///
/// An instruction is named by its address in that code object, and every answer is about the code as it
/// was, whatever has been changed so far. New code needs no wait for a register and no `s_nop`.
///
/// ```
/// use amdgpu_target::assemble::Editor;
/// use amdgpu_target::object::CodeObject;
///
/// # let bytes = &std::fs::read("tests/object/files/matmul-16.hsaco")?;
/// let entry = CodeObject::parse(bytes)?.kernels().next().unwrap()?.entry_address();
/// let mut editor = Editor::new(bytes)?;
/// let encoder = editor.encoder_at(entry)?;
/// let spare = editor.free_at(entry)?.take_vgprs(1).unwrap();
/// editor.insert(entry, [encoder.parse(&format!("v_mov_b32 v{spare}, 0"))?])?;
/// assert!(editor.remove(entry + 1).is_err());
///
/// let edited = editor.finish()?;
/// assert!(edited.fixed.answer().is_yes() && edited.growth.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Editor<'a> {
    bytes: &'a [u8],
    program: Program,
    dropped: Vec<String>,
    routines: Routines<'a>,
    changes: HashMap<ItemId, Change>,
    added: Added,
}

/// What happens at one item, in this order.
#[derive(Debug, Default)]
struct Change {
    /// What comes after the instruction in front of it.
    after: Vec<Item>,
    before: Vec<Item>,
    instead: Option<Vec<Item>>,
}

/// What [`Editor::finish`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edited {
    /// The new code object, with the waits and guards that were put in.
    pub fixed: Fixed,
    /// The kernels that now allocate more registers.
    pub growth: Vec<Growth>,
}

impl<'a> Editor<'a> {
    /// Takes a code object apart.
    ///
    /// # Errors
    ///
    /// It cannot be read, is relocatable, or has an [obstacle](crate::assemble::Obstacle).
    pub fn new(code_object: &'a [u8]) -> Result<Editor<'a>, DisassemblyError> {
        let Disassembly { program, routines, dropped, linking, .. } =
            Disassembly::new(code_object)?.movable()?;
        if linking != Linking::Linked {
            return Err(DisassemblyError::Unsupported("no addresses, as it is not linked,".into()));
        }
        let routines = Routines::new(code_object, routines);
        let (changes, added) = (HashMap::new(), Added::nothing(&routines));
        Ok(Editor { bytes: code_object, program, dropped, routines, changes, added })
    }

    /// The routine and the item of the instruction at `address`.
    fn find(&self, address: u64) -> Result<(usize, ItemId), EditError> {
        let found = self.program.sections().find_map(|(section, ..)| {
            let number = self.routines.find(section, address)?;
            let id = self.program.last_with_origin(section, address.try_into().ok()?)?;
            self.program.items(section)[id.index()].instruction().map(|_| (number, id))
        });
        found.ok_or(EditError::NoInstruction(address))
    }

    /// The encoder for the function that has the instruction at `address`, with its wave size.
    ///
    /// # Errors
    ///
    /// No instruction starts there, as for every method that takes an address.
    pub fn encoder_at(&self, address: u64) -> Result<Encoder, EditError> {
        Encoder::new(&self.routines.all[self.find(address)?.0].subtarget)
            .ok_or(EditError::NoInstruction(address))
    }

    /// The registers that are free just before the instruction at `address`.
    ///
    /// Where that cannot be told, fewer are given. In a kernel with calls, and in a function, a VGPR is
    /// free only if no code names it. Where registers are chosen at run time, none of their kind is.
    ///
    /// # Errors
    ///
    /// Its function is past a limit of the analysis.
    pub fn free_at(&self, address: u64) -> Result<FreeRegisters, EditError> {
        self.routines.free_at(self.find(address)?.0, address)
    }

    /// The registers that can keep a value all through that function, and across its calls.
    ///
    /// # Errors
    ///
    /// No instruction starts there.
    pub fn free_throughout(&self, address: u64) -> Result<FreeRegisters, EditError> {
        Ok(self.routines.free_throughout(self.find(address)?.0))
    }

    /// Puts `items` before the instruction at `address`, after any that were put there already. They
    /// run whenever it does, also when a branch leads to it.
    ///
    /// # Errors
    ///
    /// A GPU may [skip](EditError::Prologue) that instruction.
    pub fn insert(
        &mut self,
        address: u64,
        items: impl IntoIterator<Item: Into<Item>>,
    ) -> Result<(), EditError> {
        let items = Vec::from_iter(items.into_iter().map(Into::into));
        self.change(address, 0, &items).map(|change| change.before.extend(items))
    }

    /// Puts `items` after it. They run when control goes on from it, and a branch to the next
    /// instruction passes over them.
    ///
    /// # Errors
    ///
    /// As for [`insert`](Self::insert).
    pub fn insert_after(
        &mut self,
        address: u64,
        items: impl IntoIterator<Item: Into<Item>>,
    ) -> Result<(), EditError> {
        let items = Vec::from_iter(items.into_iter().map(Into::into));
        self.change(address, 1, &items).map(|change| change.after.extend(items))
    }

    /// Puts `items` in its place, and in that of any that were put there already.
    ///
    /// # Errors
    ///
    /// As for [`insert`](Self::insert).
    pub fn replace(
        &mut self,
        address: u64,
        items: impl IntoIterator<Item: Into<Item>>,
    ) -> Result<(), EditError> {
        let items = Vec::from_iter(items.into_iter().map(Into::into));
        self.change(address, 0, &items).map(|change| change.instead = Some(items))?;
        self.added.revives = true;
        Ok(())
    }

    /// Takes it away. A branch to it then leads to what follows.
    ///
    /// # Errors
    ///
    /// As for [`insert`](Self::insert).
    pub fn remove(&mut self, address: u64) -> Result<(), EditError> {
        self.replace(address, None::<Item>)
    }

    /// Notes the registers of `items`, and gives the change of the item `past` places after the instruction.
    fn change(
        &mut self,
        address: u64,
        past: usize,
        items: &[Item],
    ) -> Result<&mut Change, EditError> {
        let (number, id) = self.find(address)?;
        let (routine, place) =
            (&self.routines.all[number], ItemId::new(id.section(), id.index() + past));
        if address < routine.start {
            return Err(EditError::Prologue(address));
        }
        let disassembler =
            Disassembler::new(&routine.subtarget).ok_or(EditError::NoInstruction(address))?;
        for item in items {
            let bytes = match *item {
                Item::Bytes(bytes) => self.program.bytes(bytes),
                _ => item.instruction().map(|it| it.bytes()),
            };
            for step in disassembler.instructions(bytes.unwrap_or_default(), address).flatten() {
                self.added.usages[number].add(&step);
                let accesses = step.instruction().map(|it| it.accesses());
                let named = accesses
                    .iter()
                    .flat_map(|it| it.iter())
                    .map(|it| scalars(it.register(), &routine.subtarget));
                self.added.scalars = named.fold(self.added.scalars, |all, it| all | it);
                self.added.revives |=
                    step.instruction().is_some_and(|it| it.instruction().flow().target().is_some());
            }
        }
        Ok(self.changes.entry(place).or_default())
    }

    /// A new label, for an [`Item::Label`] to place among inserted items.
    pub const fn label(&mut self) -> Label {
        self.program.label()
    }

    /// A label for the instruction at `address`, which comes after what has been inserted there so far.
    ///
    /// # Errors
    ///
    /// As for [`insert`](Self::insert).
    pub fn label_at(&mut self, address: u64) -> Result<Label, EditError> {
        let label = self.label();
        self.insert(address, [Item::Label(label)]).map(|()| label)
    }

    /// Adds a variable of `bytes` zeros, aligned to 16, which the host can find by `name`.
    pub fn variable(&mut self, name: &str, bytes: u64) -> Label {
        let (section, label) =
            (self.program.section(".variables", SectionKind::ZEROED), self.label());
        for item in
            [Item::align(16), Item::Label(label), Item::Fill { count: bytes, size: 1, pattern: 0 }]
        {
            self.program.push(section, item, 0);
        }
        self.program.symbol(Symbol {
            name: name.into(),
            definition: Definition::At(label, 0),
            binding: Binding::Global,
            visibility: Visibility::Protected,
            kind: SymbolKind::Object,
            size: SymbolSize::Bytes(bytes),
        });
        label
    }

    /// Items that put the address of `label` in the SGPRs `first` and the next. They overwrite SCC.
    ///
    /// # Errors
    ///
    /// `encoder` refuses those SGPRs.
    pub fn address(
        &mut self,
        encoder: &Encoder,
        first: u16,
        label: Label,
    ) -> Result<Vec<Item>, EncodeError> {
        address_of(encoder, first, label, self.label())
    }

    /// Makes the changes, and gives a code object in which the verifier finds no error.
    ///
    /// A branch that no longer reaches becomes a jump through free SGPRs, a descriptor and its metadata
    /// grow to the registers that new code names, and waits and guards are put in as by [`fix`](super::fix).
    ///
    /// # Errors
    ///
    /// One of those cannot be done, an error remains, or the new code has an obstacle.
    pub fn finish(mut self) -> Result<Edited, FixError> {
        let mut edits = self.broken_clauses();
        for (place, Change { after, before, instead }) in self.changes {
            instead.iter().for_each(|_| edits.remove(place));
            after
                .into_iter()
                .chain(before)
                .chain(instead.into_iter().flatten())
                .for_each(|item| edits.insert(place, item));
        }
        self.program.apply(edits)?;
        let original =
            Original { bytes: self.bytes, routines: &self.routines, linking: Linking::Linked };
        let (mut fixed, growth) = original.finish(&self.program, Some(&self.added))?;
        fixed.dropped = self.dropped;
        Ok(Edited { fixed, growth })
    }

    /// `s_clause` counts the instructions after it, and is only a hint. It goes if they change.
    fn broken_clauses(&self) -> Edits {
        let mut edits = Edits::new();
        let clause =
            Encoder::new(self.program.subtarget()).and_then(|it| it.parse("s_clause 0").ok());
        for ((id, section), clause) in self.program.numbered().zip(clause.iter().cycle()) {
            for (index, item) in section.items.iter().enumerate() {
                let Some([length, _, opcode @ ..]) = item.instruction().map(|it| it.bytes()) else {
                    continue;
                };
                if *opcode != clause.bytes()[2..] {
                    continue;
                }
                let after = section.items.iter().enumerate().skip(index + 1);
                let last =
                    after.filter(|it| it.1.instruction().is_some()).nth(usize::from(length % 64));
                let mut inside = index + 1..last.map_or(section.items.len(), |it| it.0 + 1);
                if inside.any(|it| self.changes.contains_key(&ItemId::new(id, it))) {
                    edits.remove(ItemId::new(id, index));
                }
            }
        }
        edits
    }
}
