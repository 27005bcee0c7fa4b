//! The labelled program.

mod edit;
mod far;
mod item;
mod layout;
mod loose;
mod section;
pub(super) mod sums;
mod symbol;

use alloc::vec::Vec;
use core::num::NonZeroU32;

pub use edit::{Edits, Moves};
pub(super) use far::address_of;
pub(super) use item::RELOCATIONS;
pub use item::{BytesId, Item, ItemId, Label, Value, ValueKind};
pub(super) use layout::{FAULTY_OFFSET, Offsets, branch_offset};
pub(super) use section::Section;
pub use section::{Contents, SectionFlags, SectionId, SectionKind};
pub use symbol::{Binding, Definition, Symbol, SymbolKind, SymbolSize, Visibility};

use super::metadata::{self, MetadataError};
use crate::Subtarget;
use crate::abi::CodeObjectVersion;

/// Sections of instructions, labels and data, with symbols and metadata: a code object in which
/// nothing has an address yet.
///
/// It holds just what it is given, as a source file does. [`Builder`](super::Builder) fills one
/// with all that a kernel needs. Nothing is checked until it is [written](Self::write).
///
/// ```
/// use amdgpu_target::assemble::{ProgramErrorKind, Item, Linking, Program, SectionKind};
/// use amdgpu_target::isa::Encoder;
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx942 = Subtarget::new(Gpu::GFX942.into()).unwrap();
/// let encoder = Encoder::new(&gfx942).unwrap();
/// let mut program = Program::new(&gfx942);
/// let (text, done) = (program.section(".text", SectionKind::CODE), program.label());
///
/// program.push(text, Item::Branch(encoder.parse("s_cbranch_execz 0")?, done), 1);
/// program.push(text, encoder.parse("v_mov_b32 v0, 1")?.into(), 2);
/// let errors = program.write(Linking::Linked).unwrap_err();
/// assert_eq!((errors[0].kind(), errors[0].origin()), (&ProgramErrorKind::UnplacedLabel, Some(1)));
///
/// program.push(text, Item::Label(done), 3);
/// program.push(text, encoder.parse("s_endpgm")?.into(), 4);
/// let written = program.write(Linking::Linked)?;
/// assert_eq!(written.functions().next().unwrap().code[..4], [0x01, 0x00, 0x88, 0xbf]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Program {
    subtarget: Subtarget,
    version: CodeObjectVersion,
    pub(super) sections: Vec<Section>,
    symbols: Vec<Symbol>,
    labels: u32,
    /// What each [`BytesId`] is a part of.
    bytes: Vec<u8>,
    pins: Vec<(Label, Label, i64)>,
    notes: Option<SectionId>,
    /// Whether an item was pushed to a section that it lacks.
    has_lost_items: bool,
}

impl Program {
    /// An empty program for `subtarget`, to be written as [`CodeObjectVersion::DEFAULT`].
    pub const fn new(subtarget: &Subtarget) -> Program {
        Program {
            subtarget: *subtarget,
            version: CodeObjectVersion::DEFAULT,
            sections: Vec::new(),
            symbols: Vec::new(),
            labels: 0,
            bytes: Vec::new(),
            pins: Vec::new(),
            notes: None,
            has_lost_items: false,
        }
    }

    /// What it is for.
    pub const fn subtarget(&self) -> &Subtarget {
        &self.subtarget
    }

    /// The version that it is written as.
    pub const fn version(&self) -> CodeObjectVersion {
        self.version
    }

    /// Chooses version 4, 5 or 6. Metadata is not changed to match.
    pub const fn set_version(&mut self, version: CodeObjectVersion) {
        self.version = version;
    }

    /// Adds a section, even if one has this name already.
    ///
    /// Linking joins those of one name, and puts `.text.NAME` in `.text`, and the like.
    pub fn section(&mut self, name: &str, kind: SectionKind) -> SectionId {
        let id = SectionId(self.sections.len() as u32);
        self.sections.push(Section {
            name: name.into(),
            kind,
            items: Vec::new(),
            origins: Vec::new(),
        });
        id
    }

    /// Its sections in the order in which they were added, with their names and kinds.
    pub fn sections(&self) -> impl ExactSizeIterator<Item = (SectionId, &str, SectionKind)> {
        self.numbered().map(|(id, section)| (id, &*section.name, section.kind))
    }

    pub(super) fn numbered(&self) -> impl ExactSizeIterator<Item = (SectionId, &Section)> {
        self.sections.iter().enumerate().map(|(index, section)| (SectionId(index as u32), section))
    }

