//! A program's symbols, once labels have offsets.

use alloc::vec::Vec;

use object_writer::elf;
use object_writer::write::elf::Sym;

use crate::assemble::error::{Faults, ProgramErrorKind};
use crate::assemble::program::{
    Binding, Definition, Offsets, Program, SectionId, Symbol, SymbolKind, SymbolSize, Visibility,
};

/// `SHN_AMDGPU_LDS`, from "Symbols" in `AMDGPUUsage`.
const IN_LDS: elf::SymbolSection = elf::SymbolSection(0xff00);

/// A symbol with its numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Resolved<'a> {
    pub(super) symbol: &'a Symbol,
    /// Its section and offset, if it has them.
    pub(super) place: Option<(SectionId, u64)>,
    pub(super) size: u64,
}

/// One for each of the program's symbols. Those at fault have no place or no size.
pub(super) fn resolve<'a>(
    program: &'a Program,
    offsets: &Offsets,
    faults: &mut Faults,
) -> Vec<Resolved<'a>> {
    let symbols = program.symbols();
    let mut names: Vec<&str> = symbols.iter().map(|symbol| &*symbol.name).collect();
    names.sort_unstable();
    for same in names.chunk_by(|a, b| a == b).filter(|same| same.len() > 1) {
        faults.add(ProgramErrorKind::RepeatedSymbol(same[0].into()), None);
    }
    let sections = program.sections().map(|(_, name, _)| name);
    for name in names.into_iter().chain(sections).filter(|it| it.is_empty() || it.contains('\0')) {
        faults.add(ProgramErrorKind::BadName(name.into()), None);
    }

    let resolve = |symbol: &'a Symbol| {
        let mut place = None;
        if let Definition::At(label, addend) = symbol.definition {
            let found =
                offsets.of(label).ok_or_else(|| ProgramErrorKind::Undefined(symbol.name.clone()));
            place = faults.take(found, None).map(|it| (it.0, it.1.wrapping_add_signed(addend)));
        }
        let size = match symbol.size {
            SymbolSize::Bytes(size) => Some(size),
            SymbolSize::To(end) => (place.zip(offsets.of(end)))
                .filter(|(start, end)| start.0 == end.0)
                .and_then(|(start, end)| end.1.checked_sub(start.1)),
        };
        let size = size.ok_or_else(|| ProgramErrorKind::BadExtent(symbol.name.clone()));
        Resolved { symbol, place, size: faults.take(size, None).unwrap_or(0) }
    };
    symbols.iter().map(resolve).collect()
}

impl Resolved<'_> {
    /// Its entry in a table. `at` has its section's number in the file and its value there.
    pub(super) fn entry(&self, at: Option<(u32, u64)>) -> Sym {
        let symbol = self.symbol;
        let binding = match symbol.binding {
            _ if symbol.is_local() => elf::STB_LOCAL,
            Binding::Local | Binding::Global => elf::STB_GLOBAL,
            Binding::Weak => elf::STB_WEAK,
        };
        let kind = match symbol.kind {
            SymbolKind::NoType => elf::STT_NOTYPE,
            SymbolKind::Function => elf::STT_FUNC,
            SymbolKind::Object => elf::STT_OBJECT,
        };
        let (st_shndx, value) = match symbol.definition {
            Definition::Absolute(number) => (elf::SHN_ABS, number as u64),
            Definition::Lds { align, .. } => (IN_LDS, align.into()),
            Definition::At(..) | Definition::Undefined(_) => (elf::SHN_UNDEF, 0),
        };
        Sym {
            section: at.map(|it| it.0),
            st_name: 0,
            st_info: elf::SymbolInfo::new(binding, kind),
            st_other: other(symbol.visibility),
            st_shndx,
            st_value: at.map_or(value, |it| it.1),
            st_size: self.size,
        }
    }
}

pub(super) fn other(visibility: Visibility) -> elf::SymbolOther {
    let field = match visibility {
        Visibility::Default => elf::STV_DEFAULT,
        Visibility::Internal => elf::STV_INTERNAL,
        Visibility::Hidden => elf::STV_HIDDEN,
        Visibility::Protected => elf::STV_PROTECTED,
    };
    elf::SymbolOther(field.0)
}

/// The entry of a local symbol that the program lacks, at `value` in the section with that number.
pub(super) fn local(kind: elf::SymbolType, section: u32, value: u64) -> Sym {
    Sym {
        section: Some(section),
        st_name: 0,
        st_info: elf::SymbolInfo::new(elf::STB_LOCAL, kind),
        st_other: elf::SymbolOther(0),
        st_shndx: elf::SHN_UNDEF,
        st_value: value,
        st_size: 0,
    }
}
