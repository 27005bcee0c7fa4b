//! What a section is a list of.

use alloc::boxed::Box;
use core::num::NonZeroU32;

use super::section::SectionId;
use crate::abi::KernelDescriptor;
use crate::isa::OwnedInstruction;

/// A place in one [`Program`](super::Program). It can be used before it is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub(super) NonZeroU32);

impl Label {
    /// The least.
    pub(in crate::assemble) const FIRST: Label = Label(NonZeroU32::MIN);

    pub(in crate::assemble) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Where an item is: its section, and its place in that section's [items](super::Program::items).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId {
    section: SectionId,
    index: u32,
}

impl ItemId {
    /// The item at `index` in `section`.
    pub const fn new(section: SectionId, index: usize) -> ItemId {
        ItemId { section, index: if index > u32::MAX as usize { u32::MAX } else { index as u32 } }
    }

    /// Its section.
    pub const fn section(self) -> SectionId {
        self.section
    }

    /// How many items of the section come before it.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

/// One step of a section: an instruction, a label or data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// An instruction as it stands.
    Instruction(OwnedInstruction),
    /// A branch or `s_call_b64`, whose offset is to lead to the label.
    Branch(OwnedInstruction, Label),
    /// An instruction whose literal is to hold the value.
    Literal(Box<(OwnedInstruction, Value)>),
    /// Places a label.
    Label(Label),
    /// Bytes that were given to [`Program::push_bytes`](super::Program::push_bytes).
    Bytes(BytesId),
    /// A number, repeated.
    Fill {
        /// How often.
        count: u64,
        /// Its size, from 1 to 8 bytes.
        size: u8,
        /// The number, of which the low bytes count.
        pattern: u64,
    },
    /// Fills up to a boundary, and aligns the section to that.
    Align {
        /// The boundary, a power of two.
        bytes: u32,
        /// The size and the pattern to fill with. Without them, code gets `s_nop 0` and data zeros.
        fill: Option<(u8, u64)>,
        /// If the gap has more bytes than this, it is left out.
        max: Option<u32>,
    },
    /// An address or a distance as data.
    Value {
        /// 1, 2, 4 or 8 bytes.
        size: u8,
        /// What they hold.
        value: Value,
    },
    /// A descriptor, whose entry offset is to lead to the label.
    Descriptor(Box<KernelDescriptor>, Label),
}

impl Item {
    /// An [`Item::Literal`].
    pub fn literal(instruction: OwnedInstruction, value: Value) -> Item {
        Item::Literal(Box::new((instruction, value)))
    }

    /// An [`Item::Descriptor`].
    pub fn descriptor(descriptor: KernelDescriptor, entry: Label) -> Item {
        Item::Descriptor(Box::new(descriptor), entry)
    }

    /// An [`Item::Align`] with the section's own filling.
    pub const fn align(bytes: u32) -> Item {
        Item::Align { bytes, fill: None, max: None }
    }

    /// The instruction, if it is one.
    pub fn instruction(&self) -> Option<&OwnedInstruction> {
        match self {
            Item::Instruction(instruction) | Item::Branch(instruction, _) => Some(instruction),
            Item::Literal(literal) => Some(&literal.0),
            _ => None,
        }
    }

    /// What its literal or its data is to hold.
    pub(in crate::assemble) fn value(&self) -> Option<&Value> {
        match self {
            Item::Literal(literal) => Some(&literal.1),
            Item::Value { value, .. } => Some(value),
            _ => None,
        }
    }

    pub(super) fn value_mut(&mut self) -> Option<&mut Value> {
        match self {
            Item::Literal(literal) => Some(&mut literal.1),
            Item::Value { value, .. } => Some(value),
            _ => None,
        }
    }
}

impl From<OwnedInstruction> for Item {
    fn from(instruction: OwnedInstruction) -> Item {
        Item::Instruction(instruction)
    }
}

/// Bytes that a program holds, which [`Program::bytes`](super::Program::bytes) gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BytesId {
    pub(super) start: usize,
    pub(super) length: usize,
}

/// A number that depends on where labels come to lie: `label - base + addend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    /// What it leads to.
    pub label: Label,
    /// What it is measured from: a label in the section of `label`, or in that of the value.
    pub base: Option<Label>,
    /// What is added.
    pub addend: i64,
    /// Which part is taken, or which relocation.
    pub kind: ValueKind,
}

/// The part of a [`Value`] that is taken. Only the first three can have a base. The others are the
/// relocations of `AMDGPUUsage`, in which a distance is measured from the field itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueKind {
    /// All of it, which must fit.
    Plain,
    /// The low 32 bits.
    Low,
    /// The high 32 bits.
    High,
    /// The distance: `@rel32`.
    Rel32,
    /// `@rel32@lo`
    Rel32Lo,
    /// `@rel32@hi`
    Rel32Hi,
    /// `@rel64`
    Rel64,
    /// `@abs32@lo`
    Abs32Lo,
    /// `@abs32@hi`
    Abs32Hi,
    /// The address: `@abs64`.
    Abs64,
    /// The distance to a word in which the loader puts the address: `@gotpcrel`.
    GotPcRel,
    /// `@gotpcrel32@lo`
    GotPcRel32Lo,
    /// `@gotpcrel32@hi`
    GotPcRel32Hi,
}

/// Source: AMDGPUUsage, "Relocation Records", with the spellings of `llvm-mc`.
pub(in crate::assemble) const RELOCATIONS: [(&str, ValueKind); 10] = [
    ("@rel32@lo", ValueKind::Rel32Lo),
    ("@rel32@hi", ValueKind::Rel32Hi),
    ("@rel32", ValueKind::Rel32),
    ("@rel64", ValueKind::Rel64),
    ("@abs32@lo", ValueKind::Abs32Lo),
    ("@abs32@hi", ValueKind::Abs32Hi),
    ("@abs64", ValueKind::Abs64),
    ("@gotpcrel", ValueKind::GotPcRel),
    ("@gotpcrel32@lo", ValueKind::GotPcRel32Lo),
    ("@gotpcrel32@hi", ValueKind::GotPcRel32Hi),
];

impl ValueKind {
    /// What follows a name in source, if it is a relocation.
    pub(in crate::assemble) fn suffix(self) -> Option<&'static str> {
        RELOCATIONS.iter().find(|it| it.1 == self).map(|it| it.0)
    }

    /// Whether it is a distance from its own field.
    pub(in crate::assemble) const fn is_relative(self) -> bool {
        use ValueKind::*;
        matches!(self, Rel32 | Rel32Lo | Rel32Hi | Rel64) || self.uses_got()
    }

    pub(in crate::assemble) const fn uses_got(self) -> bool {
        matches!(self, ValueKind::GotPcRel | ValueKind::GotPcRel32Lo | ValueKind::GotPcRel32Hi)
    }
}
