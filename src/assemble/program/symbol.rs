//! The names that a code object gives to its parts.

use alloc::string::String;

use super::item::Label;

/// An entry of the symbol table.
///
/// Using a label means using the symbol that is defined at just that label, if there is one. That
/// matters where it is not [local](Binding::Local): a relocation then names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Its name.
    pub name: String,
    /// What it stands for.
    pub definition: Definition,
    /// Whether other files can use it.
    pub binding: Binding,
    /// Whether a linked file exports it.
    pub visibility: Visibility,
    /// Its type.
    pub kind: SymbolKind,
    /// How far it extends.
    pub size: SymbolSize,
}

impl Symbol {
    /// The label that stands for it.
    pub(in crate::assemble) const fn label(&self) -> Option<Label> {
        match self.definition {
            Definition::At(label, 0)
            | Definition::Undefined(label)
            | Definition::Lds { label, .. } => Some(label),
            Definition::At(..) | Definition::Absolute(_) => None,
        }
    }

    /// Whether only its own file can use it. One that is not defined there never is.
    pub(in crate::assemble) const fn is_local(&self) -> bool {
        matches!(self.binding, Binding::Local)
            && matches!(self.definition, Definition::At(..) | Definition::Absolute(_))
    }
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Definition {
    /// The place so many bytes after a label.
    At(Label, i64),
    /// A number.
    Absolute(i64),
    /// Something in another file. The label stands for it, and is never placed.
    Undefined(Label),
    /// Room in the LDS that a linker is to find: `.amdgpu_lds`.
    Lds {
        /// What stands for it. It is never placed.
        label: Label,
        /// Its alignment in bytes.
        align: u32,
    },
}

/// Whether other files can use a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Binding {
    /// They cannot.
    Local,
    /// They can: `.globl`.
    Global,
    /// They can, and may define it too: `.weak`.
    Weak,
}

/// Whether a linked file exports a symbol that is not local.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Visibility {
    /// It does.
    Default,
    /// It does not: `.internal`.
    Internal,
    /// It does not: `.hidden`.
    Hidden,
    /// It does, and no other file's can take its place: `.protected`.
    Protected,
}

/// The type of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SymbolKind {
    /// Not said.
    NoType,
    /// Code: `@function`.
    Function,
    /// Data: `@object`.
    Object,
}

/// How far a symbol extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SymbolSize {
    /// So many bytes, or 0 if that is not said.
    Bytes(u64),
    /// Up to a label in the same section.
    To(Label),
}