    /// Makes a label, for an [`Item::Label`] to place.
    #[inline]
    pub const fn label(&mut self) -> Label {
        let label = NonZeroU32::MIN.saturating_add(self.labels);
        self.labels = label.get();
        Label(label)
    }

    /// Adds an item at the end of `section`. `origin` is any number that tells the caller where it
    /// came from, such as a line's. Errors give it back.
    #[inline]
    pub fn push(&mut self, section: SectionId, item: Item, origin: u32) -> ItemId {
        let id = ItemId::new(section, self.items(section).len());
        match self.sections.get_mut(section.index()) {
            Some(section) => section.push(item, origin),
            None => self.has_lost_items = true,
        }
        id
    }

    /// Adds an [`Item::Bytes`].
    #[inline]
    pub fn push_bytes(&mut self, section: SectionId, bytes: &[u8], origin: u32) -> ItemId {
        let item = Item::Bytes(BytesId { start: self.bytes.len(), length: bytes.len() });
        self.bytes.extend_from_slice(bytes);
        self.push(section, item, origin)
    }

    /// Puts `item` in the place of another, whose origin it keeps. Gives the old one, or `None` if
    /// there is no such place.
    pub fn replace(&mut self, id: ItemId, item: Item) -> Option<Item> {
        let old = self.sections.get_mut(id.section().index())?.items.get_mut(id.index())?;
        Some(core::mem::replace(old, item))
    }

    /// The items of `section`.
    #[inline]
    pub fn items(&self, section: SectionId) -> &[Item] {
        self.sections.get(section.index()).map_or(&[], |section| &section.items)
    }

    /// The origin that an item was pushed with.
    pub fn origin(&self, id: ItemId) -> Option<u32> {
        self.sections.get(id.section().index())?.origins.get(id.index()).copied()
    }

    /// The last item with this origin, in a section whose origins rise.
    pub(super) fn last_with_origin(&self, section: SectionId, origin: u32) -> Option<ItemId> {
        let origins = &self.sections.get(section.index())?.origins;
        let index = origins.partition_point(|&it| it <= origin).checked_sub(1)?;
        (origins[index] == origin).then_some(ItemId::new(section, index))
    }

    /// What an [`Item::Bytes`] of this program holds.
    pub fn bytes(&self, bytes: BytesId) -> Option<&[u8]> {
        self.bytes.get(bytes.start..)?.get(..bytes.length)
    }

    /// Adds a symbol.
    pub fn symbol(&mut self, symbol: Symbol) {
        self.symbols.push(symbol);
    }

    /// Its symbols, in the order in which they were added.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// Says that some number in the program counts on `to` lying `distance` bytes after `from`.
    /// If it comes to lie elsewhere, the program is refused.
    pub fn pin(&mut self, from: Label, to: Label, distance: i64) {
        self.pins.push((from, to, distance));
    }

    pub(super) fn pins(&self) -> &[(Label, Label, i64)] {
        &self.pins
    }

    /// Adds a note of metadata, from the YAML of an `.amdgpu_metadata` block.
    ///
    /// # Errors
    ///
    /// It is not YAML, or lacks a key that `AMDGPUUsage` requires, or has a value of the wrong type.
    pub fn add_metadata_yaml(&mut self, text: &str) -> Result<(), MetadataError> {
        self.add_metadata(&metadata::from_yaml(text)?.to_message_pack());
        Ok(())
    }

    /// Adds a note of metadata that is MessagePack already. It is not checked.
    pub fn add_metadata(&mut self, message_pack: &[u8]) {
        let notes = match self.notes {
            Some(notes) => notes,
            None => self.section(".note", SectionKind::NOTE),
        };
        self.notes = Some(notes);
        self.push_bytes(notes, &metadata::note_header(message_pack.len()), 0);
        self.push_bytes(notes, message_pack, 0);
        self.push(notes, Item::align(4), 0);
    }

    /// The section that holds the notes of metadata, and nothing else.
    pub(super) const fn metadata_section(&self) -> Option<SectionId> {
        self.notes
    }

    /// The MessagePack of each of those notes.
    pub(super) fn metadata(&self) -> impl Iterator<Item = &[u8]> {
        let notes = self.notes.map_or(&[][..], |it| self.items(it)).chunks(3);
        notes.filter_map(|note| match *note {
            [_, Item::Bytes(contents), _] => self.bytes(contents),
            _ => None,
        })
    }

    /// Puts `notes` in the place of all its metadata.
    pub(super) fn set_metadata(&mut self, notes: &[Vec<u8>]) {
        if let Some(id) = self.notes {
            self.sections[id.index()].items.clear();
            self.sections[id.index()].origins.clear();
        }
        notes.iter().for_each(|note| self.add_metadata(note));
    }
}
