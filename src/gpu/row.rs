//! The shape of a row in the processor table.

use super::{ArchFeatureKind, Gpu, IsaVersion};

/// What is known of one processor. It is read only while the crate compiles.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(super) aliases: &'static [&'static str],
    pub(super) elf_mach: u8,
    pub(super) isa_version: Option<IsaVersion>,
    pub(super) arch_features: ArchFeatureKind,
    pub(super) is_generic: bool,
    pub(super) generic: Option<Gpu>,
    /// For a processor that LLVM 22 lacks: the one that it is like, and the features that differ.
    pub(crate) like: Option<(Gpu, &'static str)>,
    /// Whether LLVM has dropped it, so that no oracle can check it.
    pub(super) is_retired: bool,
}

pub(super) const fn r600(elf_mach: u8, arch_features: u32) -> Row {
    Row {
        name: "",
        aliases: &[],
        elf_mach,
        isa_version: None,
        arch_features: ArchFeatureKind::from_bits_retain(arch_features),
        is_generic: false,
        generic: None,
        like: None,
        is_retired: false,
    }
}

pub(super) const fn amdgcn(elf_mach: u8, [major, minor, stepping]: [u8; 3], features: u32) -> Row {
    Row { isa_version: Some(IsaVersion { major, minor, stepping }), ..r600(elf_mach, features) }
}

pub(super) const fn generic(elf_mach: u8, isa_version: [u8; 3], features: u32) -> Row {
    Row { is_generic: true, ..amdgcn(elf_mach, isa_version, features) }
}

impl Row {
    pub(super) const fn named(self, name: &'static str) -> Row {
        Row { name, ..self }
    }

    pub(super) const fn aliases(self, aliases: &'static [&'static str]) -> Row {
        Row { aliases, ..self }
    }

    pub(super) const fn member_of(self, generic: Gpu) -> Row {
        Row { generic: Some(generic), ..self }
    }

    pub(super) const fn like(self, other: Gpu, changes: &'static str) -> Row {
        Row { like: Some((other, changes)), ..self }
    }

    pub(super) const fn retired(self) -> Row {
        Row { is_retired: true, ..self }
    }
}

/// Makes the table and `Gpu`'s constants from one list.
macro_rules! processors {
    ($($constant:ident $name:literal $row:expr;)*) => {
        /// An enum rather than a number, so that the compiler knows each index to be in range.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(super) enum Index {
            $($constant,)*
        }

        impl Gpu {
            $(
                #[doc = concat!("`", $name, "`.")]
                pub const $constant: Gpu = Gpu(Index::$constant);
            )*

            pub(crate) const ALL: &[Gpu] = &[$(Gpu::$constant,)*];
            pub(crate) const ROWS: &[Row] = &[$($row.named($name),)*];
        }
    };
}
pub(super) use processors;
