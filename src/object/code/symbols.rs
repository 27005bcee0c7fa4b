//! A code object's symbols, found by name in constant time with no index of our own.

use elf::abi;
use elf::endian::LittleEndian;
use elf::file::Class;
use elf::hash::SysVHashTable;
use elf::string_table::StringTable;
use elf::symbol::{Symbol, SymbolTable};

use super::dynamic;
use super::gnu_hash::GnuHash;
use crate::object::container::elf::Sections;
use crate::object::error::Part;
use crate::object::span::{Result, Span};

/// The type of a version 2 kernel's symbol, which covers its header and its code.
pub(super) const STT_AMDGPU_HSA_KERNEL: u8 = 10;

/// What a descriptor's symbol adds to the name of its kernel's code.
pub(crate) const DESCRIPTOR_SUFFIX: &[u8] = b".kd";

/// From here on, a symbol's section number is no row of the section table.
pub(super) const SHN_LORESERVE: u16 = 0xff00;

/// The tables in the order that a loader, and then a linker, would take them.
const LOADERS: [u32; 2] = [abi::SHT_DYNSYM, abi::SHT_SYMTAB];

#[derive(Clone, Copy, Debug)]
enum Index<'a> {
    Gnu(Span<'a>),
    SystemV(Span<'a>),
    None,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbols<'a> {
    pub(super) sections: Sections<'a>,
    table: Span<'a>,
    names: Span<'a>,
    index: Index<'a>,
    /// For each symbol, its section's number where that is too large for the symbol's own field.
    far_sections: Span<'a>,
}

impl<'a> Symbols<'a> {
    /// The table that a loader uses, or in a relocatable file the one that a linker does.
    pub(super) fn new(sections: Sections<'a>) -> Result<Symbols<'a>> {
        Symbols::preferring(sections, LOADERS)
    }

    /// The table that has local symbols too, unless the file is stripped.
    pub(super) fn with_locals(&self) -> Result<Symbols<'a>> {
        Symbols::preferring(self.sections, [abi::SHT_SYMTAB, abi::SHT_DYNSYM])
    }

    /// The same for a file that is known to have a section table.
    pub(super) fn of_sections(sections: Sections<'a>) -> Result<Symbols<'a>> {
        let mut symbols = Symbols::none(sections);
        symbols.read_sections(LOADERS)?;
        Ok(symbols)
    }

    fn preferring(sections: Sections<'a>, kinds: [u32; 2]) -> Result<Symbols<'a>> {
        let mut symbols = Symbols::none(sections);
        if !sections.are_segments {
            symbols.read_sections(kinds)?;
        } else if let Some(found) = dynamic::read(sections)? {
            let index = found.gnu_hash.map(Index::Gnu).or(found.hash.map(Index::SystemV));
            (symbols.table, symbols.names) = (found.symbols, found.names);
            symbols.index = index.unwrap_or(Index::None);
        }
        Ok(symbols)
    }

    fn none(sections: Sections<'a>) -> Symbols<'a> {
        let nothing = sections.elf.file.up_to(0);
        Symbols {
            sections,
            table: nothing,
            names: nothing,
            index: Index::None,
            far_sections: nothing,
        }
    }

    /// Takes the first of `kinds` that the file has.
    fn read_sections(&mut self, kinds: [u32; 2]) -> Result<()> {
        let sections = &self.sections;
        let found = kinds.into_iter().find_map(|kind| sections.find(kind, 0));
        // Only R600 has 32-bit files, and it has no kernel descriptors.
        let Some((place, table)) = found.filter(|_| sections.elf.class == Class::ELF64) else {
            return Ok(());
        };
        let linked = |kind| {
            let section = sections.find(kind, 0).filter(|(_, section)| section.sh_link == place);
            section.map(|(_, section)| sections.data(&section)).transpose()
        };
        self.far_sections = linked(abi::SHT_SYMTAB_SHNDX)?.unwrap_or(self.far_sections);
        self.index = match linked(abi::SHT_GNU_HASH)? {
            Some(table) => Index::Gnu(table),
            None => linked(abi::SHT_HASH)?.map_or(Index::None, Index::SystemV),
        };
        self.names = sections.strings(table.sh_link)?;
        self.table = sections.data(&table)?.named(Part::Symbol);
        Ok(())
    }

    pub(crate) fn get(&self, row: u32) -> Option<Symbol> {
        self.rows().get(row as usize).ok()
    }

    /// A code object with symbols has this one form.
    fn rows(&self) -> SymbolTable<'a, LittleEndian> {
        SymbolTable::new(LittleEndian, Class::ELF64, self.table.bytes)
    }

    pub(super) fn has_row(&self, row: u32) -> bool {
        !self.place(row).is_empty()
    }

    /// The bytes of a row, for an error's offset.
    pub(super) fn place(&self, row: u32) -> Span<'a> {
        self.table.after(dynamic::SYMBOL_SIZE.saturating_mul(row.into()))
    }

    pub(crate) fn name(&self, symbol: &Symbol) -> &'a [u8] {
        self.names.after(symbol.st_name.into()).until_nul()
    }

    /// The name of the code that the descriptor `header` is for.
    pub(super) fn code_name(&self, header: &Symbol) -> &'a [u8] {
        let name = self.name(header);
        name.strip_suffix(DESCRIPTOR_SUFFIX).unwrap_or(name)
    }

    /// Whether `symbol` is a kernel's descriptor, or in version 2 its header.
    pub(super) fn is_header(&self, symbol: &Symbol) -> bool {
        match symbol.st_symtype() {
            STT_AMDGPU_HSA_KERNEL => true,
            abi::STT_OBJECT | abi::STT_NOTYPE => self.name(symbol).ends_with(DESCRIPTOR_SUFFIX),
            _ => false,
        }
    }

    /// The number of the section that holds `symbol`, which is in `row`.
    pub(super) fn section(&self, row: u32, symbol: &Symbol) -> Option<u32> {
        match symbol.st_shndx {
            abi::SHN_XINDEX => self.far_sections.after(4 * u64::from(row)).u32().ok(),
            SHN_LORESERVE.. => None,
            _ if self.sections.are_segments => self.sections.holding(symbol.st_value),
            stated => Some(stated.into()),
        }
    }

    /// The contents of its section from `symbol` on.
    pub(super) fn bytes_at(&self, row: u32, symbol: &Symbol) -> Option<Span<'a>> {
        self.sections.bytes_from(self.section(row, symbol)?, symbol.st_value)
    }

    /// Where the table is, if it has no hash table. [`find`](Self::find) may then read all of it.
    #[cfg(feature = "assemble")]
    pub(crate) fn offset_if_unhashed(&self) -> Option<usize> {
        matches!(self.index, Index::None).then_some(self.table.offset)
    }

    /// The defined symbols from row `first` on.
    pub(crate) fn defined(&self, first: u32) -> impl Iterator<Item = (u32, Symbol)> {
        let rows = (first..u32::MAX).map_while(|row| Some((row, self.get(row)?)));
        rows.filter(|(_, symbol)| !symbol.is_undefined())
    }

    /// The defined symbol called `name`. A relocatable file has no hash table, but lists symbols
    /// in the order of their kernels, so the search there spreads out from row `near`.
    pub(crate) fn find(&self, name: &[u8], near: u32) -> Option<(u32, Symbol)> {
        let (row, symbol) = match self.index {
            Index::Gnu(index) => GnuHash::new(index).ok()?.find(name, |row| {
                self.get(row).filter(|it| self.is_named(it, name, b"")).map(|it| (row, it))
            })?,
            Index::SystemV(index) => {
                let index = SysVHashTable::new(LittleEndian, Class::ELF64, index.bytes).ok()?;
                let names = StringTable::new(self.names.bytes);
                let (row, symbol) = index.find(name, &self.rows(), &names).ok()??;
                (row.try_into().ok()?, symbol)
            }
            Index::None => return self.search(name, b"", near),
        };
        (!symbol.is_undefined()).then_some((row, symbol))
    }

    /// It need not look for the end of the symbol's name, which in C++ is long.
    fn is_named(&self, symbol: &Symbol, name: &[u8], suffix: &[u8]) -> bool {
        let rest = self.names.after(symbol.st_name.into()).bytes.strip_prefix(name);
        matches!(rest.and_then(|rest| rest.strip_prefix(suffix)), Some([0, ..]))
    }

    /// The defined symbol called `name` and then `suffix`, without any hash table.
    pub(super) fn search(&self, name: &[u8], suffix: &[u8], near: u32) -> Option<(u32, Symbol)> {
        for distance in 0..u32::MAX {
            let mut is_past_both_ends = true;
            for row in [near.checked_add(distance), near.checked_sub(distance)] {
                let Some((row, symbol)) = row.and_then(|row| Some((row, self.get(row)?))) else {
                    continue;
                };
                if self.is_named(&symbol, name, suffix) && !symbol.is_undefined() {
                    return Some((row, symbol));
                }
                is_past_both_ends = false;
            }
            if is_past_both_ends {
                break;
            }
        }
        None
    }
}

/// Whether a loader gives out the descriptor `header`, so that its kernel can be launched. ROCr
/// passes over a symbol that is local or has no type.
pub(super) fn is_exported(header: &Symbol) -> bool {
    match header.st_symtype() {
        abi::STT_OBJECT => header.st_bind() != abi::STB_LOCAL,
        kind => kind == STT_AMDGPU_HSA_KERNEL,
    }
}
